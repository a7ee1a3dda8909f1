//! Where the walks from one node go: that node's neighbourhood, as node2vec samples it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{WalkList, WalkOptions, Walker};
use crate::graph::{Graph, Node};
use crate::job::{Job, Progress};
use crate::math::random::{Purpose, stream};
use crate::wasm::typed_array;

/// How many walks a snapshot keeps for drawing.
const SHOWN_WALKS: usize = 64;

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
pub struct VisitOptions {
    pub start: Node,
    /// `walksPerNode` of them begin at `start`.
    pub walks: WalkOptions,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct VisitCounts {
    pub walks: u32,
    /// By node, the steps that landed on it. Standing at the start is not a step.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub visits: Vec<u32>,
    /// The first of the walks that were counted.
    pub shown: WalkList,
}

/// One step is one walk.
pub struct Visits {
    walker: Walker,
    options: VisitOptions,
    counts: VisitCounts,
}

impl Visits {
    pub fn new(graph: Arc<Graph>, options: VisitOptions) -> Self {
        let counts =
            VisitCounts { walks: 0, visits: vec![0; graph.node_count()], shown: WalkList::default() };
        Self { walker: Walker::new(graph, options.walks.law), options, counts }
    }
}

impl Job for Visits {
    type Snapshot = VisitCounts;

    fn step(&mut self) {
        let VisitOptions { start, walks } = self.options;
        let item = u64::from(start) << 32 | u64::from(self.counts.walks);
        let mut walk = Vec::with_capacity(walks.walk_length as usize);
        self.walker.walk(
            start,
            walks.walk_length as usize,
            &mut stream(walks.seed, Purpose::Walk, item),
            &mut walk,
        );
        walk[1..].iter().for_each(|&node| self.counts.visits[node as usize] += 1);
        if self.counts.shown.ends.len() < SHOWN_WALKS {
            self.counts.shown.push_with(|nodes| nodes.extend(walk));
        }
        self.counts.walks += 1;
    }

    fn progress(&self) -> Progress {
        Progress::counted(self.counts.walks as usize, self.options.walks.walks_per_node as usize)
    }

    fn snapshot(&self) -> VisitCounts {
        self.counts.clone()
    }
}
