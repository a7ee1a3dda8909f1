//! Skip-gram over walks: Algorithms 1 and 2 of DeepWalk (Perozzi et al., 2014), and Algorithm 1 of
//! node2vec (Grover and Leskovec, 2016), with word2vec's details as gensim defines them.
//!
//! ```text
//! for each walk:
//!     for each centre u of the walk:
//!         for each context v in its window:
//!             make v likelier given u, by one step of gradient descent
//! ```
//!
//! A step of the job is one update: the next window of each of several walks, all computed from the
//! same vectors. Time is O(n r l w d) times the terms of a pair, and memory is O(n d + m).

use std::sync::Arc;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::census::Census;
use super::loss::{LossCurve, LossLog};
use super::objective::{Objective, ObjectiveOptions};
use super::sentence::{Sentence, Window};
use super::trace::Update;
use crate::graph::{Graph, Node};
use crate::job::{Job, Phase, Progress};
use crate::math::random::{Purpose, stream};
use crate::math::table::Table;
use crate::math::tile::Tile;
use crate::walk::{Corpus, WalkList, WalkOptions};
use crate::wasm::typed_array;

/// The rate falls linearly to this share of where it started, as in gensim.
const FINAL_RATE_SHARE: f64 = 0.004;

/// Scores saturate the sigmoid long before a vector's entries get this large.
const LARGEST_SOUND_VALUE: f32 = 100.0;

/// This many tiles of a batch use the same negatives, whose rows then stay in the processor's cache.
const SHARING_TILES: usize = 4;

/// The loss is measured on about this many of a run's walks.
const MEASURED_WALKS: u64 = 5000;

/// How many walks a snapshot keeps for drawing.
const SHOWN_WALKS: u64 = 64;

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EmbedOptions {
    pub walks: WalkOptions,
    pub objective: ObjectiveOptions,
    /// The papers' d. At least 1.
    pub dimensions: u32,
    /// The papers' w or k. At least 1.
    pub window: u32,
    /// How often the same walks are read.
    pub epochs: u32,
    pub learning_rate: f64,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Embedding {
    pub dimensions: u32,
    /// The input vectors, a row for each node.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub vectors: Vec<f32>,
    /// Nodes that have not been in any pair, and so still have their random starting vectors.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub untrained: Vec<Node>,
    /// Whether too high a rate has blown the vectors up.
    pub diverged: bool,
    pub loss: LossCurve,
    /// The walks that training took most recently, the newest last.
    pub walks: WalkList,
    /// The update that the next step will make.
    #[tsify(optional)]
    pub next: Option<Update>,
}

pub struct SkipGram {
    options: EmbedOptions,
    corpus: Corpus,
    census: Census,
    /// Made once the census is finished.
    objective: Option<Objective>,
    inputs: Table,
    outputs: Table,
    /// The next update: the walks being read, each with its current window as a tile.
    batch: Vec<(Sentence, Tile)>,
    walks_taken: u64,
    negatives_taken: u64,
    updates: u32,
    is_trained: Vec<bool>,
    loss: LossLog,
}

impl SkipGram {
    pub fn new(graph: Arc<Graph>, options: EmbedOptions) -> Self {
        let (node_count, dimensions) = (graph.node_count(), options.dimensions as usize);
        let mut inputs = Table::zeros(node_count, dimensions);
        // Vectors start about 0.3 long. From gensim's 0.05, more of the run goes on growing out of 0.
        let spread = 1.0 / (dimensions as f32).sqrt();
        for node in graph.nodes() {
            let mut random = stream(options.walks.seed, Purpose::InitialVectors, node.into());
            inputs.row_mut(node).fill_with(|| (random.random::<f32>() - 0.5) * spread);
        }
        Self {
            options,
            corpus: Corpus::new(graph, options.walks),
            census: Census::new(node_count, options.walks),
            objective: None,
            inputs,
            outputs: Table::zeros(node_count, dimensions),
            batch: Vec::new(),
            walks_taken: 0,
            negatives_taken: 0,
            updates: 0,
            is_trained: vec![false; node_count],
            loss: LossLog::new(),
        }
    }

    /// The context vectors for node2vec, and the inner nodes' vectors for DeepWalk.
    pub fn outputs(&self) -> &Table {
        &self.outputs
    }

    fn prepare(&mut self) {
        self.census.count_more(&mut self.corpus);
        if !self.census.is_finished() {
            return;
        }
        let counts = &self.census.counts;
        let mut random = stream(self.options.walks.seed, Purpose::Negatives, 0);
        let objective = Objective::new(self.options.objective, counts, &mut random);
        // Tiles of one batch don't see each other's changes, so few of them may meet on one vector.
        // The size depends on the input alone, as the result depends on the size.
        let size = ((0.1 / objective.busiest_share(counts)) as usize).min(counts.len() / 64).clamp(1, 32);
        let unread = Sentence { index: 0, nodes: Vec::new(), window: Window::default(), random };
        self.batch = vec![(unread, Tile::default()); size];
        self.objective = Some(objective);
        self.slide_windows();
    }

    fn update(&mut self) {
        let (fraction, rate) = (self.fraction(), self.rate());
        for (_, tile) in &mut self.batch {
            tile.compute(&self.inputs, &self.outputs, rate);
        }
        for (_, tile) in &self.batch {
            tile.apply(&mut self.inputs, &mut self.outputs);
            tile.inputs.iter().for_each(|&node| self.is_trained[node as usize] = true);
        }
        let stride = self.walks_to_take().div_ceil(MEASURED_WALKS);
        for (sentence, tile) in self.batch.iter().filter(|(sentence, _)| sentence.index % stride == 0) {
            self.loss.record(fraction, tile.loss(), sentence.window.total_weight());
        }
        self.updates += 1;
        self.slide_windows();
    }

    /// Moves each sentence on, taking the next walk where one has ended.
    fn slide_windows(&mut self) {
        let Some(objective) = &self.objective else { return };
        let (walks_to_take, taper) = (self.walks_to_take(), objective.taper(self.options.window));
        self.batch.retain_mut(|(sentence, _)| {
            while !sentence.slide(taper) {
                if self.walks_taken == walks_to_take {
                    return false;
                }
                sentence.index = self.walks_taken % self.corpus.walk_count();
                sentence.random = stream(self.options.walks.seed, Purpose::Training, self.walks_taken);
                sentence.window = Window::default();
                sentence.nodes.clear();
                self.corpus.append_walk(sentence.index, &mut sentence.nodes);
                objective.subsample(sentence);
                self.walks_taken += 1;
            }
            true
        });
        for group in self.batch.chunks_mut(SHARING_TILES) {
            let taken =
                group.iter_mut().map(|(sentence, tile)| objective.fill(tile, sentence, self.negatives_taken));
            self.negatives_taken += taken.max().unwrap_or(0);
        }
    }

    fn walks_to_take(&self) -> u64 {
        self.corpus.walk_count() * u64::from(self.options.epochs)
    }

    fn fraction(&self) -> f64 {
        self.walks_taken.saturating_sub(self.batch.len() as u64) as f64 / self.walks_to_take().max(1) as f64
    }

    fn rate(&self) -> f32 {
        (self.options.learning_rate * (1.0 - (1.0 - FINAL_RATE_SHARE) * self.fraction())) as f32
    }
}

impl Job for SkipGram {
    type Snapshot = Embedding;

    fn step(&mut self) {
        if self.objective.is_none() { self.prepare() } else { self.update() }
    }

    fn progress(&self) -> Progress {
        let (phase, fraction) = match self.objective {
            None => (Phase::Preparing, 0.0),
            Some(_) if self.batch.is_empty() => (Phase::Finished, 1.0),
            Some(_) => (Phase::Running, self.fraction()),
        };
        Progress { phase, steps: self.updates, fraction }
    }

    fn snapshot(&self) -> Embedding {
        let nodes = 0..self.inputs.row_count();
        let shown = self.walks_taken.saturating_sub(SHOWN_WALKS)..self.walks_taken;
        let next = self.batch.first().zip(self.objective.as_ref()).map(|((sentence, tile), objective)| {
            let tables = (&self.inputs, &self.outputs);
            Update::trace(sentence, tile.clone(), objective, tables, self.rate(), self.batch.len())
        });
        let vectors = self.inputs.gather(nodes.clone());
        Embedding {
            dimensions: self.options.dimensions,
            diverged: !vectors.iter().all(|value| value.abs() < LARGEST_SOUND_VALUE),
            vectors,
            untrained: nodes.filter(|&node| !self.is_trained[node as usize]).collect(),
            loss: self.loss.curve(),
            walks: self.corpus.replay(shown.map(|taken| taken % self.corpus.walk_count())),
            next,
        }
    }
}
