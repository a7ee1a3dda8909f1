//! All shortest paths from one source: breadth first in O(n + m) time where every length is 1, and
//! otherwise by Dijkstra's algorithm (1959) in O(m log n).

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use radix_heap::RadixHeapMap;

use crate::graph::{Graph, Node};
use crate::math::count::Count;

/// Lengths that differ by less than this share are equal, so that 0.1 + 0.2 ties with 0.3.
pub const TIE: f64 = 1e-12;
const UNSEEN: u32 = u32::MAX;

/// Holds the latest search's result, and its memory for the next.
#[derive(Clone)]
pub struct Search {
    graph: Arc<Graph>,
    incoming: Arc<Graph>,
    /// By node, a number that grows along every shortest path: its hops, or its place in `order`.
    ranks: Vec<u32>,
    distances: Vec<f64>,
    order: Prefix<Node>,
    arcs: Prefix<(Node, Node)>,
    /// For Dijkstra, the length of the path that ends with each of `arcs`.
    arrivals: Vec<f64>,
    queue: RadixHeapMap<Reverse<u64>, Node>,
    /// The nodes that a bottom-up level has yet to find.
    unseen: Vec<Node>,
}

/// A list that is added to without a branch: an item is always written, and counted only if it is kept.
#[derive(Clone)]
struct Prefix<T> {
    items: Vec<T>,
    length: usize,
}

impl Search {
    pub fn new(graph: &Arc<Graph>) -> Self {
        let nodes = graph.node_count();
        Self {
            graph: graph.clone(),
            incoming: graph.reversed(),
            ranks: vec![UNSEEN; nodes],
            distances: vec![f64::INFINITY; nodes],
            order: Prefix { items: vec![0; nodes + 1], length: 0 },
            arcs: Prefix { items: vec![(0, 0); graph.arc_count() + 1], length: 0 },
            arrivals: vec![0.0; if graph.is_weighted() { graph.arc_count() + 1 } else { 0 }],
            queue: RadixHeapMap::new(),
            unseen: Vec::new(),
        }
    }

    /// The nodes that the source reaches, from the source outwards.
    pub fn order(&self) -> &[Node] {
        &self.order.items[..self.order.length]
    }

    /// By node. Infinite where the source doesn't reach.
    pub fn distances(&self) -> &[f64] {
        &self.distances
    }

    /// Every arc on a shortest path. The arcs into a node come before the arcs out of it.
    pub fn arcs(&self) -> &[(Node, Node)] {
        &self.arcs.items[..self.arcs.length]
    }

    /// For each node that was reached, counts the shortest paths to it that begin at or pass `start`,
    /// taking `arrivals` as the number that get to `start`.
    #[inline(never)]
    pub fn count_paths(&self, start: Node, arrivals: Count, counts: &mut [Count]) {
        self.order().iter().for_each(|&node| counts[node as usize] = Count::ZERO);
        counts[start as usize] = arrivals;
        for &(from, to) in self.arcs() {
            let paths = counts[from as usize];
            counts[to as usize] += paths;
        }
    }

    /// Returns the work that it took.
    pub fn run(&mut self, source: Node) -> usize {
        for &node in &self.order.items[..self.order.length] {
            (self.ranks[node as usize], self.distances[node as usize]) = (UNSEEN, f64::INFINITY);
        }
        (self.order.length, self.arcs.length) = (0, 0);
        if self.graph.is_weighted() { self.dijkstra(source) } else { self.breadth_first(source) }
    }

    #[inline(never)]
    fn dijkstra(&mut self, source: Node) -> usize {
        let Self { graph, ranks, distances, order, arcs, arrivals, queue, .. } = self;
        let (ranks, distances, arrivals) = (&mut ranks[..], &mut distances[..], &mut arrivals[..]);
        // The bits of numbers that aren't negative sort as the numbers do.
        queue.clear();
        queue.push(Reverse(0), source);
        let (found, mut kept, mut work) = (&mut arcs.items[..], 0, 0);
        distances[source as usize] = 0.0;
        while let Some((_, node)) = queue.pop() {
            if ranks[node as usize] != UNSEEN {
                continue;
            }
            ranks[node as usize] = order.length as u32;
            order.push_if(true, node);
            let (own, first) = (distances[node as usize], kept);
            for (&next, length) in graph.neighbours(node).iter().zip(graph.weights(node)) {
                (found[kept], arrivals[kept]) = ((node, next), own + length);
                kept += usize::from(own + length <= distances[next as usize] * (1.0 + TIE));
            }
            for (&(_, next), &distance) in found[first..kept].iter().zip(&arrivals[first..kept]) {
                if distance < distances[next as usize] {
                    distances[next as usize] = distance;
                    queue.push(Reverse(distance.to_bits()), next);
                }
            }
            work += 32 + graph.arcs(node).len();
        }

        // Some of those arcs were bettered later.
        for (at, &distance) in arrivals[..kept].iter().enumerate() {
            let (node, next) = arcs.items[at];
            let is_tight = distance <= distances[next as usize] * (1.0 + TIE);
            arcs.push_if(is_tight & (ranks[node as usize] < ranks[next as usize]), (node, next));
        }
        work
    }

    /// Each level is found from whichever side has fewer arcs to look at (Beamer et al., 2012).
    fn breadth_first(&mut self, source: Node) -> usize {
        self.ranks[source as usize] = 0;
        self.order.push_if(true, source);
        self.unseen.clear();
        let (mut level, mut hops, mut work) = (0..1, 0, 0);
        let mut bottom_up_work = self.graph.arc_count() + 4 * self.graph.node_count();
        while !level.is_empty() {
            let mut top_down_work = 0;
            for &node in &self.order.items[level.clone()] {
                self.distances[node as usize] = f64::from(hops);
                top_down_work += self.graph.arcs(node).len() + 4;
                bottom_up_work -= self.incoming.arcs(node).len() + 4;
            }
            hops += 1;
            if top_down_work <= bottom_up_work {
                self.top_down(level.clone(), hops);
            } else {
                self.bottom_up(hops);
            }
            work += top_down_work;
            level = level.end..self.order.length;
        }
        work
    }

    #[inline(never)]
    fn top_down(&mut self, level: Range<usize>, hops: u32) {
        let (ranks, order, arcs) = (&mut self.ranks[..], &mut self.order.items[..], &mut self.arcs.items[..]);
        let (mut found, mut kept) = (self.order.length, self.arcs.length);
        for at in level {
            let (node, first) = (order[at], kept);
            for &next in self.graph.neighbours(node) {
                arcs[kept] = (node, next);
                kept += usize::from(ranks[next as usize] >= hops);
            }
            for &(_, next) in &arcs[first..kept] {
                order[found] = next;
                found += usize::from(ranks[next as usize] == UNSEEN);
                ranks[next as usize] = hops;
            }
        }
        (self.order.length, self.arcs.length) = (found, kept);
    }

    #[inline(never)]
    fn bottom_up(&mut self, hops: u32) {
        if self.unseen.is_empty() {
            self.unseen.extend(self.graph.nodes());
        }
        let (ranks, arcs) = (&mut self.ranks[..], &mut self.arcs.items[..]);
        self.unseen.retain(|&node| ranks[node as usize] == UNSEEN);
        let mut kept = self.arcs.length;
        for &node in &self.unseen {
            let first = kept;
            for &previous in self.incoming.neighbours(node) {
                arcs[kept] = (previous, node);
                kept += usize::from(ranks[previous as usize] == hops - 1);
            }
            self.order.push_if(kept > first, node);
            ranks[node as usize] = if kept > first { hops } else { UNSEEN };
        }
        self.arcs.length = kept;
    }
}

impl<T> Prefix<T> {
    #[inline]
    fn push_if(&mut self, keep: bool, item: T) {
        self.items[self.length] = item;
        self.length += usize::from(keep);
    }
}
