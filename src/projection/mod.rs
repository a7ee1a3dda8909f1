//! Ways to place nodes on a plane.

mod affinities;
mod animation;
pub mod layout;
pub mod pca;
mod plane;
mod quadtree;
mod sources;
pub mod trustworthiness;
pub mod tsne;
pub mod umap;
mod unfolding;

pub use animation::Animation;
use serde::Serialize;
use tsify::Tsify;

use crate::wasm::typed_array;

/// A place for every node.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Picture {
    /// x and y, interleaved, centred and scaled into [-1, 1].
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub positions: Vec<f32>,
}
