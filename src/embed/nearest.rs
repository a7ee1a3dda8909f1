//! A node's nearest nodes by cosine, in O(n d).

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::graph::Node;
use crate::math::neighbours::{Neighbour, exact_neighbours};
use crate::math::vectors::NodeVectors;
use crate::paced::at_once;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct NearestOptions {
    pub embedding: NodeVectors,
    pub node: Node,
    pub count: usize,
}

/// The nearest first. Untrained nodes are left out.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Nearest(pub Vec<Neighbour>);

pub fn nearest(NearestOptions { embedding, node, count }: &NearestOptions) -> Nearest {
    let mut found = at_once(async |pace| exact_neighbours(embedding, &[(*node, *count)], pace).await);
    Nearest(found.remove(0))
}
