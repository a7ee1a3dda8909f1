//! Reading graphs and node tables.

mod merging;
mod properties;
mod real_files;
mod refusals;
mod spellings;

use walkscope::formats::{ReadError, ReadOptions, read_graph};
use walkscope::graph::NamedGraph;

fn open_with(text: impl AsRef<[u8]>, options: &ReadOptions) -> NamedGraph {
    let text = text.as_ref();
    read_graph(text, options).unwrap_or_else(|error| panic!("{:?}: {error}", String::from_utf8_lossy(text)))
}

fn open(text: impl AsRef<[u8]>) -> NamedGraph {
    open_with(text, &ReadOptions::default())
}

fn refusal(text: impl AsRef<[u8]>) -> ReadError {
    let text = text.as_ref();
    match read_graph(text, &ReadOptions::default()) {
        Ok(graph) => panic!("{:?} opened as {}", String::from_utf8_lossy(text), edges(&graph)),
        Err(error) => error,
    }
}

fn directed(directed: bool) -> ReadOptions {
    ReadOptions { directed: Some(directed), ..ReadOptions::default() }
}

/// Such as `a-b b-c`, or `a>b:2 b>c:0.5`.
fn edges(graph: &NamedGraph) -> String {
    let link = if graph.edges.directed { '>' } else { '-' };
    let edges = graph.edges.pairs().enumerate().map(|(edge, (source, target))| {
        let weight = graph.edges.weights.get(edge).map(|weight| format!(":{weight}")).unwrap_or_default();
        format!("{}{link}{}{weight}", graph.ids[source as usize], graph.ids[target as usize])
    });
    edges.collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_noted(graph: &NamedGraph, part: &str) {
    assert!(graph.notes.iter().any(|note| note.contains(part)), "no {part:?} in {:?}", graph.notes);
}

/// Checks every file before failing, so that one run shows all that differ.
#[track_caller]
fn assert_edges(cases: &[(&str, &str)]) {
    let differences: Vec<_> = cases
        .iter()
        .map(|&(text, expected)| {
            let graph = read_graph(text.as_bytes(), &ReadOptions::default());
            (text, expected, graph.map_or_else(|error| error.to_string(), |graph| edges(&graph)))
        })
        .filter(|(_, expected, found)| expected != found)
        .collect();
    assert!(differences.is_empty(), "file, expected, found: {differences:#?}");
}
