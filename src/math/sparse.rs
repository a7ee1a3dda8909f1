//! A graph as a sparse matrix, whose row v holds the weights of v's arcs.

use crate::graph::{Graph, Node};

/// For each node, Σ weight × value over its neighbours.
pub fn multiply(matrix: &Graph, values: &[f64]) -> Vec<f64> {
    if matrix.is_weighted() {
        let row = |node| matrix.exits(node).fold(0.0, |sum, (at, weight)| sum + weight * values[at as usize]);
        matrix.nodes().map(row).collect()
    } else {
        matrix.nodes().map(|node| gather(matrix.neighbours(node), values)).collect()
    }
}

/// The cost of a product, in arcs and nodes visited.
pub fn size(matrix: &Graph) -> usize {
    matrix.node_count() + matrix.arc_count()
}

/// Adds four at a time, so that an addition seldom waits for the one before.
#[inline]
fn gather(nodes: &[Node], values: &[f64]) -> f64 {
    let value = |node: Node| values[node as usize];
    let (fours, rest) = nodes.as_chunks::<4>();
    let sum =
        fours.iter().fold(0.0, |sum, &[a, b, c, d]| sum + ((value(a) + value(b)) + (value(c) + value(d))));
    rest.iter().fold(sum, |sum, &node| sum + value(node))
}
