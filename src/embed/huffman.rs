//! DeepWalk's hierarchical softmax (Perozzi et al., 2014, section 4.2.2).
//!
//! Nodes are the leaves of a Huffman tree. The chance of a context node is the product of the
//! left-or-right decisions on the way down to it, so a pair costs O(log n) rather than O(n).

use crate::graph::Node;

/// A decision on the way from the root to a leaf.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// One of the n − 1 inner nodes, each of which has an output vector. The root is 0.
    pub inner: u32,
    /// Left is label 1.
    pub left: bool,
}

pub struct HuffmanTree {
    /// The branch into each leaf, and then into each inner node in order of creation, but the root.
    above: Vec<Branch>,
    leaf_count: usize,
}

impl HuffmanTree {
    /// Joins the two rarest subtrees until one is left, in O(n log n).
    pub fn new(counts: &[u64]) -> Self {
        let leaf_count = counts.len();
        let mut leaves: Vec<usize> = (0..leaf_count).collect();
        leaves.sort_by_key(|&leaf| counts[leaf]);
        let mut leaves = leaves.into_iter().peekable();

        // Subtrees are made in order of weight, so they need a queue and no heap.
        let mut weights = counts.to_vec();
        let mut next_subtree = leaf_count;
        let mut above = vec![Branch { inner: 0, left: false }; 2 * leaf_count.saturating_sub(1)];
        for inner in (0..leaf_count.saturating_sub(1) as u32).rev() {
            let mut weight = 0;
            for left in [false, true] {
                let rival = weights.get(next_subtree).copied().unwrap_or(u64::MAX);
                let child = leaves.next_if(|&leaf| weights[leaf] <= rival).unwrap_or_else(|| {
                    next_subtree += 1;
                    next_subtree - 1
                });
                above[child] = Branch { inner, left };
                weight += weights[child];
            }
            weights.push(weight);
        }
        Self { above, leaf_count }
    }

    /// The decisions that lead to a leaf, from the last to the first.
    #[inline]
    pub fn branches_above(&self, leaf: Node) -> impl Iterator<Item = Branch> + '_ {
        std::iter::successors(self.above.get(leaf as usize).copied(), |branch| {
            self.above.get(2 * self.leaf_count - 2 - branch.inner as usize).copied()
        })
    }
}
