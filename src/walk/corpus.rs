//! The walks that training reads. They are streamed: walk i depends on the seed and i alone.

use std::sync::Arc;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Law, Walker};
use crate::graph::{Graph, Node};
use crate::job::{Job, Progress};
use crate::math::random::{Purpose, stream};
use crate::threads;
use crate::wasm::typed_array;

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WalkOptions {
    pub law: Law,
    /// The paper's r.
    pub walks_per_node: u32,
    /// The paper's l, in nodes. At least 1.
    pub walk_length: u32,
    pub seed: u32,
}

/// r passes over the nodes, each in a fresh order, with one walk from every node.
#[derive(Clone)]
pub struct Corpus {
    walker: Arc<Walker>,
    options: WalkOptions,
    /// The nodes that walks start from, in order.
    roots: Arc<[Node]>,
    /// The pass that `starts` is shuffled for.
    pass: Option<u64>,
    starts: Vec<Node>,
}

impl Corpus {
    pub fn new(graph: Arc<Graph>, options: WalkOptions) -> Self {
        let starts = graph.nodes().collect();
        Self::starting_at(starts, graph, options)
    }

    /// Walks from these nodes alone.
    pub fn starting_at(starts: Vec<Node>, graph: Arc<Graph>, options: WalkOptions) -> Self {
        let walker = Arc::new(Walker::new(graph, options.law));
        Self { walker, options, roots: starts.as_slice().into(), pass: None, starts }
    }

    pub fn walk_count(&self) -> u64 {
        self.starts.len() as u64 * u64::from(self.options.walks_per_node)
    }

    /// How many walks make one step of a job.
    pub fn walks_per_step(&self) -> u64 {
        8 * self.walks_per_piece() as u64
    }

    /// How many are taken abreast.
    pub fn walks_per_piece(&self) -> usize {
        4096_u32.div_ceil(self.options.walk_length) as usize
    }

    /// These walks, in several lists.
    pub fn walks(&mut self, indices: impl Iterator<Item = u64>) -> Vec<WalkList> {
        let WalkOptions { seed, walk_length, .. } = self.options;
        let starts: Vec<_> = indices.map(|index| (self.start_of(index), index)).collect();
        threads::map(starts.chunks(self.walks_per_piece()), |piece| {
            let starts = piece.iter().map(|&(start, index)| (start, stream(seed, Purpose::Walk, index)));
            self.walker.walk_abreast(starts, walk_length as usize)
        })
    }

    /// These walks once more.
    pub fn replay(&self, indices: impl Iterator<Item = u64>) -> WalkList {
        let mut list = WalkList::default();
        self.clone().walks(indices).iter().for_each(|piece| list.append(piece));
        list
    }

    fn start_of(&mut self, index: u64) -> Node {
        let node_count = self.starts.len() as u64;
        let pass = index / node_count;
        if self.pass.replace(pass) != Some(pass) {
            self.starts.copy_from_slice(&self.roots);
            self.starts.shuffle(&mut stream(self.options.seed, Purpose::StartOrder, pass));
        }
        self.starts[(index % node_count) as usize]
    }
}

/// Walks laid end to end.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct WalkList {
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub nodes: Vec<Node>,
    /// Where each walk ends in `nodes`.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub ends: Vec<u32>,
}

impl WalkList {
    /// Adds the walk that `append` writes.
    pub fn push_with(&mut self, append: impl FnOnce(&mut Vec<Node>)) {
        append(&mut self.nodes);
        self.ends.push(self.nodes.len() as u32);
    }

    pub fn append(&mut self, other: &Self) {
        self.ends.extend(other.ends.iter().map(|end| self.nodes.len() as u32 + end));
        self.nodes.extend(&other.nodes);
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Node]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.nodes[start as usize..end as usize])
    }
}

/// The job that collects a whole corpus.
pub struct Walks {
    corpus: Corpus,
    /// Shared with snapshots, as a copy takes a good part of the time that the walks do.
    list: Arc<WalkList>,
}

impl Walks {
    pub fn new(graph: Arc<Graph>, options: WalkOptions) -> Self {
        Self { corpus: Corpus::new(graph, options), list: Arc::default() }
    }
}

impl Job for Walks {
    type Snapshot = Arc<WalkList>;

    fn step(&mut self) {
        let first = self.list.ends.len() as u64;
        let end = self.corpus.walk_count().min(first + self.corpus.walks_per_step());
        let list = Arc::make_mut(&mut self.list);
        self.corpus.walks(first..end).iter().for_each(|piece| list.append(piece));
        if first == 0 {
            // The first walks tell how long all will be, which spares copying the list as it grows.
            let steps = self.corpus.walk_count() / end;
            list.nodes.reserve_exact(list.nodes.len().saturating_mul(steps as usize));
        }
    }

    fn progress(&self) -> Progress {
        let steps = |walks: u64| walks.div_ceil(self.corpus.walks_per_step()) as usize;
        Progress::counted(steps(self.list.ends.len() as u64), steps(self.corpus.walk_count()))
    }

    fn snapshot(&self) -> Arc<WalkList> {
        self.list.clone()
    }
}
