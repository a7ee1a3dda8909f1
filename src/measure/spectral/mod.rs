//! Measures that are the leading eigenvector of some matrix. A graph's weights here are strengths,
//! and are above 0.
//!
//! Each is defined as the limit of power iteration. That can take for ever to arrive, so each is
//! worked out one strong component at a time, with [`perron`] as the one solver.

mod arnoldi;
mod classes;
mod eigenvector;
mod envelope;
mod head_start;
mod hits;
mod iteration;
mod pagerank;
mod perron;
mod spectrum;
mod surfer;
mod traps;

pub(super) use eigenvector::eigenvector;
pub(super) use hits::{Hits, hits};
pub use iteration::{Iteration, PowerIteration};
pub(super) use pagerank::{Chain, pagerank};
pub use spectrum::Eigenvalue;
pub(super) use spectrum::spectrum;
pub use surfer::{Surf, Surfer, SurferOptions};

use super::Scores;
use crate::math::dense::{normalise, peak};

const NOT_CONVERGED: &str = "The scores did not converge, so they are only approximate.";

/// Scores that have this norm, with raw ones whose largest is 1.
fn normalised(mut raw: Vec<f64>, norm: fn(&[f64]) -> f64) -> Scores {
    normalise(&mut raw, peak);
    let divisor = norm(&raw);
    Scores::divided(raw, divisor)
}
