//! Breadth-first and depth-first samples of a node's neighbourhood, along the arcs that a walk can take.

use std::sync::Arc;

use crate::graph::{Graph, Node};
use crate::paced::Pace;

const UNREACHED: u32 = u32::MAX;

pub struct Search {
    graph: Arc<Graph>,
    weighted: bool,
    /// By node, its hops from the start.
    pub distances: Vec<u32>,
    /// By node, how many of its exits lead farther out.
    ways_out: Vec<u32>,
    /// By node. All false between samples.
    pub is_visited: Vec<bool>,
}

impl Search {
    pub fn new(graph: Arc<Graph>, weighted: bool) -> Self {
        let nodes = graph.node_count();
        Self {
            graph,
            weighted,
            distances: vec![UNREACHED; nodes],
            ways_out: vec![0; nodes],
            is_visited: vec![false; nodes],
        }
    }

    /// Where a walk can step.
    pub fn exits(&self, node: Node) -> impl Iterator<Item = Node> {
        self.graph.exits(node).filter(|exit| !self.weighted || exit.1 > 0.0).map(|exit| exit.0)
    }

    /// The nodes within reach of a sample of `length` nodes, the nearest first. It sets their distances.
    pub async fn breadth_first(&mut self, start: Node, length: usize, pace: &Pace) -> Vec<Node> {
        let (mut order, mut next) = (vec![start], 0);
        self.distances[start as usize] = 0;
        while let Some(&node) = order.get(next).filter(|&&node| self.distances[node as usize] < length as u32)
        {
            self.expand(node, &mut order);
            next += 1;
            pace.spend(2 * self.graph.arcs(node).len()).await;
        }
        order
    }

    /// Forgets the distances of the nodes that `breadth_first` reached, ready for another start.
    pub fn forget(&mut self, reached: &[Node]) {
        reached.iter().for_each(|&node| self.distances[node as usize] = UNREACHED);
    }

    #[inline(never)]
    fn expand(&mut self, node: Node, order: &mut Vec<Node>) {
        let (farther, mut ways_out) = (self.distances[node as usize] + 1, 0);
        for (other, _) in self.graph.exits(node).filter(|exit| !self.weighted || exit.1 > 0.0) {
            let distance = &mut self.distances[other as usize];
            if *distance == UNREACHED {
                *distance = farther;
                order.push(other);
            }
            ways_out += u32::from(*distance == farther);
        }
        self.ways_out[node as usize] = ways_out;
    }

    /// As in the paper, it heads away from the start: to the farthest new neighbour with the most ways out.
    pub async fn depth_first(&mut self, start: Node, length: usize, pace: &Pace) -> Vec<Node> {
        let (mut order, mut path) = (vec![start], vec![start]);
        self.is_visited[start as usize] = true;
        while let Some(&node) = path.last().filter(|_| order.len() < length) {
            let unvisited = self.exits(node).filter(|&other| !self.is_visited[other as usize]);
            match unvisited
                .max_by_key(|&other| (self.distances[other as usize], self.ways_out[other as usize]))
            {
                Some(next) => {
                    self.is_visited[next as usize] = true;
                    order.push(next);
                    path.push(next);
                }
                None => drop(path.pop()),
            }
            pace.spend(self.graph.arcs(node).len()).await;
        }
        order.iter().for_each(|&node| self.is_visited[node as usize] = false);
        order
    }
}
