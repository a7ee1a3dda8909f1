//! What is known about each node, besides its edges.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::wasm::typed_array;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct NodeData {
    /// Their names are unique.
    pub columns: Vec<Column>,
    pub roles: ColumnRoles,
    #[tsify(optional)]
    pub features: Option<Features>,
    /// An x and a y for each node, with y pointing down. Empty unless the file places every node.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub positions: Vec<f32>,
}

/// The names of the columns that have a special use.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct ColumnRoles {
    /// What to call a node on screen, where that is not its id.
    #[tsify(optional)]
    pub names: Option<String>,
    /// The classes to colour by and to predict, unless the user chooses others.
    #[tsify(optional)]
    pub labels: Option<String>,
    /// Text: "train", "val", "test" or nothing.
    #[tsify(optional)]
    pub split: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Column {
    pub name: String,
    pub values: Values,
}

/// A value for each row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Values {
    /// A missing value is empty.
    Text(Vec<String>),
    /// A missing value is NaN.
    Numbers(
        #[serde(with = "typed_array")]
        #[tsify(type = "Float64Array")]
        Vec<f64>,
    ),
    /// Any number of classes for each row.
    Sets(Vec<Vec<String>>),
}

/// A matrix with a row for each node, in compressed sparse rows. Every value is finite.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Features {
    /// By column.
    pub names: Vec<String>,
    /// Node v's entries are `offsets[v]..offsets[v + 1]`.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub offsets: Vec<u32>,
    /// By entry, its column. They increase within a row.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub indices: Vec<u32>,
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub values: Vec<f32>,
}

impl NodeData {
    /// A class for each node, and nothing else.
    pub fn labelled(labels: Vec<String>) -> Self {
        let name = String::from("label");
        let roles = ColumnRoles { labels: Some(name.clone()), ..Default::default() };
        Self { columns: vec![Column { name, values: Values::Text(labels) }], roles, ..Default::default() }
    }

    pub fn column(&self, name: &str) -> Option<&Values> {
        self.columns.iter().find(|column| column.name == name).map(|column| &column.values)
    }
}
