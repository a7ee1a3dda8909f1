use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Column, Node, NodeData};
use crate::wasm::typed_array;

/// A graph with the text that belongs to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NamedGraph {
    /// Unique, and otherwise opaque. Every result has a row for each, in this order.
    pub ids: Vec<String>,
    pub edges: EdgeList,
    pub data: NodeData,
    /// The edges' attributes, with a row for each edge. The weight is not among them.
    #[serde(default)]
    pub edge_columns: Vec<Column>,
    /// What a user should know about how the graph was read, as sentences.
    pub notes: Vec<String>,
}

/// Distinct edges, as parallel arrays. An undirected edge stands once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct EdgeList {
    /// The number of nodes, isolated ones included.
    pub nodes: u32,
    pub directed: bool,
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub sources: Vec<Node>,
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub targets: Vec<Node>,
    /// Finite and not negative. Empty when the graph is unweighted.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float64Array")]
    pub weights: Vec<f64>,
}

impl EdgeList {
    pub fn unweighted(nodes: u32, directed: bool, pairs: impl IntoIterator<Item = (Node, Node)>) -> Self {
        let (sources, targets) = pairs.into_iter().unzip();
        Self { nodes, directed, sources, targets, weights: Vec::new() }
    }

    pub fn pairs(&self) -> impl Iterator<Item = (Node, Node)> + Clone + '_ {
        self.sources.iter().copied().zip(self.targets.iter().copied())
    }
}
