//! Tells the formats that announce themselves from an edge list, which doesn't.

/// What a file is, if it is not an edge list.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Format {
    #[error("a gzip archive")]
    Gzip,
    #[error("a zip archive or an Excel workbook")]
    Zip,
    #[error("binary data (or UTF-16 without a byte-order mark)")]
    Binary,
    #[error("XML (such as GraphML or GEXF)")]
    Xml,
    #[error("JSON")]
    Json,
    #[error("GML")]
    Gml,
    #[error("a Pajek network")]
    Pajek,
    #[error("a Matrix Market file")]
    MatrixMarket,
    #[error("Graphviz DOT")]
    Dot,
    #[error("a Neo4j export")]
    Neo4j,
    #[error("a two-mode KONECT network (whose sides share their ids)")]
    TwoMode,
    #[error("SIF (source, relation, target)")]
    Sif,
    #[error("an adjacency list")]
    AdjacencyList,
    #[error("an adjacency matrix")]
    AdjacencyMatrix,
    #[error("a table of nodes")]
    NodeTable,
    #[error("a list of pairs in brackets")]
    Tuples,
    #[error("a list of arrows")]
    Arrows,
    #[error("prose")]
    Prose,
}

/// Formats that are plain tables too are told apart by their shape, in `edge_list::lookalikes`.
pub fn other_format(bytes: &[u8], text: &str, name: Option<&str>) -> Option<Format> {
    let is_binary = |byte: u8| matches!(byte, 0..=8 | 14..=25);
    match bytes {
        [0x1f, 0x8b, ..] => Some(Format::Gzip),
        [b'P', b'K', 3, 4, ..] => Some(Format::Zip),
        _ if bytes.starts_with(b"%PDF-") || text.bytes().any(is_binary) => Some(Format::Binary),
        _ => by_opening(text).or_else(|| by_extension(name?)),
    }
}

fn by_opening(text: &str) -> Option<Format> {
    let text = text.trim_start();
    let mut lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let first = lines.clone().next()?.to_lowercase();
    let is_comment = |line: &&str| ["#", "%", "//"].iter().any(|mark| line.starts_with(mark));
    let opening = lines.by_ref().filter(|line| !is_comment(line)).take(8).collect::<Vec<_>>().join("\n");
    let opening = opening.to_lowercase();
    let starts = |marks: &[&str]| marks.iter().any(|mark| opening.starts_with(mark));
    // The bracket tells these keywords from nodes that happen to be called "graph".
    let opens = |keywords: &[&str], bracket: char| {
        opening.split_once(bracket).is_some_and(|(before, after)| {
            let line = before.trim_end().lines().last().unwrap_or_default();
            let is_edge_data = after.starts_with(['\'', '}']) && line.contains(' ');
            !is_edge_data && line.split(' ').next().is_some_and(|word| keywords.contains(&word))
        })
    };
    let in_brackets = opening.strip_prefix(['{', '[']).map(str::trim_start);

    Some(if first.starts_with("%%matrixmarket") {
        Format::MatrixMarket
    } else if first.starts_with("% bip ") {
        Format::TwoMode
    } else if starts(&["<?xml", "<!", "<graphml", "<gexf", "<html", "<svg"]) {
        Format::Xml
    } else if in_brackets.is_some_and(|rest| rest.starts_with(['"', '{', '[', '}', ']'])) {
        Format::Json
    } else if starts(&["*vertices", "*network"]) {
        Format::Pajek
    } else if starts(&["/*"]) || opens(&["graph", "digraph", "strict"], '{') {
        Format::Dot
    } else if opens(&["graph"], '[') {
        Format::Gml
    } else if starts(&["\"_id\",\"_labels\"", "_id,_labels"]) {
        Format::Neo4j
    } else {
        return None;
    })
}

/// Only for formats whose content can be that of an edge list with another meaning.
fn by_extension(name: &str) -> Option<Format> {
    match name.rsplit_once('.')?.1.to_lowercase().as_str() {
        "sif" => Some(Format::Sif),
        "adjlist" => Some(Format::AdjacencyList),
        _ => None,
    }
}
