use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What a user can say about a file. Whatever is left out is taken from the file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", default)]
pub struct ReadOptions {
    /// The file's name, which is only a hint at its format.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Overrides what the file states. Without either, the graph is undirected.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub directed: Option<bool>,
    /// "strength" by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weights: Option<WeightColumn>,
    /// Whether the table starts with the names of its columns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub header: Option<bool>,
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
    pub(super) fn ignore_weights() -> Self {
        let options = ReadOptions { weights: Some(WeightColumn::Ignore), ..ReadOptions::default() };
        Self { label: "Ignore weights".into(), options }
    }

    pub(super) fn header(line: usize, header: bool) -> Self {
        let label = format!("Read line {line} as {}", if header { "a header" } else { "an edge" });
        Self { label, options: ReadOptions { header: Some(header), ..ReadOptions::default() } }
    }
}
