//! Facts about a graph's structure. docs/measures.md gives the definitions.

mod communities;
mod components;
mod degree;
mod explain;
mod geodesic;
mod options;
mod scores;
mod spectral;

pub use communities::Louvain;
pub(crate) use communities::numbered_by_size;
pub use components::{Connectivity, connectivity, strong_components, weak_components};
pub use explain::{ExplainOptions, Explanation, explain};
pub use geodesic::{Diameter, DiameterOptions, PathOptions, Paths, Sample, diameter, paths};
pub use options::{MeasureName, MeasureOptions, Weights};
pub use scores::{Scores, scores};
use serde::Serialize;
pub use spectral::{Eigenvalue, Iteration, PowerIteration, Surf, Surfer, SurferOptions};
use tsify::Tsify;

use crate::graph::{Edge, Node};
use crate::wasm::typed_array;

/// A whole number for each node.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct NodeNumbers {
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub values: Vec<u32>,
}

/// Some arcs, with an amount on each.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Arcs {
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub sources: Vec<Node>,
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub targets: Vec<Node>,
    #[serde(with = "typed_array")]
    #[tsify(type = "Float64Array")]
    pub amounts: Vec<f64>,
}

impl From<Vec<Edge>> for Arcs {
    fn from(arcs: Vec<Edge>) -> Self {
        let (sources, targets, amounts) = arcs.into_iter().collect();
        Self { sources, targets, amounts }
    }
}
