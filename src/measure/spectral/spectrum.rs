//! All the eigenvalues of a small graph, in O(n³) time.
//!
//! Each class is taken alone, so that a node on no cycle gives exactly 0.

use std::sync::Arc;

use nalgebra::{Complex, DMatrix};
use serde::Serialize;
use tsify::Tsify;

use super::classes::Classes;
use crate::graph::Graph;
use crate::math::dense::{normalise, peak};
use crate::math::eigenvalues::eigenvalues;

const MOST_NODES: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Eigenvalue {
    pub re: f64,
    pub im: f64,
}

/// By falling real part, which puts the leading one first. Empty for a larger graph.
pub fn spectrum(graph: &Arc<Graph>) -> Vec<Eigenvalue> {
    if graph.node_count() > MOST_NODES {
        return Vec::new();
    }
    let classes = Classes::new(graph.clone());
    let mut all: Vec<Eigenvalue> = Vec::new();
    for (class, nodes) in classes.members.iter().enumerate() {
        let mut block = DMatrix::zeros(nodes.len(), nodes.len());
        classes
            .block(class)
            .all_arcs()
            .iter()
            .for_each(|&(row, column, value)| block[(row as usize, column as usize)] = value);
        let scale = normalise(block.as_mut_slice(), peak);
        let Some(found) = eigenvalues(&block) else { return Vec::new() };
        for Complex { re, im } in found {
            let tidy = |part: f64| if part.abs() < 1e-12 { 0.0 } else { part * scale };
            let value = Eigenvalue { re: tidy(re), im: tidy(im) };
            all.insert(all.partition_point(|other| (other.re, other.im) >= (value.re, value.im)), value);
        }
    }
    all
}
