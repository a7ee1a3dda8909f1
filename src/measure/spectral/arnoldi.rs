//! Arnoldi's method (1951), restarted: the best mix of the next few power iterates becomes the new start.
//!
//! A symmetric matrix also mixes in the previous start, which wins back most of what restarting loses
//! (Stathopoulos, 2007). With k iterates, a cycle takes O(km + k²n) time and O(kn) memory.

use nalgebra::DMatrix;

use super::perron::Perron;
use crate::graph::{Graph, Node};
use crate::math::dense::{add_scaled, dot, length, normalise};
use crate::math::sparse::{multiply_in_order, rows_by_length, size};
use crate::paced::{Pace, digits_gained};

const BASIS: usize = 16;

pub struct Arnoldi<'a> {
    matrix: &'a Graph,
    rows: Vec<Node>,
    is_symmetric: bool,
    /// The residual that rounding alone can cause, as a share of the eigenvalue.
    tolerance: f64,
    vector: Vec<f64>,
    previous: Option<Vec<f64>>,
}

impl<'a> Arnoldi<'a> {
    pub fn new(matrix: &'a Graph, is_symmetric: bool) -> Self {
        let longest_row = matrix.nodes().map(|node| matrix.arcs(node).len()).max().unwrap_or(0);
        let tolerance = f64::EPSILON * (64 + longest_row / 2) as f64;
        Self {
            matrix,
            rows: rows_by_length(matrix),
            is_symmetric,
            tolerance,
            vector: vec![1.0; matrix.node_count()],
            previous: None,
        }
    }

    pub async fn run(&mut self, cycles: usize, pace: &Pace) -> Perron {
        let mut cycle = 0;
        loop {
            normalise(&mut self.vector, length);
            let (value, residual) =
                eigenvalue(&self.vector, multiply_in_order(self.matrix, &self.rows, &self.vector));
            let converged = residual <= self.tolerance * value;
            if converged || cycle == cycles {
                return Perron { value, vector: self.vector.clone(), converged };
            }
            pace.report(digits_gained(residual / value, self.tolerance));
            self.cycle(value, pace).await;
            cycle += 1;
        }
    }

    async fn cycle(&mut self, value: f64, pace: &Pace) {
        let nodes = self.vector.len();
        let mut basis = vec![std::mem::replace(&mut self.vector, vec![0.0; nodes])];
        // The matrix as it acts within the basis.
        let mut small = DMatrix::zeros(BASIS, BASIS);
        for column in 0..BASIS {
            let mut image = multiply_in_order(self.matrix, &self.rows, &basis[column]);
            let parts = orthogonalise(&mut image, &basis);
            parts.iter().enumerate().for_each(|(row, &part)| small[(row, column)] = part);
            pace.spend(size(self.matrix) + 2 * column * nodes).await;
            if basis.len() == BASIS.min(nodes) || length(&image) <= self.tolerance * value / 4.0 {
                break;
            }
            let mut next =
                self.previous.take_if(|_| column + 2 == BASIS).map_or(image.clone(), |mut previous| {
                    orthogonalise(&mut previous, &basis);
                    previous
                });
            normalise(&mut next, length);
            small[(column + 1, column)] = dot(&next, &image);
            basis.push(next);
        }

        for (share, direction) in leading_mix(&small, value, self.tolerance / 2.0).into_iter().zip(&basis) {
            add_scaled(&mut self.vector, share, direction);
        }
        self.vector.iter_mut().for_each(|entry| *entry = entry.abs());
        self.previous = self.is_symmetric.then(|| basis.swap_remove(0));
        pace.spend(8 * BASIS.pow(3)).await;
    }
}

/// The eigenvalue that best fits a unit vector and its image, and the length of what is left over.
fn eigenvalue(vector: &[f64], mut image: Vec<f64>) -> (f64, f64) {
    (orthogonalise(&mut image, &[vector.to_vec()])[0], length(&image))
}

/// Takes out and returns the vector's part along each direction. A second pass removes the first's rounding.
fn orthogonalise(vector: &mut [f64], basis: &[Vec<f64>]) -> Vec<f64> {
    let mut parts = vec![0.0; basis.len()];
    for _ in 0..2 {
        for (direction, total) in basis.iter().zip(&mut parts) {
            let part = dot(vector, direction);
            add_scaled(vector, -part, direction);
            *total += part;
        }
    }
    parts
}

/// Where power iteration on `small` + `shift`·I takes the first basis vector, by repeated squaring.
///
/// Stopping as soon as it has settled keeps the start's balance between eigenvalues that only rounding
/// tells apart, as on a barbell. If it never settles, the closest that it came is used.
fn leading_mix(small: &DMatrix<f64>, shift: f64, tolerance: f64) -> Vec<f64> {
    let mut power = small + DMatrix::identity(BASIS, BASIS) * shift;
    let (mut best, mut least_residual) = (Vec::new(), f64::INFINITY);
    for _ in 0..50 {
        normalise(power.as_mut_slice(), length);
        power = &power * &power;
        let mut mix = power.as_slice()[..BASIS].to_vec();
        normalise(&mut mix, length);
        let mut image = vec![0.0; BASIS];
        small
            .as_slice()
            .chunks(BASIS)
            .zip(&mix)
            .for_each(|(column, &share)| add_scaled(&mut image, share, column));
        let (value, residual) = eigenvalue(&mix, image);
        if residual <= tolerance * value && value > 0.0 {
            return mix;
        }
        if best.is_empty() || residual < least_residual {
            (best, least_residual) = (mix, residual);
        }
    }
    best
}
