//! word2vec's two uses of node counts (Mikolov et al., 2013, sections 2.2 and 2.3).

use rand::RngExt;

use crate::graph::Node;
use crate::math::alias::AliasTable;
use crate::math::random::Stream;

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
