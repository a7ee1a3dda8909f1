//! Graphs made from other graphs.

use std::sync::Arc;

use super::{EdgeList, Graph, Node};

/// A source, a target and a weight.
pub type Edge = (Node, Node, f64);

impl Graph {
    /// The edges must be distinct. If they all weigh 1, the graph is unweighted.
    pub fn from_edges(nodes: usize, directed: bool, edges: &[Edge]) -> Self {
        let mut list =
            EdgeList::unweighted(nodes as u32, directed, edges.iter().map(|edge| (edge.0, edge.1)));
        if edges.iter().any(|edge| edge.2 != 1.0) {
            list.weights = edges.iter().map(|edge| edge.2).collect();
        }
        Self::new(&list)
    }

    /// Every edge. An undirected one stands once.
    pub fn edges(&self) -> Vec<Edge> {
        let mut edges = Vec::new();
        for source in self.nodes() {
            let exits = self.exits(source).filter(|exit| self.is_directed() || source <= exit.0);
            edges.extend(exits.map(|(target, weight)| (source, target, weight)));
        }
        edges
    }

    /// The graph with every arc turned round, whose neighbours are this one's in-neighbours.
    #[inline(never)]
    pub fn reversed(self: &Arc<Self>) -> Arc<Self> {
        if !self.is_directed() {
            return self.clone();
        }
        let mut edges = self.edges();
        edges.iter_mut().for_each(|edge| *edge = (edge.1, edge.0, edge.2));
        Arc::new(Self::from_edges(self.node_count(), true, &edges))
    }

    /// By node, the other nodes that it shares an edge with in either direction, in increasing order.
    pub fn plain_neighbours(&self) -> Vec<Vec<Node>> {
        let mut lists: Vec<Vec<Node>> = self.nodes().map(|node| self.neighbours(node).to_vec()).collect();
        if self.is_directed() {
            // Once every arc stands both ways, turning them all round sorts each list.
            for source in self.nodes() {
                self.neighbours(source).iter().for_each(|&target| lists[target as usize].push(source));
            }
            for (list, node) in
                std::mem::replace(&mut lists, vec![Vec::new(); self.node_count()]).iter().zip(0..)
            {
                list.iter().for_each(|&other| lists[other as usize].push(node));
            }
        }
        for (list, node) in lists.iter_mut().zip(0..) {
            list.dedup();
            list.retain(|&other| other != node);
        }
        lists
    }

    /// By node, the total weight of its outgoing arcs.
    pub fn out_weights(&self) -> Vec<f64> {
        if !self.is_weighted() {
            return self.nodes().map(|node| self.arcs(node).len() as f64).collect();
        }
        self.nodes().map(|node| self.exits(node).fold(0.0, |sum, exit| sum + exit.1)).collect()
    }
}
