use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::{IndexMap, IndexSet};

use super::adjacency::offsets_of;
use super::{EdgeList, NamedGraph, Node, NodeData};

/// Collects nodes and edges as a file lists them, and merges the repeats, in linear time.
///
/// ```
/// let mut builder = walkscope::graph::GraphBuilder::default();
/// let (a, b) = (builder.add_node("a"), builder.add_node("b"));
/// builder.add_edge(a, b, Some(2.0));
/// builder.add_edge(b, a, Some(3.0));
/// assert_eq!(builder.build(false).unwrap().edges.weights, [5.0]);
/// ```
#[derive(Default)]
pub struct GraphBuilder {
    ids: IndexSet<String, RandomState>,
    /// Those of up to seven bytes again, as numbers, which are found with fewer reads from memory.
    short_ids: HashMap<u64, Node>,
    edges: Vec<(Node, Node, f64)>,
    weighted: bool,
}

pub struct Merged {
    pub graph: NamedGraph,
    /// For each of its edges, the first added edge that it stands for.
    pub origins: Vec<u32>,
    /// The edges that were left out as mirrors of others.
    pub mirrors: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum WeightError {
    #[error("A weight is negative or not a finite number. Correct it, or ignore weights.")]
    Invalid,
    #[error("The weights are too large to add up. Scale them down, or ignore weights.")]
    Overflow,
}

impl GraphBuilder {
    /// The node with this id. Nodes are numbered in order of first appearance.
    pub fn add_node(&mut self, id: &str) -> Node {
        let mut look_up =
            || self.ids.get_index_of(id).unwrap_or_else(|| self.ids.insert_full(id.to_owned()).0) as Node;
        if id.len() > 7 {
            return look_up();
        }
        let number = id.bytes().fold(1, |number, byte| number << 8 | u64::from(byte));
        *self.short_ids.entry(number).or_insert_with(look_up)
    }

    /// Joins two nodes from [`Self::add_node`]. Once any edge has a weight, those without count as 1.
    pub fn add_edge(&mut self, source: Node, target: Node, weight: Option<f64>) {
        self.weighted |= weight.is_some();
        // Adding zero turns -0 into 0, so that equal weights have equal bits.
        self.edges.push((source, target, weight.unwrap_or(1.0) + 0.0));
    }

    pub fn find(&self, id: &str) -> Option<Node> {
        self.ids.get_index_of(id).map(|node| node as Node)
    }

    pub fn node_count(&self) -> usize {
        self.ids.len()
    }

    /// The edges added so far, repeats included. They are numbered in that order.
    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub fn pairs(&self) -> impl Iterator<Item = [Node; 2]> {
        self.edges.iter().map(|edge| [edge.0, edge.1])
    }

    pub fn ends(&self, edge: usize) -> [&str; 2] {
        [self.edges[edge].0, self.edges[edge].1].map(|node| &*self.ids[node as usize])
    }

    pub fn set_weight(&mut self, edge: usize, weight: f64) {
        self.weighted = true;
        self.edges[edge].2 = weight + 0.0;
    }

    /// Adds an edge's opposite, unless it is a self-loop. Says whether it did.
    pub fn add_reverse(&mut self, edge: usize) -> bool {
        let (source, target, weight) = self.edges[edge];
        self.edges.extend((source != target).then_some((target, source, weight)));
        source != target
    }

    /// Edges keep the order of their first appearance.
    pub fn build(self, directed: bool) -> Result<NamedGraph, WeightError> {
        self.merge(directed).map(|merged| merged.graph)
    }

    /// Builds the graph, and says what became of the edges.
    pub fn merge(self, directed: bool) -> Result<Merged, WeightError> {
        if !self.edges.iter().all(|edge| edge.2.is_finite() && edge.2 >= 0.0) {
            return Err(WeightError::Invalid);
        }
        let mut notes = Vec::new();
        let is_mirror = if self.weighted && !directed { self.mirrors() } else { Vec::new() };
        let mirrors = is_mirror.iter().filter(|&&is_mirror| is_mirror).count();
        if mirrors > 0 {
            let mirrors = counted(mirrors, "mirrored edge");
            notes.push(format!("Every edge is listed both ways with equal weight, so left out {mirrors}."));
        }

        let (edges, origins) = self.distinct(directed, &is_mirror);
        // Algorithms sum the weights of many arcs, and an undirected edge is two arcs.
        if !(2.0 * edges.weights.iter().sum::<f64>()).is_finite() {
            return Err(WeightError::Overflow);
        }
        let repeats = self.edges.len() - mirrors - edges.sources.len();
        if repeats > 0 {
            let how = if self.weighted { ", adding up the weights" } else { "" };
            notes.push(format!("Merged {}{how}.", counted(repeats, "repeated edge")));
        }
        notes.extend(oddities(&edges));
        let ids = self.ids.into_iter().collect();
        let graph = NamedGraph { ids, edges, data: NodeData::default(), edge_columns: Vec::new(), notes };
        Ok(Merged { graph, origins, mirrors })
    }

    /// If every edge is mirrored with equal weight, marks the later of each pair. Otherwise it is empty.
    fn mirrors(&self) -> Vec<bool> {
        let upward = self.edges.iter().filter(|edge| edge.0 < edge.1).count();
        if upward == 0 || upward != self.edges.iter().filter(|edge| edge.0 > edge.1).count() {
            return Vec::new();
        }
        // For each pair and weight: the edges listed upward less those listed downward.
        let mut balances = IndexMap::with_capacity_and_hasher(upward, RandomState::default());
        let mut is_mirror = Vec::with_capacity(self.edges.len());
        for &(source, target, weight) in &self.edges {
            let key = (source.min(target), source.max(target), weight.to_bits());
            let balance: &mut i32 = balances.entry(key).or_default();
            let step = if source < target || (source == target && *balance == 0) { 1 } else { -1 };
            is_mirror.push(*balance * step < 0);
            *balance += step;
        }
        let unmatched = || balances.iter().filter(|(_, balance)| **balance != 0);
        if unmatched().any(|(key, _)| key.0 != key.1) {
            return Vec::new();
        }
        // A self-loop is its own mirror, so such a file lists either all of them twice or none.
        let loops_doubled = unmatched().next().is_none();
        for (is_mirror, edge) in is_mirror.iter_mut().zip(&self.edges) {
            *is_mirror &= edge.0 != edge.1 || loops_doubled;
        }
        is_mirror
    }

    /// By edge, the first that joins the same pair. Taking them node by node is quicker than hashing the pairs.
    fn first_listings(&self, directed: bool) -> Vec<u32> {
        let pairs = self.edges.iter().map(|&(a, b, _)| if directed || a < b { (a, b) } else { (b, a) });
        let offsets = offsets_of(self.ids.len(), pairs.clone().map(|pair| pair.0));
        let (mut free, mut grouped) = (offsets.clone(), vec![(0, 0); self.edges.len()]);
        for ((source, target), edge) in pairs.zip(0..) {
            grouped[free[source as usize] as usize] = (target, edge);
            free[source as usize] += 1;
        }

        let mut firsts = Vec::from_iter(0..self.edges.len() as u32);
        // By target, the latest source that had an edge to it, and the first such edge.
        let mut seen = vec![(Node::MAX, 0); self.ids.len()];
        for (span, source) in offsets.windows(2).zip(0..) {
            for &(target, edge) in &grouped[span[0] as usize..span[1] as usize] {
                match &mut seen[target as usize] {
                    (latest, first) if *latest == source => firsts[edge as usize] = *first,
                    other => *other = (source, edge),
                }
            }
        }
        firsts
    }

    fn distinct(&self, directed: bool, is_mirror: &[bool]) -> (EdgeList, Vec<u32>) {
        let mut origins = Vec::with_capacity(self.edges.len());
        let mut merged = EdgeList::unweighted(self.ids.len() as u32, directed, []);
        // A first listing's entry becomes its place in the merged list.
        let mut places = self.first_listings(directed);
        for (origin, &(source, target, weight)) in self.edges.iter().enumerate() {
            let first = places[origin] as usize;
            if first == origin {
                places[origin] = origins.len() as u32;
                origins.push(origin as u32);
                merged.sources.push(source);
                merged.targets.push(target);
                merged.weights.push(weight);
            } else if self.weighted && is_mirror.get(origin) != Some(&true) {
                merged.weights[places[first] as usize] += weight;
            }
        }
        if merged.weights.iter().all(|&weight| weight == 1.0) {
            merged.weights = Vec::new();
        }
        (merged, origins)
    }
}

/// Notes on what was kept but may surprise.
fn oddities(edges: &EdgeList) -> impl Iterator<Item = String> {
    let mut isolated = vec![true; edges.nodes as usize];
    edges.sources.iter().chain(&edges.targets).for_each(|&node| isolated[node as usize] = false);
    [
        (edges.pairs().filter(|(source, target)| source == target).count(), "self-loop", ""),
        (edges.weights.iter().filter(|&&w| w == 0.0).count(), "edge", " of weight 0, which walks never take"),
        (isolated.iter().filter(|&&alone| alone).count(), "node", " without edges"),
    ]
    .into_iter()
    .filter(|&(count, ..)| count > 0)
    .map(|(count, noun, detail)| format!("Kept {}{detail}.", counted(count, noun)))
}

/// "1 edge", "2 edges".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
