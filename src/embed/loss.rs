//! The training loss over a run.

use serde::Serialize;
use tsify::Tsify;

use crate::wasm::typed_array;

const POINTS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct LossCurve {
    /// How far through the run each point's stretch begins, from 0 to 1.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float64Array")]
    pub fractions: Vec<f64>,
    /// The mean loss of a pair over that stretch.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float64Array")]
    pub losses: Vec<f64>,
}

/// For each stretch of the run, the summed loss and the pairs that it came from.
pub struct LossLog([(f64, f64); POINTS]);

impl LossLog {
    pub fn new() -> Self {
        Self([(0.0, 0.0); POINTS])
    }

    pub fn record(&mut self, fraction: f64, loss: f32, pairs: f32) {
        let point = &mut self.0[((fraction * POINTS as f64) as usize).min(POINTS - 1)];
        point.0 += f64::from(loss);
        point.1 += f64::from(pairs);
    }

    pub fn curve(&self) -> LossCurve {
        let points = self.0.iter().enumerate().filter(|(_, (_, pairs))| *pairs > 0.0);
        let (fractions, losses) =
            points.map(|(at, (loss, pairs))| (at as f64 / POINTS as f64, loss / pairs)).unzip();
        LossCurve { fractions, losses }
    }
}
