//! Node vectors as the jobs that read an embedding take them.

use serde::Deserialize;
use tsify::Tsify;
use wide::{f32x4, f32x8};

use crate::graph::Node;
use crate::wasm::typed_array;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct NodeVectors {
    pub dimensions: usize,
    /// A row for each node.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub vectors: Vec<f32>,
    /// Nodes whose vectors mean nothing.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub untrained: Vec<Node>,
}

impl NodeVectors {
    pub fn node_count(&self) -> usize {
        self.vectors.len() / self.dimensions
    }

    pub fn row(&self, node: usize) -> &[f32] {
        &self.vectors[node * self.dimensions..][..self.dimensions]
    }

    /// By node, whether it is not among the `untrained`.
    pub fn trained(&self) -> Vec<bool> {
        let mut trained = vec![true; self.node_count()];
        self.untrained.iter().for_each(|&node| trained[node as usize] = false);
        trained
    }
}

pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((a_eights, a_rest), (b_eights, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let sums = a_eights
        .iter()
        .zip(b_eights)
        .fold(f32x8::ZERO, |sums, (&a, &b)| sums + f32x8::from(a) * f32x8::from(b));
    let [low, high]: [f32x4; 2] = bytemuck::cast(sums);
    let sum = (low + high).to_array().iter().fold(0.0, |sum, part| sum + part);
    a_rest.iter().zip(b_rest).fold(sum, |sum, (a, b)| sum + a * b)
}

/// The vector's length, but never 0, so that it can be divided by.
pub fn length(vector: &[f32]) -> f32 {
    dot(vector, vector).sqrt().max(1e-18)
}
