//! A node's nearest nodes by cosine, in O(n d).

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::graph::Node;
use crate::math::vectors::{NodeVectors, dot, length};

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct NearestOptions {
    pub embedding: NodeVectors,
    pub node: Node,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Neighbour {
    pub node: Node,
    pub cosine: f32,
}

/// The nearest first. Untrained nodes are left out.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Nearest(pub Vec<Neighbour>);

pub fn nearest(NearestOptions { embedding, node, count }: &NearestOptions) -> Nearest {
    let own = embedding.row(*node as usize);
    let own_length = length(own);
    let others =
        embedding.trained().into_iter().zip(0..).filter(|&(trained, other)| trained && other != *node);
    let mut neighbours: Vec<Neighbour> = others
        .map(|(_, other)| {
            let row = embedding.row(other as usize);
            Neighbour { node: other, cosine: dot(own, row) / (own_length * length(row)) }
        })
        .collect();
    neighbours.sort_by(|a, b| b.cosine.total_cmp(&a.cosine));
    neighbours.truncate(*count);
    Nearest(neighbours)
}
