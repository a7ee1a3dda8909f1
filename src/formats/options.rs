use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Separator;

/// What a user can say about a file. Whatever is left out is taken from the file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", default)]
pub struct ReadOptions {
    /// The file's name, which is only a hint at its format.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<Format>,
    /// Overrides what the file states. Without either, the graph is undirected.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub directed: Option<bool>,
    /// A label from the Encoding Standard, such as "windows-1252".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub separator: Option<Separator>,
    /// Whether the table starts with the names of its columns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub header: Option<bool>,
    /// The name of a workbook's sheet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<String>,
    /// A column, by its name or as "column 2".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// The column or edge attribute that holds the weights, or "" for none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weight: Option<String>,
    /// "strength" by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weights: Option<WeightColumn>,
    /// The column by which a node table is joined.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The column or node attribute that says what to call each node, or "" for none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<String>,
    /// The column or node attribute that holds the classes, or "" for none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub labels: Option<String>,
    /// The column or node attribute of "train", "val" and "test", or "" for none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub split: Option<String>,
    /// The columns or node attributes that hold features.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub features: Option<Vec<String>>,
    /// Whether ids that only a node table has become nodes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub add_nodes: Option<bool>,
}

impl ReadOptions {
    pub(super) fn uses_weights(&self) -> bool {
        self.weights != Some(WeightColumn::Ignore) && self.weight.as_deref() != Some("")
    }

    /// Takes from `other` what these leave open about the edges.
    pub(super) fn fill_layout(&mut self, other: &Self) {
        self.format = self.format.or(other.format);
        self.directed = self.directed.or(other.directed);
        self.separator = self.separator.or(other.separator);
        self.header = self.header.or(other.header);
        self.weights = self.weights.or(other.weights);
        fill([(&mut self.sheet, &other.sheet), (&mut self.weight, &other.weight)]);
        fill([(&mut self.source, &other.source), (&mut self.target, &other.target)]);
    }

    /// Takes from `other` what these leave open about the nodes.
    pub(super) fn fill_roles(&mut self, other: &Self) {
        self.add_nodes = self.add_nodes.or(other.add_nodes);
        self.features = self.features.take().or(other.features.clone());
        fill([(&mut self.id, &other.id), (&mut self.names, &other.names)]);
        fill([(&mut self.labels, &other.labels), (&mut self.split, &other.split)]);
    }
}

fn fill(pairs: [(&mut Option<String>, &Option<String>); 2]) {
    pairs.into_iter().filter(|(own, _)| own.is_none()).for_each(|(own, other)| own.clone_from(other));
}

/// How a file, or a workbook's sheet, lays out a graph.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify, thiserror::Error)]
#[serde(rename_all = "camelCase")]
pub enum Format {
    #[error("an edge list")]
    EdgeList,
    #[error("an adjacency list")]
    AdjacencyList,
    #[error("an adjacency matrix")]
    Matrix,
    #[error("SIF (source, relation, target)")]
    Sif,
    #[error("a Neo4j export")]
    Neo4j,
    #[error("a table of nodes")]
    NodeTable,
    #[error("GraphML")]
    Graphml,
    #[error("GEXF")]
    Gexf,
    #[error("GML")]
    Gml,
    #[error("Pajek")]
    Pajek,
    #[error("Matrix Market")]
    MatrixMarket,
    #[error("DOT")]
    Dot,
    #[error("JSON")]
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum WeightColumn {
    Ignore,
    Strength,
}

/// A way past an error: read again, with these options laid over the earlier ones.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Remedy {
    /// The text of a button.
    pub label: String,
    pub options: ReadOptions,
}

impl Remedy {
    pub(super) fn new(label: impl Into<String>, set: impl FnOnce(&mut ReadOptions)) -> Self {
        let mut options = ReadOptions::default();
        set(&mut options);
        Self { label: label.into(), options }
    }

    pub(super) fn ignore_weights() -> Self {
        Self::new("Ignore weights", |options| options.weights = Some(WeightColumn::Ignore))
    }

    pub(super) fn header(line: usize, header: bool) -> Self {
        let label = format!("Read line {line} as {}", if header { "a header" } else { "an edge" });
        Self::new(label, |options| options.header = Some(header))
    }

    pub(super) fn format(format: Format) -> Self {
        Self::new(format!("Read it as {format}"), |options| options.format = Some(format))
    }
}
