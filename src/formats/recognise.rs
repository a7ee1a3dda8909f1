//! Tells the formats that announce themselves from an edge list, which doesn't.

use super::{Format, ReadError};

/// What a file is, if it is no graph that can be opened.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Foreign {
    #[error("an archive that has to be unpacked first")]
    Archive,
    #[error("a document, or a damaged or password-protected workbook")]
    Document,
    #[error("an OpenDocument file")]
    OpenDocument,
    #[error("binary data (or UTF-16 without a byte-order mark)")]
    Binary,
    #[error("a web page, or XML that is neither GraphML nor GEXF")]
    Xml,
    #[error("JSON without a list of nodes or edges")]
    Json,
    #[error("a network in the {0} format")]
    Network(&'static str),
    #[error("a list of pairs in brackets")]
    Tuples,
    #[error("a list of arrows")]
    Arrows,
    #[error("prose")]
    Prose,
}

pub fn by_signature(bytes: &[u8]) -> Option<Foreign> {
    let archives: [&[u8]; 5] = [b"\x1f\x8b", b"BZh91AY", b"\xfd7zXZ", b"7z\xbc\xaf", b"\x28\xb5\x2f\xfd"];
    if archives.iter().any(|mark| bytes.starts_with(mark)) || bytes.get(257..263) == Some(b"ustar\0") {
        return Some(Foreign::Archive);
    }
    bytes.starts_with(b"%PDF-").then_some(Foreign::Document)
}

pub fn is_binary(text: &str) -> bool {
    text.as_bytes()
        .chunks(4096)
        .any(|chunk| chunk.iter().fold(false, |any, byte| any | matches!(byte, 0..=8 | 14..=25)))
}

/// `None` for plain tables, which `table::recognise` tells apart by their shape.
pub fn by_opening(text: &str) -> Result<Option<Format>, ReadError> {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let is_comment = |line: &&str| ["#", "%", "//"].iter().any(|mark| line.starts_with(mark));
    let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    let opening = lines
        .take(20)
        .flat_map(|line| line.chars().take(500).chain(['\n']))
        .collect::<String>()
        .to_lowercase();
    let starts = |marks: &[&str]| marks.iter().any(|mark| opening.starts_with(mark));
    let in_brackets = opening.strip_prefix(['{', '[']).map(str::trim_start);
    let is_xml = starts(&["<?xml", "<!", "<graphml", "<gexf", "<html", "<svg"]);

    Ok(Some(
        if text
            .get(..14)
            .is_some_and(|start| start.to_lowercase().trim_start_matches('%').starts_with("matrixmarket"))
        {
            Format::MatrixMarket
        } else if is_xml {
            super::xml::format(text)?
        } else if in_brackets.is_some_and(|rest| rest.starts_with(['"', '{', '[', '}', ']'])) {
            Format::Json
        } else if starts(&["*vertices", "*network"]) {
            Format::Pajek
        } else if starts(&["/*"]) || opens_dot(&opening) {
            Format::Dot
        } else if opens_gml(&opening) {
            Format::Gml
        } else if let Some(format) = other_network(&opening) {
            return Err(ReadError::Unsupported(Foreign::Network(format)));
        } else {
            return Ok(None);
        },
    ))
}

/// Formats that would otherwise pass for an edge list.
fn other_network(mut opening: &str) -> Option<&'static str> {
    let marks: [(_, &[_]); 5] = [
        ("UCINET DL", &["dl n=", "dl n =", "dl\nn=", "dl\nn ="]),
        ("Tulip", &["(tlp "]),
        ("GDF", &["nodedef>"]),
        ("LEDA", &["leda.graph"]),
        ("DIMACS", &["p edge ", "p col ", "p sp ", "p max "]),
    ];

    // DIMACS starts its comments with a c.
    while opening.starts_with("c ") || opening.starts_with("c\n") {
        opening = opening.split_once('\n')?.1;
    }
    marks
        .into_iter()
        .find(|(_, marks)| marks.iter().any(|mark| opening.starts_with(mark)))
        .map(|(name, _)| name)
}

/// The bracket tells these keywords from nodes that happen to be called "graph".
fn opens_dot(opening: &str) -> bool {
    opening.split_once('{').is_some_and(|(before, after)| {
        let keyword =
            before.split(|c: char| c.is_whitespace() || matches!(c, '"' | '/')).next().unwrap_or_default();
        let is_edge_data =
            keyword == "graph" && before.trim().contains(' ') && after.starts_with(['\'', '}']);
        let is_head = before.lines().count() <= 3 || before.contains("/*");
        ["graph", "digraph", "strict"].contains(&keyword) && is_head && !is_edge_data
    })
}

fn opens_gml(opening: &str) -> bool {
    opening.match_indices("graph").any(|(at, _)| {
        let is_word = opening[..at].chars().next_back().is_none_or(|c| c.is_whitespace() || c == '"');
        let inside = opening[at + 5..].trim_start().strip_prefix('[');
        is_word
            && inside.is_some_and(|inside| {
                inside.starts_with(|c: char| c.is_whitespace() || c.is_alphabetic() || c == ']')
            })
    })
}
