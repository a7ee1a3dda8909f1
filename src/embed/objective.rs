//! What a window's pairs ask of the vectors: the one difference between the two methods' training.

use serde::Deserialize;
use tsify::Tsify;
use wide::f32x4;

use super::huffman::HuffmanTree;
use super::negatives::{NegativeSampler, Subsampler};
use super::sentence::{Sentence, Taper};
use crate::math::random::Stream;
use crate::math::tile::{Term, Tile};

/// How many of the textbook's negatives each drawn one stands for, at most. Higher is faster and noisier.
const NEGATIVE_WEIGHT: f32 = 3.0;

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ObjectiveOptions {
    /// node2vec's, with this many negatives for each pair.
    NegativeSampling(u32),
    /// DeepWalk's.
    HierarchicalSoftmax,
}

pub enum Objective {
    NegativeSampling { per_pair: f32, sampler: NegativeSampler, subsampler: Subsampler },
    HierarchicalSoftmax(HuffmanTree),
}

impl Objective {
    pub fn new(options: ObjectiveOptions, counts: &[u64], random: &mut Stream) -> Self {
        match options {
            ObjectiveOptions::NegativeSampling(per_pair) => {
                let counts: Vec<f64> = counts.iter().map(|&count| count as f64).collect();
                let (sampler, subsampler) = (NegativeSampler::new(&counts, random), Subsampler::new(&counts));
                Self::NegativeSampling { per_pair: per_pair as f32, sampler, subsampler }
            }
            ObjectiveOptions::HierarchicalSoftmax => Self::HierarchicalSoftmax(HuffmanTree::new(counts)),
        }
    }

    /// The share of all pairs that pull on the busiest output vector.
    pub fn busiest_share(&self, counts: &[u64]) -> f64 {
        let Self::NegativeSampling { subsampler, .. } = self else { return 1.0 };
        let kept = counts
            .iter()
            .zip(0..)
            .map(|(&count, node)| count as f64 * f64::from(subsampler.keep_chance(node)));
        kept.clone().fold(0.0, f64::max) / kept.sum::<f64>()
    }

    /// A wider window costs DeepWalk a whole path for each further context, so it leaves more to chance.
    pub fn taper(&self, widest: u32) -> Taper {
        Taper { widest, lightest: if matches!(self, Self::NegativeSampling { .. }) { 0.5 } else { 1.0 } }
    }

    pub fn subsample(&self, Sentence { nodes, random, .. }: &mut Sentence) {
        if let Self::NegativeSampling { subsampler, .. } = self {
            nodes.retain(|&node| subsampler.keeps(node, random));
        }
    }

    /// Sets a tile to the sentence's current window. Returns how many negatives it took, from `first_negative` on.
    pub fn fill(
        &self,
        tile: &mut Tile,
        Sentence { nodes, window, .. }: &Sentence,
        first_negative: u64,
    ) -> u64 {
        tile.inputs =
            std::array::from_fn(|lane| nodes[(window.centres.start + lane).min(window.centres.end - 1)]);
        let terms = &mut tile.terms;
        terms.clear();
        let contexts = window.contexts.clone().map(|context| (nodes[context], window.pairings(context)));
        let none = f32x4::ZERO;

        match self {
            Self::NegativeSampling { per_pair, sampler, .. } => {
                terms.extend(contexts.map(|(row, pull)| Term { row, pull, push: none }));
                // The centres share their negatives, weighted so that each expects the textbook's gradient.
                let wanted = terms.iter().map(|term| term.pull).sum::<f32x4>() * f32x4::splat(*per_pair);
                let drawn = (wanted.to_array().into_iter().fold(1.0, f32::max) / NEGATIVE_WEIGHT).ceil();
                let push = wanted / f32x4::splat(drawn);
                let positions = first_negative..first_negative + drawn as u64;
                terms.extend(positions.map(|position| Term { row: sampler.nth(position), pull: none, push }));
                drawn as u64
            }
            Self::HierarchicalSoftmax(tree) => {
                for (leaf, pairings) in contexts {
                    terms.extend(tree.branches_above(leaf).map(|branch| {
                        let (pull, push) = if branch.left { (pairings, none) } else { (none, pairings) };
                        Term { row: branch.inner, pull, push }
                    }));
                }
                merge_shared_rows(terms);
                0
            }
        }
    }
}

/// Paths share their upper branches, and one term for each is less work.
fn merge_shared_rows(terms: &mut Vec<Term>) {
    // A row's last place, by its low bits. A collision only leaves two terms unmerged.
    let mut places = [0u16; 256];
    let mut kept = 0;
    for index in 0..terms.len() {
        let term = terms[index];
        let place = &mut places[term.row as usize % 256];
        let earlier = &mut terms[usize::from(*place)];
        if kept > 0 && earlier.row == term.row {
            earlier.pull += term.pull;
            earlier.push += term.push;
        } else {
            terms[kept] = term;
            *place = kept as u16;
            kept += 1;
        }
    }
    terms.truncate(kept);
}
