//! Reading graphs and node tables.

mod damage;
mod formats;
mod limits;
mod merging;
mod properties;
mod real_files;
mod refusals;
mod reports;
mod shapes;
mod soundness;
mod spellings;
mod tables;

use std::io::Read;

use proptest::test_runner::{Config, RngSeed};
use walkscope::formats::{Import, InputFile, ReadError, ReadOptions, Refusal, import, read_graph};
use walkscope::graph::{NamedGraph, Values};

const SAMPLES: &str = "tests/reading/files";

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{SAMPLES}/{name}")).unwrap()
}

fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    flate2::read::GzEncoder::new(bytes, flate2::Compression::default()).read_to_end(&mut packed).unwrap();
    packed
}

/// As the library's callers write them.
fn options(json: &str) -> ReadOptions {
    serde_json::from_str(json).unwrap()
}

fn open_files_with(
    files: &[(&str, impl AsRef<[u8]>)],
    options: &ReadOptions,
) -> Result<Import, Box<Refusal>> {
    let named = |name: &str| ReadOptions { name: Some(name.into()), ..ReadOptions::default() };
    let files: Vec<_> =
        files.iter().map(|(name, bytes)| InputFile { bytes: bytes.as_ref(), options: named(name) }).collect();
    import(&files, options)
}

fn open_files(files: &[(&str, impl AsRef<[u8]>)]) -> Result<Import, Box<Refusal>> {
    open_files_with(files, &ReadOptions::default())
}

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

#[track_caller]
fn assert_refused(cases: &[(impl AsRef<[u8]>, &str)]) {
    for (text, start) in cases {
        assert!(refusal(text).to_string().starts_with(start), "{start}: {}", refusal(text));
    }
}

/// A column of the nodes as text, with `+` between the items of a set.
fn column(graph: &NamedGraph, name: &str) -> Vec<String> {
    match graph.data.column(name).unwrap_or_else(|| panic!("no {name} in {:?}", graph.data.columns)) {
        Values::Text(texts) => texts.clone(),
        Values::Numbers(numbers) => numbers.iter().map(f64::to_string).collect(),
        Values::Sets(sets) => sets.iter().map(|set| set.join("+")).collect(),
    }
}

fn edge_column<'a>(graph: &'a NamedGraph, name: &str) -> &'a Values {
    &graph.edge_columns.iter().find(|column| column.name == name).expect("the edges have the column").values
}
