//! More neighbours for nodes that have few (Tang et al., 2015, section 4.3).
//!
//! Node i is joined to the heaviest of the nodes j two steps away, with weight Σₖ wᵢₖ wₖⱼ / dₖ.

use std::sync::Arc;

use rand::RngExt;

use crate::graph::{Edge, Graph, Node};
use crate::math::largest::Largest;
use crate::math::random::{Purpose, stream};

/// Beyond a hub, only its heaviest edges are looked at. Otherwise a star would take O(n²) time.
const MOST_EXITS: usize = 1000;

/// The two-step paths followed in one step of the job.
const STEP_SIZE: usize = 200_000;

pub struct TwoHops {
    graph: Arc<Graph>,
    weighted: bool,
    wanted: usize,
    /// By node, its exits with the share of its weight that each has. Empty if none are wanted.
    onward: Vec<Vec<(Node, f64)>>,
    /// By node, the weight found so far for the node in hand. All 0 between nodes.
    sums: Vec<f64>,
    next: Node,
    added: Vec<Edge>,
}

impl TwoHops {
    pub fn new(graph: Arc<Graph>, weighted: bool, wanted: usize) -> Self {
        let searched = if wanted > 1 { graph.node_count() } else { 0 };
        let (onward, sums) = (Vec::with_capacity(searched), vec![0.0; searched]);
        Self { graph, weighted, wanted, onward, sums, next: 0, added: Vec::new() }
    }

    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// Once the search is over, gives the graph's edges that have weight, and the added ones.
    pub fn search_more(&mut self) -> Option<(Vec<Edge>, Vec<Edge>)> {
        let mut work = 0;
        while (self.next as usize) < self.sums.len() {
            if work > STEP_SIZE {
                return None;
            } else if self.onward.len() < self.sums.len() {
                let shares = self.shares_of(self.onward.len() as Node);
                work += 10 * (1 + shares.len());
                self.onward.push(shares);
            } else {
                work += 1 + self.widen(self.next);
                self.next += 1;
            }
        }
        self.onward = Vec::new();
        let edges = self.graph.edges().into_iter().map(|(from, to, weight)| (from, to, self.weigh(weight)));
        Some((edges.filter(|edge| edge.2 > 0.0).collect(), std::mem::take(&mut self.added)))
    }

    fn weigh(&self, weight: f64) -> f64 {
        if self.weighted { weight } else { 1.0 }
    }

    fn exits(&self, node: Node) -> Vec<(Node, f64)> {
        self.graph
            .exits(node)
            .map(|(to, weight)| (to, self.weigh(weight)))
            .filter(|exit| exit.1 > 0.0)
            .collect()
    }

    fn shares_of(&self, node: Node) -> Vec<(Node, f64)> {
        let exits = self.exits(node);
        let total: f64 = exits.iter().map(|exit| exit.1).sum();
        heaviest(exits, MOST_EXITS, node).into_iter().map(|(to, weight)| (to, weight / total)).collect()
    }

    /// Returns how many paths it followed.
    fn widen(&mut self, node: Node) -> usize {
        let exits = self.exits(node);
        let room = self.wanted.saturating_sub(exits.len());
        let (mut reached, mut paths) = (Vec::new(), 0);
        for &(middle, weight) in exits.iter().filter(|_| room > 0) {
            for &(far, share) in &self.onward[middle as usize] {
                reached.extend((self.sums[far as usize] == 0.0).then_some(far));
                self.sums[far as usize] += weight * share;
                paths += 1;
            }
        }
        let found = reached.into_iter().map(|far| (far, std::mem::take(&mut self.sums[far as usize])));
        let is_new = |&(far, weight): &(Node, f64)| {
            weight > 0.0 && far != node && exits.binary_search_by_key(&far, |exit| exit.0).is_err()
        };
        let chosen = heaviest(found.filter(is_new).collect(), room, node);
        self.added.extend(chosen.into_iter().map(|(far, weight)| (node, far, weight)));
        10 * paths
    }
}

/// Ties are broken at random. In a file sorted by class, the nodes' order would give the classes away.
fn heaviest(mut exits: Vec<(Node, f64)>, count: usize, node: Node) -> Vec<(Node, f64)> {
    if exits.len() <= count {
        return exits;
    }
    let (mut random, mut kept) = (stream(0, Purpose::NeighbourSearch, node.into()), Largest::new(count));
    while !exits.is_empty() {
        let exit = exits.swap_remove(random.random_range(0..exits.len() as u32) as usize);
        kept.offer(exit.1, exit);
    }
    kept.into_sorted()
}
