//! Brings features to a size that a network can learn from. A model keeps the scaling that it was trained with.

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::linear::Rows;
use super::tape::{Tape, Value, in_pieces};
use crate::math::csr::Csr;
use crate::paced::Pace;
use crate::wasm::typed_array;

/// With a larger share of entries than this, the dense product is the quicker.
const DENSE_SHARE: f64 = 0.3;

/// A table of up to this many numbers can be centred, even though that fills in its zeros.
const SMALL_TABLE: f64 = 2e7;

/// Word counts have at least this many columns, and none that peaks this many times higher than the median.
const FEWEST_WORDS: usize = 50;
const OUTLYING_PEAK: f64 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ScalingRule {
    /// `Rows` for what looks like word counts, and `Columns` for all else.
    Auto,
    /// Each row's absolute values sum to 1.
    Rows,
    /// Each column has mean 0 and variance 1. Those of a wide, sparse table are only divided by their peaks.
    Columns,
    None,
}

/// x becomes (x − shift) × scale, by column. Both are empty where columns are left as they are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Scaling {
    #[serde(with = "typed_array")]
    #[tsify(type = "Float64Array")]
    pub shifts: Vec<f64>,
    #[serde(with = "typed_array")]
    #[tsify(type = "Float64Array")]
    pub scales: Vec<f64>,
    /// Whether each row is first divided by the sum of its absolute values.
    pub unit_rows: bool,
}

/// Of the entries that a column lists.
#[derive(Clone, Copy, Default)]
struct Moments {
    count: f64,
    mean: f64,
    /// Σ (x − mean)², by Welford's method.
    deviations: f64,
    peak: f64,
}

impl Moments {
    fn add(&mut self, value: f64) {
        let step = value - self.mean;
        self.count += 1.0;
        self.mean += step / self.count;
        self.deviations += step * (value - self.mean);
        self.peak = self.peak.max(value.abs());
    }

    /// The mean and the standard deviation, counting the rows that hold 0.
    fn among(&self, rows: f64) -> (f64, f64) {
        let share = self.count / rows;
        (self.mean * share, (self.deviations / rows + self.mean * self.mean * share * (1.0 - share)).sqrt())
    }
}

impl Scaling {
    pub(super) async fn fit(features: &Csr, columns: usize, rule: ScalingRule, pace: &Pace) -> Self {
        let (mut moments, mut is_signed) = (vec![Moments::default(); columns], false);
        let mut gather = |rows: Range<usize>| {
            for (column, value) in rows.flat_map(|row| features.entries(row)).filter(|entry| entry.1 != 0.0) {
                moments[column].add(value.into());
                is_signed |= value < 0.0;
            }
        };
        in_pieces(pace, features.rows(), &|row| 60 * features.span(row).len(), &mut gather).await;

        let (rows, cells) = (features.rows() as f64, features.rows() as f64 * columns as f64);
        let is_sparse = moments.iter().map(|column| column.count).sum::<f64>() < DENSE_SHARE * cells;
        let mut peaks: Vec<f64> =
            moments.iter().map(|column| column.peak).filter(|&peak| peak > 0.0).collect();
        peaks.sort_unstable_by(f64::total_cmp);
        let is_even = peaks.last().is_none_or(|&top| top <= OUTLYING_PEAK * peaks[peaks.len() / 2]);
        let is_wide_and_sparse = is_sparse && (columns >= FEWEST_WORDS || cells > SMALL_TABLE);
        let is_like_words = is_wide_and_sparse && is_even && !is_signed;

        let unit_rows = rule == ScalingRule::Rows || (rule == ScalingRule::Auto && is_like_words);
        if unit_rows || rule == ScalingRule::None {
            return Self { unit_rows, ..Self::default() };
        }
        let shift_and_scale = |column: &Moments| {
            let (shift, size) = if is_wide_and_sparse { (0.0, column.peak) } else { column.among(rows) };
            // Nothing can be learnt about a column that never varies, so it is switched off.
            (shift, if size > 0.0 { 1.0 / size } else { 0.0 })
        };
        let (shifts, scales) = moments.iter().map(shift_and_scale).unzip();
        Self { shifts, scales, unit_rows }
    }

    pub(super) fn fits(&self, columns: usize) -> bool {
        let is_finite = self.shifts.iter().chain(&self.scales).all(|number| number.is_finite());
        is_finite && self.shifts.len() == self.scales.len() && [0, columns].contains(&self.scales.len())
    }

    /// The scaled features, in whichever form multiplies faster.
    pub(super) async fn apply(&self, mut features: Csr, columns: usize, pace: &Pace) -> Rows {
        let is_full = features.values.len() as f64 >= DENSE_SHARE * features.rows() as f64 * columns as f64;
        if is_full || self.shifts.iter().any(|&shift| shift != 0.0) {
            return Rows::Dense(
                self.apply_densely(&features, 0..features.rows() as u32, columns, pace).await,
            );
        }
        for row in 0..features.rows() {
            let (divisor, span) = (self.divisor(&features, row), features.span(row));
            for (&column, value) in
                features.indices[span.clone()].iter().zip(&mut features.values[span.clone()])
            {
                *value = self.scaled(column as usize, f64::from(*value) / divisor);
            }
            pace.spend(4 + 2 * span.len()).await;
        }
        Rows::Sparse(Rc::new(features))
    }

    pub(super) async fn apply_densely(
        &self,
        features: &Csr,
        nodes: impl ExactSizeIterator<Item = u32>,
        columns: usize,
        pace: &Pace,
    ) -> Value {
        let zeros: Vec<f32> = (0..columns).map(|column| self.scaled(column, 0.0)).collect();
        let (shape, mut nodes) = ([nodes.len(), columns], nodes);
        let mut fill = |_, rows: &mut [f32]| {
            for (row, node) in rows.chunks_exact_mut(columns).zip(&mut nodes) {
                let divisor = self.divisor(features, node as usize);
                row.copy_from_slice(&zeros);
                for (column, value) in features.entries(node as usize) {
                    row[column] = self.scaled(column, f64::from(value) / divisor);
                }
            }
        };
        Tape::forward_only(pace).constant(shape, &|_| 40 * columns, &mut fill).await
    }

    fn divisor(&self, features: &Csr, row: usize) -> f64 {
        let sum = || features.entries(row).map(|entry| f64::from(entry.1.abs())).sum::<f64>();
        if self.unit_rows { sum().max(f64::MIN_POSITIVE) } else { 1.0 }
    }

    #[inline]
    fn scaled(&self, column: usize, value: f64) -> f32 {
        self.scales.get(column).map_or(value, |scale| (value - self.shifts[column]) * scale) as f32
    }
}
