//! What holds for any input at all. The fuzz target checks it too.

use std::collections::HashSet;

use walkscope::formats::{Format, Import, InputFile, ReadOptions, RowFate, Separator, import};
use walkscope::graph::{Column, Values};

const FORMATS: [Format; 12] = [
    Format::EdgeList,
    Format::AdjacencyList,
    Format::Matrix,
    Format::Sif,
    Format::Neo4j,
    Format::Graphml,
    Format::Gexf,
    Format::Gml,
    Format::Pajek,
    Format::MatrixMarket,
    Format::Dot,
    Format::Json,
];

/// Reads the bytes as a graph, and as a node table. `choices` picks the options.
pub fn check(bytes: &[u8], choices: u16) {
    let choices = usize::from(choices);
    let options = ReadOptions {
        format: FORMATS.get(choices % 32).copied(),
        header: [true, false].get(choices / 32 % 4).copied(),
        directed: [true, false].get(choices / 128 % 4).copied(),
        separator: [Separator::Comma, Separator::Spaces].get(choices / 512 % 8).copied(),
        ..ReadOptions::default()
    };
    let table = ReadOptions { format: Some(Format::NodeTable), ..options.clone() };
    let graph = InputFile { bytes: b"from,to\na,b\nb,c\n1,2\n", options: ReadOptions::default() };
    for files in [&[InputFile { bytes, options }][..], &[graph, InputFile { bytes, options: table }]] {
        match import(files, &ReadOptions::default()) {
            Ok(import) => check_import(&import),
            Err(refusal) => assert!(refusal.error.to_string().ends_with(['.', '?']), "{}", refusal.error),
        }
    }
}

fn check_import(Import { graph, report }: &Import) {
    let (nodes, edges, data) = (graph.ids.len(), &graph.edges, &graph.data);
    assert_eq!(graph.ids.iter().filter(|id| !id.is_empty()).collect::<HashSet<_>>().len(), nodes);
    assert_eq!(edges.nodes as usize, nodes);
    assert!(edges.pairs().all(|(source, target)| source.max(target) < edges.nodes));
    assert!(edges.weights.iter().all(|weight| weight.is_finite() && *weight >= 0.0));
    check_columns(&data.columns, nodes);
    check_columns(&graph.edge_columns, edges.sources.len());
    assert!(
        [&data.roles.names, &data.roles.labels, &data.roles.split]
            .into_iter()
            .flatten()
            .all(|name| data.column(name).is_some())
    );
    assert!([0, 2 * nodes].contains(&data.positions.len()) && data.positions.iter().all(|at| at.is_finite()));
    if let Some(features) = &data.features {
        assert_eq!(features.offsets.len(), nodes + 1);
        assert!(features.indices.iter().all(|&column| (column as usize) < features.names.len()));
        assert!(features.values.iter().all(|value| value.is_finite()));
    }
    let kept: usize =
        report.counts.iter().filter(|count| count.fate == RowFate::Edge).map(|count| count.count).sum();
    assert_eq!(kept + report.reversed, edges.sources.len());
}

fn check_columns(columns: &[Column], rows: usize) {
    assert_eq!(columns.iter().map(|column| &column.name).collect::<HashSet<_>>().len(), columns.len());
    for column in columns {
        let length = match &column.values {
            Values::Text(values) => values.len(),
            Values::Numbers(values) => values.len(),
            Values::Sets(values) => values.len(),
        };
        assert_eq!(length, rows);
    }
}
