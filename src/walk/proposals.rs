//! Draws a node's neighbour in proportion to weight, with one read from memory.

use std::ops::Range;

use rand::RngExt;

use crate::graph::{Graph, Node};
use crate::math::alias::{AliasTable, split};
use crate::math::random::Stream;

/// Every node's alias table, end to end, with nodes in place of indices. Empty when every edge weighs 1.
#[derive(Default)]
pub struct Proposals(Vec<(u32, [Node; 2])>);

/// A draw whose read is still to be made.
#[derive(Clone, Copy)]
pub struct Proposal {
    arc: usize,
    within: u32,
}

impl Proposals {
    /// Adds the next node. If none of its arcs has weight, it must never be drawn from.
    pub fn push(&mut self, neighbours: &[Node], weights: &[f64]) {
        let table = AliasTable::new(weights);
        let slots = table.slots().zip(neighbours);
        self.0.extend(slots.map(|((threshold, alias), &own)| (threshold, [neighbours[alias as usize], own])));
    }

    #[inline(always)]
    pub fn draw(&self, arcs: Range<usize>, random: &mut Stream) -> Proposal {
        let (index, within) = if self.0.is_empty() {
            (random.random_range(0..arcs.len() as u32), 0)
        } else {
            split(random.random(), arcs.len())
        };
        Proposal { arc: arcs.start + index as usize, within }
    }

    #[inline(always)]
    pub fn node(&self, graph: &Graph, Proposal { arc, within }: Proposal) -> Node {
        match self.0.get(arc) {
            Some((threshold, nodes)) => nodes[usize::from(within < *threshold)],
            None => graph.target(arc),
        }
    }
}
