//! Whether a difference between scores is more than noise.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Unavailable;
use crate::job::Ready;

/// Student's t at 97.5%, for 1 to 4 degrees of freedom, where the series below is not yet accurate.
const SMALL_QUANTILES: [f64; 4] = [12.706_205, 4.302_653, 3.182_446, 2.776_445];
const NORMAL_QUANTILE: f64 = 1.959_963_985;

/// With no spread to go by, only the signs count, and it takes six alike to be rarer than 5%.
const TELLING_SIGNS: usize = 6;
/// Scores that are closer than this differ by rounding alone.
const ROUNDING: f64 = 1e-12;

/// One score from each of several runs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Repeats {
    pub mean: f64,
    /// The sample standard deviation, or 0 for one run.
    pub spread: f64,
    pub values: Vec<f64>,
}

impl Repeats {
    pub(super) fn add(&mut self, value: f64) {
        // Welford's update.
        let (before, gap) = (self.values.len() as f64, value - self.mean);
        self.mean += gap / (before + 1.0);
        let squares = self.spread * self.spread * (before - 1.0).max(0.0) + gap * (value - self.mean);
        self.spread = (squares / before.max(1.0)).sqrt();
        self.values.push(value);
    }
}

/// The scores of two settings. Runs at the same position share their seed and their splits.
#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct ContrastOptions {
    pub candidate: Vec<f64>,
    pub reference: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Contrast {
    /// The mean of the candidate's score less the reference's.
    pub difference: f64,
    /// The ends of its 95% interval.
    pub low: f64,
    pub high: f64,
    /// Whether the difference, of either sign, is more than noise.
    pub stands_out: bool,
}

/// A paired t-test.
pub fn contrast(options: ContrastOptions) -> Result<Ready<Contrast>, Unavailable> {
    let (ContrastOptions { candidate, reference }, mut gaps) = (options, Repeats::default());
    candidate.iter().zip(&reference).for_each(|(candidate, reference)| gaps.add(candidate - reference));
    let runs = candidate.len();
    if runs < 2 || runs != reference.len() || !gaps.spread.is_finite() {
        return Err(Unavailable::FewRuns);
    }
    let margin = t_quantile(runs - 1) * gaps.spread / (runs as f64).sqrt();
    let stands_out = gaps.mean.abs() > margin + ROUNDING && (gaps.spread > ROUNDING || runs >= TELLING_SIGNS);
    Ok(Ready(Contrast {
        difference: gaps.mean,
        low: gaps.mean - margin,
        high: gaps.mean + margin,
        stands_out,
    }))
}

/// Fisher's expansion in powers of 1 / `freedom`, which is within 0.0004 from 5 degrees on.
fn t_quantile(freedom: usize) -> f64 {
    let z2 = NORMAL_QUANTILE * NORMAL_QUANTILE;
    let terms = [
        1.0,
        (z2 + 1.0) / 4.0,
        ((5.0 * z2 + 16.0) * z2 + 3.0) / 96.0,
        (((3.0 * z2 + 19.0) * z2 + 17.0) * z2 - 15.0) / 384.0,
        ((((79.0 * z2 + 776.0) * z2 + 1482.0) * z2 - 1920.0) * z2 - 945.0) / 92160.0,
    ];
    let series = terms.iter().rfold(0.0, |sum, term| sum / freedom as f64 + term);
    SMALL_QUANTILES.get(freedom - 1).copied().unwrap_or(NORMAL_QUANTILE * series)
}
