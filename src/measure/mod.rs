//! Facts about a graph's structure.

mod communities;
mod components;

pub use communities::Louvain;
pub use components::weak_components;
use serde::Serialize;
use tsify::Tsify;

use crate::wasm::typed_array;

/// A whole number for each node.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct NodeNumbers {
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub values: Vec<u32>,
}
