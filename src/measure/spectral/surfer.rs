//! PageRank's random surfer, whose shares of visits approach the exact scores. A hop takes O(1) time,
//! or O(log degree) with weights.

use std::sync::Arc;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Chain;
use crate::graph::{Graph, Node};
use crate::job::{Job, Progress};
use crate::math::alias::AliasTable;
use crate::math::random::{Purpose, Stream, stream};
use crate::measure::MeasureOptions;
use crate::walk::{Law, Walker};
use crate::wasm::typed_array;

/// These hops are a step each, and are kept for drawing.
const SHOWN_HOPS: u32 = 300;
/// After them a step adds a sixteenth to the hops so far, up to this many.
const LONGEST_STEP: u32 = 50_000;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct SurferOptions {
    pub options: MeasureOptions,
    pub hops: u32,
    pub seed: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Surf {
    /// So far. The first is the jump onto the graph, so the visits add up to this.
    pub hops: u32,
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub visits: Vec<u32>,
    /// Where the first hops landed.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub first: Vec<Node>,
    /// For each of those, 1 if it was a jump and 0 if it followed a link.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub jumped: Vec<u32>,
}

pub struct Surfer {
    walker: Walker,
    landings: AliasTable,
    damping: f64,
    random: Stream,
    at: Option<Node>,
    wanted_hops: u32,
    steps: u32,
    surf: Surf,
}

impl Surfer {
    pub fn new(graph: Arc<Graph>, SurferOptions { options, hops, seed }: SurferOptions) -> Self {
        let Chain { graph, teleport, damping, .. } = Chain::new(&graph, &options);
        Self {
            surf: Surf { visits: vec![0; graph.node_count()], ..Surf::default() },
            wanted_hops: if graph.node_count() == 0 { 0 } else { hops },
            walker: Walker::new(graph, Law { p: 1.0, q: 1.0, weighted: true }),
            landings: AliasTable::new(&teleport),
            damping,
            random: stream(seed, Purpose::Surfer, 0),
            at: None,
            steps: 0,
        }
    }

    fn hop(&mut self) {
        let follows = self.random.random::<f64>() < self.damping;
        let link =
            self.at.filter(|_| follows).and_then(|node| self.walker.step(None, node, &mut self.random));
        let node = link.unwrap_or_else(|| self.landings.pick(self.random.random()));
        self.at = Some(node);
        self.surf.visits[node as usize] += 1;
        self.surf.hops += 1;
        if self.surf.hops <= SHOWN_HOPS {
            self.surf.first.push(node);
            self.surf.jumped.push(link.is_none().into());
        }
    }
}

impl Job for Surfer {
    type Snapshot = Surf;

    fn step(&mut self) {
        let done = self.surf.hops;
        let hops = if done < SHOWN_HOPS { 1 } else { (done / 16).min(LONGEST_STEP) };
        (0..hops.min(self.wanted_hops - done)).for_each(|_| self.hop());
        self.steps += 1;
    }

    fn progress(&self) -> Progress {
        Progress {
            steps: self.steps,
            ..Progress::counted(self.surf.hops as usize, self.wanted_hops as usize)
        }
    }

    fn snapshot(&self) -> Surf {
        self.surf.clone()
    }
}
