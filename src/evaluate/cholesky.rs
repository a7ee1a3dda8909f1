//! A factor L Lᵀ that is close to a logistic loss's Hessian. Unlike nalgebra's, it is found in steps.

use super::PRODUCTS_PER_WORK;
use crate::math::dense::{add_scaled, dot};
use crate::math::matrix::{Matrix, add_product};
use crate::paced::Pace;

/// The rows of L.
pub struct Cholesky(Vec<Vec<f64>>);

impl Cholesky {
    /// Factors I + `curvature` XᵀX. Evenly spread pieces of X are enough to estimate it.
    pub async fn of_curvature(examples: &Matrix, curvature: f64, pace: &Pace) -> Self {
        const PIECE: usize = 64;
        let width = examples.columns;
        let spacing = (examples.rows / (32 * width).max(1024)).max(1);
        let mut gram = Matrix::zeros(width, width);
        for start in (0..examples.rows).step_by(PIECE * spacing) {
            let piece = examples.view().rows(start..examples.rows.min(start + PIECE));
            add_product(&mut gram.values, piece.transposed(), piece);
            pace.spend(PIECE * width * width / PRODUCTS_PER_WORK).await;
        }
        let mut factor = Self(Vec::new());
        for at in 0..width {
            let scaled = |&value: &f32| curvature * spacing as f64 * f64::from(value);
            let mut row: Vec<f64> = gram.row(at)[..=at].iter().map(scaled).collect();
            factor.substitute(&mut row);
            // The small excess outweighs the rounding in `gram`, which could make the matrix indefinite.
            row[at] = (1.0001 * row[at] - dot(&row[..at], &row[..at]) + 1.0).max(1.0).sqrt();
            factor.0.push(row);
            pace.spend(at * at / 8).await;
        }
        factor
    }

    /// Multiplies by the inverse of as much of L as there is.
    fn substitute(&self, values: &mut [f64]) {
        for (at, row) in self.0.iter().enumerate() {
            values[at] = (values[at] - dot(&row[..at], &values[..at])) / row[at];
        }
    }

    pub fn solve(&self, values: &[f64]) -> Vec<f64> {
        let mut solution = values.to_vec();
        self.substitute(&mut solution);
        for (at, row) in self.0.iter().enumerate().rev() {
            let value = solution[at] / row[at];
            solution[at] = value;
            add_scaled(&mut solution[..at], -value, &row[..at]);
        }
        solution
    }
}
