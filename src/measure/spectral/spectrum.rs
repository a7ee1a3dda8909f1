//! All the eigenvalues of a small graph, by the QR algorithm (Francis, 1961) in O(n³) time.
//!
//! Each class is taken alone, so that a node on no cycle gives exactly 0.

use std::sync::Arc;

use nalgebra::{DMatrix, Schur};
use serde::Serialize;
use tsify::Tsify;

use super::classes::Classes;
use crate::graph::Graph;
use crate::math::dense::{length, normalise, peak};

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
            .iter()
            .for_each(|&(row, column, value)| block[(row as usize, column as usize)] = value);
        let scale = normalise(block.as_mut_slice(), peak);
        let Some(found) = eigenvalues(block) else { return Vec::new() };
        for (re, im) in found {
            let tidy = |part: f64| if part.abs() < 1e-13 { 0.0 } else { part * scale };
            let value = Eigenvalue { re: tidy(re), im: tidy(im) };
            all.insert(all.partition_point(|other| (other.re, other.im) >= (value.re, value.im)), value);
        }
    }
    all
}

fn eigenvalues(block: DMatrix<f64>) -> Option<Vec<(f64, f64)>> {
    let size = block.nrows();
    if (0..size).all(|row| (0..row).all(|column| block[(row, column)] == block[(column, row)])) {
        return Some(block.symmetric_eigen().eigenvalues.iter().map(|&value| (value, 0.0)).collect());
    }
    // nalgebra's QR stalls on a plain cycle, and near eigenvalues of 0. A reflection hides the first
    // and a shift moves the second, and neither loses an eigenvalue.
    (1..=8).find_map(|attempt| {
        let mut axis: Vec<f64> = (0..size).map(|at| ((at * attempt + 1) as f64).sqrt()).collect();
        normalise(&mut axis, length);
        let mirror = DMatrix::from_fn(size, size, |a, b| f64::from(a == b) - 2.0 * axis[a] * axis[b]);
        let shift = attempt as f64 * std::f64::consts::SQRT_2;
        let disguised = &mirror * &block * &mirror + DMatrix::identity(size, size) * shift;
        let schur = Schur::try_new(disguised, attempt as f64 * f64::EPSILON, 40 * size)?;
        let found: Vec<_> =
            schur.complex_eigenvalues().iter().map(|value| (value.re - shift, value.im)).collect();
        found.iter().all(|(re, im)| (re + im).is_finite()).then_some(found)
    })
}
