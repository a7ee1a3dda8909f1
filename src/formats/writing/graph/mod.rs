//! A graph with its attributes: GraphML, GEXF, or an edge list with a node table.

mod edge_list;
mod gexf;
mod graphml;
mod xml;

use serde::Deserialize;
use tsify::Tsify;

use super::attributes::check_lengths;
use super::{WriteError, Written};
use crate::graph::{Column, NamedGraph, NodeData, Values};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GraphFormat {
    Graphml,
    Gexf,
    EdgeList,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct GraphExport {
    pub graph: NamedGraph,
    /// More columns for the nodes. One whose name is in use gains a number.
    pub computed: Vec<Column>,
}

pub fn write_graph(format: GraphFormat, export: GraphExport) -> Result<Written, WriteError> {
    let GraphExport { mut graph, mut computed } = export;
    let (nodes, positions) = (graph.ids.len(), &graph.data.positions);
    check_lengths(&computed, nodes)?;
    if ![0, 2 * nodes].contains(&positions.len()) || positions.iter().any(|value| !value.is_finite()) {
        return Err(WriteError::Positions(nodes));
    }
    // A graph that was read from an earlier export has them already.
    computed.retain(|column| !graph.data.columns.contains(column));
    graph.data.columns.append(&mut computed);
    // Without weights, a reader would take an attribute such as "value" for them.
    if graph.edges.weights.is_empty() && !graph.edge_columns.is_empty() {
        graph.edges.weights = vec![1.0; graph.edges.sources.len()];
    }
    match format {
        GraphFormat::Graphml => graphml::write(with_position_columns(graph)),
        GraphFormat::Gexf => gexf::write(&graph),
        GraphFormat::EdgeList => edge_list::write(&with_position_columns(graph)),
    }
}

/// The columns `x` and `y` are what Gephi and our readers take for positions, so these get those names.
fn with_position_columns(mut graph: NamedGraph) -> NamedGraph {
    let NodeData { columns, positions, .. } = &mut graph.data;
    for (axis, name) in [(1, "y"), (0, "x")] {
        let along = || positions.iter().skip(axis).step_by(2);
        let is_there = |column: &Column| match &column.values {
            Values::Numbers(own) => column.name == name && own.iter().map(|&x| x as f32).eq(along().copied()),
            _ => false,
        };
        if !positions.is_empty() && !columns.iter().any(is_there) {
            // By way of its decimal, so that 0.1 isn't written as 0.10000000149011612.
            let widened = along().map(|&value| zmij::Buffer::new().format(value).parse().expect("a decimal"));
            columns.insert(0, Column { name: name.into(), values: Values::Numbers(widened.collect()) });
        }
    }
    graph
}
