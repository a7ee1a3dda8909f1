//! A matrix in Frobenius normal form: its strong components, or classes, are blocks on the diagonal,
//! and score flows between them one way only. Its eigenvalues are those of the blocks.

use std::sync::Arc;

use super::perron::{Perron, perron};
use crate::graph::{Graph, Node};
use crate::math::dense::peak;
use crate::measure::components::membership;
use crate::measure::strong_components;
use crate::paced::Pace;

/// Eigenvalues that differ by less than this share are equal.
const TIE: f64 = 1e-11;

pub struct Classes {
    /// Row v holds what v takes from each other node.
    pub matrix: Arc<Graph>,
    /// Each class's nodes. A class comes after all that it takes from.
    pub members: Vec<Vec<Node>>,
    /// By node, its class and its place in that class.
    pub class_of: Vec<u32>,
    places: Vec<Node>,
}

/// The classes that have the matrix's largest eigenvalue.
pub struct Leaders {
    pub value: f64,
    /// In the classes' order, each with its own block's eigenvector.
    pub classes: Vec<(usize, Perron)>,
    pub converged: bool,
}

impl Classes {
    pub fn new(matrix: Arc<Graph>) -> Self {
        let members = strong_components(&matrix);
        let mut places = vec![0; matrix.node_count()];
        for nodes in &members {
            nodes.iter().zip(0..).for_each(|(&node, place)| places[node as usize] = place);
        }
        Self { matrix, class_of: membership(&members), members, places }
    }

    /// The entries within a class, by place.
    pub fn block(&self, class: usize) -> Arc<Graph> {
        if self.members.len() == 1 {
            return self.matrix.clone();
        }
        let row = |&node: &Node| {
            let inside =
                self.matrix.exits(node).filter(move |exit| self.class_of[exit.0 as usize] as usize == class);
            inside.map(|(other, value)| (self.places[other as usize], value))
        };
        Arc::new(Graph::from_rows(self.matrix.is_directed(), self.members[class].iter().map(row)))
    }

    /// What a node takes from earlier classes.
    pub fn imports(&self, node: Node) -> impl Iterator<Item = (Node, f64)> + '_ {
        let class = self.class_of[node as usize];
        self.matrix.exits(node).filter(move |exit| self.class_of[exit.0 as usize] != class)
    }

    /// The part of a pass over all classes that this one is, given how many nodes came before it.
    pub fn pace_of(&self, class: usize, done: &mut usize, pace: &Pace) -> Pace {
        let (size, nodes) = (self.members[class].len(), self.places.len() as f64);
        *done += size;
        pace.part((*done - size) as f64 / nodes, size as f64 / nodes)
    }

    /// The greatest common divisor of a class's cycle lengths, or 0 if it has no cycle. Power iteration
    /// oscillates where it is above 1.
    pub fn period(&self, class: usize) -> u32 {
        let block = self.block(class);
        let mut depths = vec![None; block.node_count()];
        let (mut pending, mut period) = (vec![(0, 0u32)], 0);
        while period != 1
            && let Some((node, depth)) = pending.pop()
        {
            if let Some(known) = depths[node as usize] {
                let mut gap = depth.abs_diff(known);
                while gap > 0 {
                    (period, gap) = (gap, period % gap);
                }
            } else {
                depths[node as usize] = Some(depth);
                pending.extend(block.neighbours(node).iter().map(|&next| (next, depth + 1)));
            }
        }
        period
    }

    pub async fn leaders(&self, pace: &Pace) -> Leaders {
        let mut leaders = Leaders { value: 0.0, classes: Vec::new(), converged: true };
        let mut done = 0;
        for class in 0..self.members.len() {
            let (block, pace) = (self.block(class), self.pace_of(class, &mut done, pace));
            pace.spend(32 + block.arc_count()).await;
            // No eigenvalue exceeds the largest row sum.
            if peak(&block.out_weights()) >= leaders.value * (1.0 - TIE) {
                let found = perron(&block, &pace).await;
                leaders.value = leaders.value.max(found.value);
                leaders.converged &= found.converged;
                leaders.classes.push((class, found));
            }
        }
        leaders.classes.retain(|(_, found)| found.value >= leaders.value * (1.0 - TIE));
        leaders
    }
}
