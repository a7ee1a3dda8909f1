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

use crate::math::vectors::NodeVectors;
use crate::wasm::typed_array;

/// A place for every node.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Picture {
    /// x and y, interleaved, centred and scaled into [-1, 1].
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub positions: Vec<f32>,
}

/// A job's positions and its embedding are not of the same nodes.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("The positions must be a finite x and y for each node of the embedding.")]
pub struct Mismatch;

fn check_places(embedding: &NodeVectors, positions: &[f32]) -> Result<(), Mismatch> {
    let nodes = embedding.vectors.len().checked_div(embedding.dimensions).ok_or(Mismatch)?;
    let fits = positions.len() == 2 * nodes
        && positions.iter().all(|value| value.is_finite())
        && embedding.untrained.iter().all(|&node| (node as usize) < nodes);
    fits.then_some(()).ok_or(Mismatch)
}

/// The places of the eigenvalues, in falling order.
fn largest_first<Value: PartialOrd>(values: &[Value]) -> Vec<usize> {
    let mut order = Vec::new();
    for (place, value) in values.iter().enumerate() {
        order.insert(order.partition_point(|&other| values[other] >= *value), place);
    }
    order
}
