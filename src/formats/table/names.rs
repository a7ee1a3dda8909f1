//! What columns are called. In each list, earlier names win.

use super::Row;

const SOURCES: &str = "source src from origin sender citing quelle von origen 源 源节点 起点 start";
const TARGETS: &str = "target tgt trg dst dest destination to receiver recipient cited cible ziel nach destino 目标 目标节点 终点 end";
const WEIGHTS: &str = "weight weights edgeweight gewicht poids peso 权重 wt w strength value count frequency freq \
     score combinedscore";
/// Words that often head a column of ids, without saying which end it is.
const ROLES: &str = "id node vertex name user item person friend follower followee followed following parent child \
     actor character movie author paper gene protein head tail subject object neighbor neighbour employee manager \
     customer product page link word tag hashtag";
const NODE_ATTRIBUTES: &str =
    "label labels name class group category community type target split title feature features";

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

pub fn is_among(name: &str, words: &str) -> bool {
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
    let is_described = is_key(row.cell(0)) && describes_node(row.cell(1));
    let is_vertex_pair = plain(row.cell(0)) != "id" && plain(row.cell(1)) == "target";
    (is_described && !is_vertex_pair) || row.texts().any(is_neo4j_id)
}

pub fn describes_node(name: &str) -> bool {
    is_among(&plain(name), NODE_ATTRIBUTES)
}

fn is_neo4j_id(name: &str) -> bool {
    name.split('(').next().is_some_and(|name| name.ends_with(":ID"))
}

/// Whether a node table's column of this name can only hold the ids.
pub fn is_key(name: &str) -> bool {
    is_neo4j_id(name) || is_among(&plain(name), "id node nodeid nodes vertex vertexid key 编号")
}

/// Whether it may hold them.
pub fn is_id(name: &str) -> bool {
    // `personID` is one, and `MADRID` is not.
    let before = name.strip_suffix("Id").or(name.strip_suffix("ID"));
    let ends_in_id = before.is_some_and(|before| before.ends_with(char::is_lowercase))
        || ["_id", " id", ".id"].iter().any(|end| name.to_lowercase().ends_with(end));
    is_key(name) || ends_in_id || plain(name) == "name"
}

/// `Person` in Neo4j's `:ID(Person)` and `:START_ID(Person)`.
pub fn id_space(name: &str) -> Option<&str> {
    name.split_once("ID(")?.1.strip_suffix(')')
}

/// In lower case, and without `.gz`.
pub fn extension(file: &str) -> String {
    let file = file.to_lowercase();
    file.trim_end_matches(".gz").rsplit_once('.').map_or("", |(_, extension)| extension).into()
}

/// Whether the name of a file or sheet says that it holds edges, or that it describes nodes.
pub fn holds_graph(title: &str) -> Option<bool> {
    let title = title.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    let words: Vec<_> = title.split(|c: char| !c.is_alphabetic()).collect();
    let says = |list| words.iter().any(|word| is_among(word, list));
    let edges =
        "edge edges edgelist links cites rels relationships relations ties arcs adjacency adjlist sif 边";
    let nodes =
        "nodes nodelist vertices label labels feature features feat split splits content attributes 节点";
    (says(edges) || says(nodes)).then(|| says(edges))
}

/// Whether the first of three or more columns names the edge itself.
pub fn heads_edge_ids(row: &Row) -> bool {
    let others = row.filled().count() - usize::from(weight(row).is_some());
    others > 2 && is_among(&plain(row.cell(0)), "id edge edgeid index row no")
}
