//! The distances into every node, summed up as they are found, in O(n + m) memory.
//!
//! Hops are counted from 256 sources at once, with a bit for each (Then et al., "The more the
//! merrier", 2014). That is O(nm) time at worst, but the sources share most of it in a small world.

use std::sync::Arc;

use wide::u64x4;

use super::Search;
use crate::graph::{Graph, Node};
use crate::paced::Pace;

/// A set of the batch's sources.
type Sources = u64x4;
const BATCH: usize = 256;

/// About the other nodes that can reach a node.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    pub count: u32,
    pub total_distance: f64,
    pub farthest: f64,
}

impl Reach {
    #[inline]
    fn add(&mut self, count: u32, distance: f64) {
        self.count += count;
        self.total_distance += f64::from(count) * distance;
        self.farthest = if distance > self.farthest { distance } else { self.farthest };
    }

    pub fn is_complete(reaches: &[Self]) -> bool {
        reaches.iter().all(|reach| reach.count as usize + 1 == reaches.len())
    }
}

pub async fn reaches(graph: &Arc<Graph>, pace: &Pace) -> Vec<Reach> {
    let nodes = graph.node_count();
    let mut reaches = vec![Reach::default(); nodes];
    if graph.is_weighted() {
        let mut search = Search::new(graph);
        for source in graph.nodes() {
            let work = search.run(source);
            for &node in &search.order()[1..] {
                reaches[node as usize].add(1, search.distances()[node as usize]);
            }
            pace.report(f64::from(source) / nodes as f64);
            pace.spend(work).await;
        }
    } else {
        for first in graph.nodes().step_by(BATCH) {
            let mut wave = Wave::new(graph, first);
            pace.report(f64::from(first) / nodes as f64);
            pace.spend(nodes).await;
            while !wave.front.is_empty() {
                pace.spend(wave.spread(graph, &mut reaches)).await;
            }
        }
    }
    reaches
}

/// A batch of breadth-first searches, all at the same depth.
struct Wave {
    hops: f64,
    /// The nodes that some searches have just found, each with those searches.
    front: Vec<(Node, Sources)>,
    /// By node, the searches that have found it, and those that are arriving now.
    seen: Vec<Sources>,
    arriving: Vec<Sources>,
    /// Room for the nodes at which any are arriving.
    touched: Vec<Node>,
    is_touched: Vec<bool>,
}

impl Wave {
    fn new(graph: &Graph, first: Node) -> Self {
        let nodes = graph.node_count();
        let (mut front, mut seen) = (Vec::new(), vec![Sources::ZERO; nodes]);
        for (bit, source) in (first..nodes as Node).take(BATCH).enumerate() {
            let mut words = [0; 4];
            words[bit / 64] = 1 << (bit % 64);
            seen[source as usize] = words.into();
            front.push((source, words.into()));
        }
        let arriving = vec![Sources::ZERO; nodes];
        Self { hops: 0.0, front, seen, arriving, touched: vec![0; nodes + 1], is_touched: vec![false; nodes] }
    }

    /// Takes every search one hop further. Returns the work that it took.
    #[inline(never)]
    fn spread(&mut self, graph: &Graph, reaches: &mut [Reach]) -> usize {
        let (arriving, touched, is_touched) =
            (&mut self.arriving[..], &mut self.touched[..], &mut self.is_touched[..]);
        let (mut count, mut work) = (0, 0);
        for (node, sources) in self.front.drain(..) {
            for &next in graph.neighbours(node) {
                arriving[next as usize] |= sources;
                touched[count] = next;
                count += usize::from(!std::mem::replace(&mut is_touched[next as usize], true));
            }
            work += 8 + 2 * graph.arcs(node).len();
        }

        self.hops += 1.0;
        for &node in &touched[..count] {
            let at = node as usize;
            let fresh = std::mem::take(&mut arriving[at]) & !self.seen[at];
            let found: u32 = fresh.to_array().iter().map(|word| word.count_ones()).sum();
            is_touched[at] = false;
            if found > 0 {
                self.seen[at] |= fresh;
                self.front.push((node, fresh));
                reaches[at].add(found, self.hops);
            }
        }
        work
    }
}
