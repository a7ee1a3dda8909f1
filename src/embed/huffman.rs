//! DeepWalk's hierarchical softmax (Perozzi et al., 2014, section 4.2.2).
//!
//! Nodes are the leaves of a Huffman tree. The chance of a context node is the product of the
//! left-or-right decisions on the way down to it, so a pair costs O(log n) rather than O(n).

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::graph::Node;
use crate::wasm::typed_array;

/// What lies above the root.
const NOTHING: u32 = u32::MAX;

/// A decision on the way from the root to a leaf.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// One of the n − 1 inner nodes, each of which has an output vector. The root is 0.
    pub inner: u32,
    /// Left is label 1.
    pub left: bool,
}

/// Each entry is the branch into a leaf or an inner node: twice the inner node above, plus 1 for left.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct HuffmanTree {
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    leaves: Vec<u32>,
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    inners: Vec<u32>,
}

impl HuffmanTree {
    /// Joins the two rarest subtrees until one is left, in O(n log n).
    pub fn new(counts: &[u64]) -> Self {
        let leaf_count = counts.len();
        let mut leaves = rarest_first(counts).into_iter().peekable();

        // Subtrees are made in order of weight, so they need a queue and no heap.
        let mut weights = counts.to_vec();
        let mut next_subtree = leaf_count;
        let mut above = vec![NOTHING; (2 * leaf_count).saturating_sub(1)];
        for inner in (0..leaf_count.saturating_sub(1) as u32).rev() {
            let mut weight = 0;
            for left in 0..2 {
                let rival = weights.get(next_subtree).copied().unwrap_or(u64::MAX);
                let child = leaves.next_if(|&leaf| weights[leaf] <= rival).unwrap_or_else(|| {
                    next_subtree += 1;
                    next_subtree - 1
                });
                above[child] = 2 * inner + left;
                weight += weights[child];
            }
            weights.push(weight);
        }
        let inners = above.drain(leaf_count..).rev().collect();
        Self { leaves: above, inners }
    }

    /// The tree for an edited graph, in which every inner node keeps its number and its meaning.
    ///
    /// `origins` gives each node's leaf in this tree, and at least one must have one. A new node shares
    /// a new fork with one of the rarest.
    pub fn regrown(&self, origins: &[Option<Node>], counts: &[u64]) -> Self {
        let leaves = origins.iter().map(|origin| origin.map_or(NOTHING, |leaf| self.leaves[leaf as usize]));
        let mut tree = Self { leaves: leaves.collect(), inners: self.inners.clone() };
        let (mut hosts, guests): (VecDeque<_>, VecDeque<_>) =
            rarest_first(counts).into_iter().partition(|&leaf| origins[leaf].is_some());
        for guest in guests {
            let Some(host) = hosts.pop_front() else { break };
            let fork = tree.inners.len() as u32;
            tree.inners.push(tree.leaves[host]);
            (tree.leaves[host], tree.leaves[guest]) = (2 * fork, 2 * fork + 1);
            hosts.extend([host, guest]);
        }
        tree
    }

    pub fn inner_count(&self) -> usize {
        self.inners.len()
    }

    /// The decisions that lead to a leaf, from the last to the first.
    #[inline]
    pub fn branches_above(&self, leaf: Node) -> impl Iterator<Item = Branch> + '_ {
        let mut code = self.leaves[leaf as usize];
        std::iter::from_fn(move || {
            let branch = Branch { inner: code / 2, left: code % 2 == 1 };
            code = *self.inners.get(branch.inner as usize)?;
            Some(branch)
        })
    }
}

fn rarest_first(counts: &[u64]) -> Vec<usize> {
    let mut leaves: Vec<usize> = (0..counts.len()).collect();
    leaves.sort_by_key(|&leaf| counts[leaf]);
    leaves
}
