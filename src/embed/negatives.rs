//! word2vec's two uses of node counts (Mikolov et al., 2013, sections 2.2 and 2.3).

use rand::RngExt;

use crate::graph::Node;
use crate::math::alias::AliasTable;
use crate::math::random::Stream;

/// Draws nodes in proportion to count^0.75.
pub struct NegativeSampler(AliasTable);

impl NegativeSampler {
    pub fn new(counts: &[f64]) -> Self {
        Self(AliasTable::new(&counts.iter().map(|count| count.powf(0.75)).collect::<Vec<_>>()))
    }

    #[inline]
    pub fn draw(&self, random: &mut Stream) -> Node {
        self.0.draw(random)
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
