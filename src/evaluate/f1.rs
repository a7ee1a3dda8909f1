//! Micro- and macro-F1, as scikit-learn's `f1_score` gives them with `zero_division=0`.

use serde::Serialize;
use tsify::Tsify;

use super::Repeats;

/// Each split's scores.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct F1Scores {
    /// Every label of every node counts the same. With one label a node, this is the accuracy.
    pub micro: Repeats,
    /// Every class counts the same.
    pub r#macro: Repeats,
}

/// What became of one class among the test nodes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct ClassCounts {
    /// Members that were given the class.
    pub right: u32,
    /// Members that were not.
    pub missed: u32,
    /// Other nodes that were.
    pub wrong: u32,
}

/// Counts one node's prediction, and says whether any of it is a mistake.
pub fn tally(counts: &mut [ClassCounts], truth: &[u32], predicted: &[u32]) -> bool {
    let mut is_mistake = false;
    for class in truth {
        let (counts, is_right) = (&mut counts[*class as usize], predicted.contains(class));
        *(if is_right { &mut counts.right } else { &mut counts.missed }) += 1;
        is_mistake |= !is_right;
    }
    predicted
        .iter()
        .filter(|class| !truth.contains(class))
        .for_each(|&class| counts[class as usize].wrong += 1);
    is_mistake
}

impl F1Scores {
    /// A class that no test node has or was given counts towards macro-F1 only with several labels a node.
    pub(super) fn add_split(&mut self, counts: &[ClassCounts], is_multi_label: bool) {
        let (mut all_right, mut all_seen, mut sum, mut classes) = (0.0, 0.0, 0.0, 0.0);
        for &ClassCounts { right, missed, wrong } in counts {
            let (right, seen) = (f64::from(2 * right), f64::from(2 * right + missed + wrong));
            (all_right, all_seen) = (all_right + right, all_seen + seen);
            sum += right / seen.max(1.0);
            classes += f64::from(is_multi_label || seen > 0.0);
        }
        self.micro.add(all_right / all_seen);
        self.r#macro.add(sum / classes);
    }
}
