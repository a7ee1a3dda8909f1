//! word2vec's two uses of node counts (Mikolov et al., 2013, sections 2.2 and 2.3).

use rand::RngExt;
use wide::f32x4;

use crate::graph::Node;
use crate::math::alias::AliasTable;
use crate::math::random::Stream;
use crate::math::tile::Term;

/// How many of the textbook's negatives each drawn one stands for, at most. Higher is faster and noisier.
const NEGATIVE_WEIGHT: f32 = 3.0;

/// An endless sequence of nodes, in proportion to count^0.75.
///
/// It steps around the distribution by the golden ratio, from a random start. Each node then comes up
/// at an even pace, without the runs and droughts of independent draws.
pub struct NegativeSampler {
    table: AliasTable,
    start: u64,
}

impl NegativeSampler {
    pub fn new(counts: &[f64], random: &mut Stream) -> Self {
        let weights: Vec<f64> = counts.iter().map(|count| count.powf(0.75)).collect();
        Self { table: AliasTable::new(&weights), start: random.random() }
    }

    #[inline]
    pub fn nth(&self, position: u64) -> Node {
        self.table.pick(position.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(self.start))
    }

    /// Adds negatives for the pairs in `terms`, from position `first` on, and returns how many.
    ///
    /// A tile's inputs share them, weighted so that each expects the textbook's gradient.
    pub fn add_negatives(&self, terms: &mut Vec<Term>, per_pair: f32, first: u64) -> u64 {
        let wanted = terms.iter().map(|term| term.pull).sum::<f32x4>() * f32x4::splat(per_pair);
        let drawn = (wanted.to_array().into_iter().fold(1.0, f32::max) / NEGATIVE_WEIGHT).ceil();
        let push = wanted / f32x4::splat(drawn);
        let positions = first..first + drawn as u64;
        terms.extend(positions.map(|position| Term { row: self.nth(position), pull: f32x4::ZERO, push }));
        drawn as u64
    }
}

/// Drops occurrences of the most frequent nodes from the walks.
pub struct Subsampler {
    /// By node.
    keep_chances: Vec<f32>,
}

impl Subsampler {
    /// gensim's formula and threshold of 0.001. That threshold would thin out every node of a small
    /// graph, so it is never less than 2.5 times the average node's share.
    pub fn new(counts: &[f64]) -> Self {
        let threshold = counts.iter().sum::<f64>() * (2.5 / counts.len() as f64).max(0.001);
        let keep_chance = |count: &f64| ((threshold / count).sqrt() + threshold / count).min(1.0) as f32;
        Self { keep_chances: counts.iter().map(keep_chance).collect() }
    }

    pub fn keep_chance(&self, node: Node) -> f32 {
        self.keep_chances[node as usize]
    }

    #[inline]
    pub fn keeps(&self, node: Node, random: &mut Stream) -> bool {
        random.random::<f32>() < self.keep_chance(node)
    }
}
