//! The losses and accuracies of a run, and what they say: which epoch is best, and whether it has diverged.

use serde::Serialize;
use tsify::Tsify;

use super::loss::Tally;
use crate::wasm::typed_array;

/// A loss this many times the first has blown up. Adam's steps are bounded, so it would seldom reach infinity.
const BLOWN_UP: f64 = 100.0;

/// Each has a number for each finished epoch, or none where it doesn't apply.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EpochCurves {
    /// The training figures are those of the updates themselves, with dropout and sampling.
    pub train_loss: Vec<f64>,
    pub train_accuracy: Vec<f64>,
    pub val_loss: Vec<f64>,
    pub val_accuracy: Vec<f64>,
    /// The training loss again, with a number for each update.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float64Array")]
    pub update_loss: Vec<f64>,
}

#[derive(Default)]
pub struct History {
    pub curves: EpochCurves,
    /// The updates that are complete, with any validation that follows them.
    pub steps: u32,
    pub best_epoch: u32,
    pub diverged: bool,
}

impl History {
    pub fn updates(&self) -> u32 {
        self.curves.update_loss.len() as u32
    }

    pub fn end_step(&mut self) -> u32 {
        self.steps = self.updates();
        self.steps
    }

    /// Returns whether the loss is sound.
    pub fn record_update(&mut self, tally: Tally) -> bool {
        let loss = tally.mean_loss();
        let first = self.curves.update_loss.first().unwrap_or(&loss).max(1.0);
        self.diverged = !loss.is_finite() || loss > BLOWN_UP * first;
        self.curves.update_loss.extend((!self.diverged).then_some(loss));
        !self.diverged
    }

    /// Returns whether it is the best epoch so far.
    pub fn record_epoch(&mut self, training: Tally, is_labelled: bool, val: Option<Tally>) -> bool {
        self.diverged = val.is_some_and(|val| !val.loss.is_finite());
        if self.diverged {
            return false;
        }
        let curves = &mut self.curves;
        let least = curves.val_loss.get((self.best_epoch as usize).wrapping_sub(1)).copied();
        curves.train_loss.push(training.mean_loss());
        curves.train_accuracy.extend(is_labelled.then(|| training.accuracy()));
        curves.val_loss.extend(val.map(|val| val.mean_loss()));
        curves.val_accuracy.extend(val.map(|val| val.accuracy()));
        let is_best =
            val.zip(least).is_none_or(|(val, least)| val.examples == 0.0 || val.mean_loss() < least);
        if is_best {
            self.best_epoch = curves.train_loss.len() as u32;
        }
        is_best
    }

    pub fn epochs_since_best(&self) -> u32 {
        self.curves.train_loss.len() as u32 - self.best_epoch
    }

    pub fn note(&self, is_finished: bool) -> Option<String> {
        let losses = &self.curves.train_loss;
        if self.diverged {
            Some("Training diverged: the loss grew without bound. Lower the learning rate.".into())
        } else {
            let is_stuck =
                losses.len() >= 10 && losses[losses.len() / 2..].iter().all(|&loss| loss >= losses[0]);
            (is_finished && is_stuck).then(|| {
                "The loss did not fall: the learning rate may be too high, or the features may not tell nodes apart.".into()
            })
        }
    }
}
