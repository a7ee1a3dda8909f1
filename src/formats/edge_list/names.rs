//! What columns are called. In each list, earlier names win.

use crate::formats::rows::Row;

const SOURCES: &str = "source src from origin sender citing quelle von origen 源 源节点 起点 start";
const TARGETS: &str = "target tgt trg dst dest destination to receiver recipient cited cible ziel nach destino 目标 目标节点 终点 end";
const WEIGHTS: &str = "weight weights edgeweight gewicht poids peso 权重 wt w strength value count frequency freq \
     score combinedscore";
/// Words that often head a column of ids, without saying which end it is.
const ROLES: &str = "id node vertex name user item person friend follower followee followed following parent child \
     actor character movie author paper gene protein head tail subject object neighbor neighbour employee manager \
     customer product page link word tag hashtag";
const NODE_ATTRIBUTES: &str = "label name class group category community type";

/// Lower case, with letters and digits only. Neo4j's `weight:float` and `:START_ID(Person)` lose their types.
pub fn plain(name: &str) -> String {
    let name = name.trim_start_matches(':').split([':', '(']).next().unwrap_or_default();
    name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

/// `FromNodeId` and `node_from` are both "from".
fn stem(name: &str) -> String {
    let plain = plain(name);
    let affixes = ["id", "name", "label", "node", "vertex", "user"];
    let stem = affixes.iter().fold(plain.as_str(), |stem, affix| {
        stem.strip_suffix(affix).or(stem.strip_prefix(affix)).filter(|rest| !rest.is_empty()).unwrap_or(stem)
    });
    stem.to_owned()
}

fn is_among(name: &str, words: &str) -> bool {
    words.split(' ').any(|word| word == name)
}

fn find(row: &Row, words: &str, simplify: fn(&str) -> String) -> Option<usize> {
    let names: Vec<_> = row.texts().map(simplify).collect();
    words.split(' ').find_map(|word| names.iter().position(|name| name == word))
}

/// The columns that are named as source and target.
pub fn ends(row: &Row) -> Option<[usize; 2]> {
    let end = |words| find(row, words, plain).filter(|&column| plain(row.cell(column)) != "start");
    let exact = end(SOURCES).zip(end(TARGETS));
    let (source, target) = exact.or_else(|| find(row, SOURCES, stem).zip(find(row, TARGETS, stem)))?;
    // After two other columns, these are times.
    let are_times = source >= 2 && plain(row.cell(source)) == "start";
    (!are_times).then_some([source, target])
}

/// Two columns such as `node_1` and `node_2`, or `geneA` and `geneB`, with the start that they share.
pub fn numbered_ends(row: &Row) -> Option<([usize; 2], String)> {
    let names: Vec<_> = row.texts().take(32).map(plain).collect();
    names.iter().enumerate().find_map(|(source, name)| {
        let by_digit = name.strip_suffix('1').filter(|stem| stem.ends_with(char::is_alphabetic));
        let by_letter = name.strip_suffix('a').filter(|stem| stem.len() > 2);
        let (stem, second) = by_digit.map(|stem| (stem, '2')).or(by_letter.map(|stem| (stem, 'b')))?;
        let target = names.iter().position(|name| name.strip_suffix(second) == Some(stem))?;
        Some(([source, target], stem.to_owned()))
    })
}

pub fn weight(row: &Row) -> Option<usize> {
    find(row, WEIGHTS, plain)
}

pub fn is_role(name: &str) -> bool {
    [ROLES, SOURCES, TARGETS].iter().any(|words| is_among(&stem(name), words))
}

pub fn heads_node_table(row: &Row) -> bool {
    is_among(&plain(row.cell(0)), "id node nodeid") && is_among(&plain(row.cell(1)), NODE_ATTRIBUTES)
}

/// Whether the first of three or more columns names the edge itself.
pub fn heads_edge_ids(row: &Row) -> bool {
    let others = row.filled().count() - usize::from(weight(row).is_some());
    others > 2 && is_among(&plain(row.cell(0)), "id edge edgeid index row no")
}
