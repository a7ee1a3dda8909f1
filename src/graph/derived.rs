//! Graphs made from other graphs.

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

    /// Every arc. An undirected edge stands both ways.
    pub fn all_arcs(&self) -> Vec<Edge> {
        let mut arcs = Vec::with_capacity(self.arc_count());
        for source in self.nodes() {
            arcs.extend(self.exits(source).map(|(target, weight)| (source, target, weight)));
        }
        arcs
    }

    /// Every edge. An undirected one stands once.
    pub fn edges(&self) -> Vec<Edge> {
        let mut edges = self.all_arcs();
        edges.retain(|&(source, target, _)| self.is_directed() || source <= target);
        edges
    }

    /// The graph with each weight changed, or its arc left out.
    #[inline(never)]
    pub fn reweighted(&self, change: &dyn Fn(f64) -> Option<f64>) -> Self {
        let row = |node| self.exits(node).filter_map(|(target, weight)| Some((target, change(weight)?)));
        Self::from_rows(self.is_directed(), self.nodes().map(row))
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
