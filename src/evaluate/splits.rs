//! Which labelled nodes a classifier learns from, and which it is tested on.

use serde::Deserialize;
use tsify::Tsify;

use super::labels::Labels;
use super::{Unavailable, shuffled};
use crate::math::random::{Purpose, stream};
use crate::wasm::typed_array;

/// A node's part. 0 is neither.
pub const TRAIN: u8 = 1;
pub const TEST: u8 = 2;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SplitPlan {
    /// Between 0 and 1.
    pub train_share: f64,
    /// At least 1.
    pub count: u32,
    pub seed: u32,
    /// By node: 1 to train on, 2 to test on, 0 for neither. Unless empty, it is the only split.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint8Array")]
    pub given: Vec<u8>,
}

/// Positions in the labels' `nodes`.
#[derive(Default)]
pub struct Split {
    pub train: Vec<u32>,
    pub test: Vec<u32>,
}

impl SplitPlan {
    pub(super) fn split_count(&self) -> u32 {
        if self.given.is_empty() { self.count } else { 1 }
    }

    /// Random splits always have both parts.
    pub(super) fn check(&self, labels: &Labels) -> Result<(), Unavailable> {
        let Split { train, test } = self.split(labels, 0);
        match (train.len(), test.len()) {
            (0, _) => Err(Unavailable::EmptyPart("train on")),
            (_, 0) => Err(Unavailable::EmptyPart("test on")),
            _ => Ok(()),
        }
    }

    pub(super) fn split(&self, labels: &Labels, index: u32) -> Split {
        let mut split = Split::default();
        if !self.given.is_empty() {
            for (&node, row) in labels.nodes.iter().zip(0..) {
                match self.given.get(node as usize) {
                    Some(&TRAIN) => split.train.push(row),
                    Some(&TEST) => split.test.push(row),
                    _ => {}
                }
            }
            return split;
        }

        // With one label a node, each class is split by itself, so that a small one is in both parts.
        let order = shuffled(labels.nodes.len(), &mut stream(self.seed, Purpose::Splits, index.into()));
        let is_stratified = !labels.is_multi_label();
        let groups = if is_stratified {
            labels.members(order.iter().copied())
        } else {
            vec![(0..order.len() as u32).collect()]
        };
        let (mut in_training, mut owed) = (vec![false; order.len()], 0.0);
        for group in groups {
            // Carrying each remainder to the next class keeps the whole at the share.
            let wanted = owed + self.train_share * group.len() as f64;
            owed = wanted - wanted.round();
            let count = (wanted.round() as usize).clamp(1, group.len() - 1);
            group[..count].iter().for_each(|&at| in_training[at as usize] = true);
        }
        for (row, in_training) in order.into_iter().zip(in_training) {
            if in_training { &mut split.train } else { &mut split.test }.push(row);
        }
        split
    }
}
