//! The largest eigenvalue of a non-negative matrix that has just one non-negative eigenvector for it.
//!
//! Arnoldi's method is quick wherever a walk mixes well. Long paths and cycles are where it is slow,
//! but those are the matrices that factorise with little fill, so each method covers for the other.

use std::cell::LazyCell;
use std::sync::Arc;

use super::arnoldi::Arnoldi;
use super::envelope::Envelope;
use crate::graph::{Edge, Graph};
use crate::math::dense::{l1_distance, length, normalise, peak, sum};
use crate::paced::{Pace, digits_gained};

/// Arnoldi's cycles before factorising is tried, and after.
const FIRST_CYCLES: usize = 30;
const LAST_CYCLES: usize = 1000;

pub struct Perron {
    pub value: f64,
    /// Not negative, and of unit length.
    pub vector: Vec<f64>,
    pub converged: bool,
}

/// Row v of the matrix holds the weights of v's arcs, which are above 0.
pub async fn perron(matrix: &Arc<Graph>, pace: &Pace) -> Perron {
    let scale = (0..matrix.arc_count()).map(|arc| matrix.weight(arc)).fold(0.0, f64::max);
    if matrix.node_count() == 1 {
        return Perron { value: scale, vector: vec![1.0], converged: true };
    }
    if (1e-9..1e9).contains(&scale) {
        return solve(matrix, pace).await;
    }
    let scaled = Arc::new(matrix.reweighted(&|value| Some((value / scale).max(f64::MIN_POSITIVE))));
    let found = solve(&scaled, pace).await;
    Perron { value: found.value * scale, ..found }
}

/// The same for a list of rows, columns and values.
pub async fn perron_of(size: usize, mut entries: Vec<Edge>, pace: &Pace) -> Perron {
    entries.iter_mut().for_each(|entry| entry.2 = entry.2.max(f64::MIN_POSITIVE));
    perron(&Arc::new(Graph::from_edges(size, true, &entries)), pace).await
}

async fn solve(matrix: &Arc<Graph>, pace: &Pace) -> Perron {
    let transpose = matrix.reversed();
    let is_symmetric = !matrix.is_directed() || transpose == *matrix;
    let mut envelope = LazyCell::new(|| Envelope::new(matrix, &transpose));
    let mut arnoldi = Arnoldi::new(matrix, is_symmetric);
    pace.spend(16 * matrix.arc_count()).await;

    // Without symmetry a small residual proves less, so factorising goes first where it is cheap.
    if is_symmetric || !envelope.is_thin() {
        let found = arnoldi.run(FIRST_CYCLES, pace).await;
        if found.converged {
            return found;
        }
    }
    if envelope.is_affordable() {
        return match inverse_iteration(&mut envelope, &transpose.out_weights(), pace).await {
            Some(found) => found,
            None => Perron { converged: false, ..arnoldi.run(FIRST_CYCLES, pace).await },
        };
    }
    arnoldi.run(LAST_CYCLES, pace).await
}

/// σI − A has positive pivots just when σ is above the eigenvalue, which bisection therefore finds.
/// Solving with that matrix then magnifies the eigenvector (Wielandt, 1944). Fails on overflow.
async fn inverse_iteration(envelope: &mut Envelope<'_>, column_sums: &[f64], pace: &Pace) -> Option<Perron> {
    let mut high = peak(column_sums);
    let mut low = column_sums.iter().copied().fold(high, f64::min);
    while high > low * (1.0 + 16.0 * f64::EPSILON) {
        let middle = low.sqrt() * high.sqrt();
        if envelope.factorise(middle, pace).await {
            high = middle
        } else {
            low = middle
        }
        pace.report(digits_gained(1.0 - low / high, f64::EPSILON));
    }
    let mut margin = 1e-14;
    while !envelope.factorise(high * (1.0 + margin), pace).await {
        margin *= 10.0;
        if margin > 1e-9 {
            return None;
        }
    }

    let mut vector = vec![1.0; column_sums.len()];
    let mut change = f64::INFINITY;
    for _ in 0..20 {
        let mut next = envelope.solve(&vector, pace).await;
        if !normalise(&mut next, sum).is_normal() {
            return None;
        }
        change = l1_distance(&next, &vector);
        vector = next;
        if change < 1e-14 {
            break;
        }
    }
    normalise(&mut vector, length);
    Some(Perron { value: high, vector, converged: change < 1e-9 })
}
