use std::hint::select_unpredictable;
use std::ops::Range;
use std::sync::Arc;

use super::{EdgeList, Node};

/// Sorted adjacency arrays. An undirected edge is an arc each way, and a self-loop is one arc.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    directed: bool,
    /// Node v's arcs are `offsets[v]..offsets[v + 1]`.
    offsets: Vec<u32>,
    targets: Vec<Node>,
    /// By arc. Empty when the graph is unweighted.
    weights: Vec<f64>,
}

impl Graph {
    /// Takes O(n + m log d) time, for a largest degree d.
    pub fn new(edges: &EdgeList) -> Self {
        let arcs = edges.pairs().zip(0u32..).flat_map(|((source, target), edge)| {
            let back = (!edges.directed && source != target).then_some((target, source, edge));
            std::iter::once((source, target, edge)).chain(back)
        });

        let offsets = offsets_of(edges.nodes as usize, arcs.clone().map(|(source, ..)| source));
        let mut free = offsets.clone();
        let mut sorted = vec![(0, 0); offsets[edges.nodes as usize] as usize];
        arcs.for_each(|(source, target, edge)| {
            sorted[free[source as usize] as usize] = (target, edge);
            free[source as usize] += 1;
        });
        for range in offsets.windows(2) {
            sorted[range[0] as usize..range[1] as usize].sort_unstable_by_key(|arc| arc.0);
        }

        Self {
            directed: edges.directed,
            offsets,
            targets: sorted.iter().map(|arc| arc.0).collect(),
            weights: sorted.iter().filter_map(|arc| edges.weights.get(arc.1 as usize).copied()).collect(),
        }
    }

    /// From each node's exits, in increasing order. If they all weigh 1, the graph is unweighted.
    pub fn from_rows(directed: bool, rows: impl Iterator<Item = impl Iterator<Item = (Node, f64)>>) -> Self {
        let (mut offsets, mut targets, mut weights) = (vec![0], Vec::new(), Vec::new());
        for row in rows {
            for (target, weight) in row {
                if weight != 1.0 || !weights.is_empty() {
                    weights.resize(targets.len(), 1.0);
                    weights.push(weight);
                }
                targets.push(target);
            }
            offsets.push(targets.len() as u32);
        }
        Self { directed, offsets, targets, weights }
    }

    /// The graph with every arc turned round, whose neighbours are this one's in-neighbours.
    #[inline(never)]
    pub fn reversed(self: &Arc<Self>) -> Arc<Self> {
        if !self.directed {
            return self.clone();
        }
        let offsets = offsets_of(self.node_count(), self.targets.iter().copied());
        let mut free = offsets.clone();
        let (mut targets, mut weights) = (self.targets.clone(), self.weights.clone());
        for source in self.nodes() {
            for (target, weight) in self.exits(source) {
                let arc = free[target as usize] as usize;
                free[target as usize] += 1;
                targets[arc] = source;
                weights.get_mut(arc).into_iter().for_each(|place| *place = weight);
            }
        }
        Arc::new(Self { directed: true, offsets, targets, weights })
    }

    pub fn node_count(&self) -> usize {
        self.offsets.len() - 1
    }

    pub fn arc_count(&self) -> usize {
        self.targets.len()
    }

    pub fn nodes(&self) -> Range<Node> {
        0..self.node_count() as Node
    }

    pub fn is_directed(&self) -> bool {
        self.directed
    }

    pub fn is_weighted(&self) -> bool {
        !self.weights.is_empty()
    }

    /// The positions of a node's outgoing arcs, for arrays that hold a value for each arc.
    #[inline]
    pub fn arcs(&self, node: Node) -> Range<usize> {
        self.offsets[node as usize] as usize..self.offsets[node as usize + 1] as usize
    }

    /// The nodes that `node` points to, in increasing order.
    #[inline]
    pub fn neighbours(&self, node: Node) -> &[Node] {
        &self.targets[self.arcs(node)]
    }

    #[inline]
    pub fn target(&self, arc: usize) -> Node {
        self.targets[arc]
    }

    #[inline]
    pub fn weight(&self, arc: usize) -> f64 {
        self.weights.get(arc).copied().unwrap_or(1.0)
    }

    /// The weights of a node's arcs, in a weighted graph.
    #[inline]
    pub fn weights(&self, node: Node) -> &[f64] {
        &self.weights[self.arcs(node)]
    }

    /// The nodes that `node` points to, each with the arc's weight.
    #[inline]
    pub fn exits(&self, node: Node) -> impl Iterator<Item = (Node, f64)> + '_ {
        self.neighbours(node).iter().zip(self.arcs(node)).map(|(&target, arc)| (target, self.weight(arc)))
    }

    #[inline]
    pub fn has_edge(&self, source: Node, target: Node) -> bool {
        let (list, node) = self.place_of_edge(source, target);
        list.binary_search(&node).is_ok()
    }

    /// The shortest sorted list that would show this edge, and the node to look for in it.
    #[inline]
    pub fn place_of_edge(&self, source: Node, target: Node) -> (&[Node], Node) {
        let (forward, backward) = (self.neighbours(source), self.neighbours(target));
        let is_turned = !self.directed & (backward.len() < forward.len());
        select_unpredictable(is_turned, (backward, source), (forward, target))
    }

    /// The edges without their direction. Two opposite arcs become one edge, and their weights add up.
    pub fn undirected(&self) -> EdgeList {
        let mut edges = EdgeList::unweighted(self.node_count() as u32, false, []);
        for source in self.nodes() {
            for (&target, arc) in self.neighbours(source).iter().zip(self.arcs(source)) {
                let back = self.arc(target, source).filter(|_| source != target);
                if back.is_some() && source > target {
                    continue;
                }
                edges.sources.push(source);
                edges.targets.push(target);
                let extra = back.filter(|_| self.directed).map_or(0.0, |back| self.weight(back));
                edges.weights.extend(self.is_weighted().then(|| (self.weight(arc) + extra).min(f64::MAX)));
            }
        }
        edges
    }

    /// The position of this arc, if there is one.
    pub fn arc(&self, source: Node, target: Node) -> Option<usize> {
        self.neighbours(source).binary_search(&target).ok().map(|at| self.arcs(source).start + at)
    }

    /// The edge ends at each node: in plus out, with a self-loop counting twice.
    pub fn degrees(&self) -> Vec<u32> {
        let mut degrees = vec![0; self.node_count()];
        for source in self.nodes() {
            for &target in self.neighbours(source) {
                degrees[source as usize] += 1;
                degrees[target as usize] += u32::from(self.directed || source == target);
            }
        }
        degrees
    }
}

/// Where each node's arcs begin, given every arc's source.
pub(super) fn offsets_of(nodes: usize, sources: impl Iterator<Item = Node>) -> Vec<u32> {
    let mut offsets = vec![0; nodes + 1];
    sources.for_each(|source| offsets[source as usize + 1] += 1);
    (0..nodes).for_each(|node| offsets[node + 1] += offsets[node]);
    offsets
}
