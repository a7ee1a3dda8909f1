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

use serde::Deserialize;
use tsify::Tsify;

use super::batch::{Group, batch, tile_count};
use super::census::Census;
use super::embedding::{Embedding, SHOWN_WALKS};
use super::huffman::HuffmanTree;
use super::loss::LossLog;
use super::model::{Model, Side, rate_at};
use super::objective::{Objective, ObjectiveOptions};
use super::reader::Reader;
use super::resume::{Inheritance, Memory, ResumeOptions, Resumed};
use super::trace::Update;
use crate::graph::Graph;
use crate::job::{Job, Phase, Progress};
use crate::math::random::{Purpose, stream};
use crate::threads;
use crate::walk::{Corpus, WalkOptions};

/// Walks from one corner are a biased sample. At the full rate they would undo some of what was learned.
const RESUMED_RATE_SHARE: f64 = 0.4;

/// From gensim's 0.03, more of the run goes on growing out of 0.
pub(super) const START_LENGTH: f32 = 0.289;

/// The loss is measured on about this many of a run's walks.
const MEASURED_WALKS: u64 = 5000;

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

pub struct SkipGram {
    options: EmbedOptions,
    corpus: Corpus,
    census: Census,
    /// Made once the census is finished.
    objective: Option<Objective>,
    model: Model,
    /// The next update: the walks being read, each with its current window as a tile.
    batch: Vec<Group<Reader>>,
    /// The walks that have been begun, and those of them that are being read.
    walks_taken: u64,
    walks_open: usize,
    updates: u32,
    loss: LossLog,
    resumed: Option<Resumed>,
}

impl SkipGram {
    pub fn new(graph: Arc<Graph>, options: EmbedOptions) -> Self {
        let node_count = graph.node_count();
        let model = Model::new(
            node_count,
            options.dimensions as usize,
            Some(node_count),
            START_LENGTH,
            options.walks.seed,
        );
        Self::reading(
            Corpus::new(graph, options.walks),
            Census::new(node_count, options.walks),
            model,
            options,
        )
    }

    /// Continues from a run on an earlier revision of the graph, with walks from near the change alone.
    pub fn resume(graph: Arc<Graph>, from: ResumeOptions) -> Self {
        let options = from.options;
        let Some(Inheritance { model, counts, tree, resumed }) = Inheritance::new(&graph, from) else {
            return Self::new(graph, options);
        };
        let corpus = Corpus::starting_at(resumed.starts.clone(), graph, options.walks);
        let options = EmbedOptions { learning_rate: RESUMED_RATE_SHARE * options.learning_rate, ..options };
        let mut job = Self::reading(corpus, Census::known(counts), model, options);
        job.resumed = Some(resumed);
        job.begin(tree);
        job
    }

    fn reading(corpus: Corpus, census: Census, model: Model, options: EmbedOptions) -> Self {
        Self {
            options,
            corpus,
            census,
            objective: None,
            model,
            batch: Vec::new(),
            walks_taken: 0,
            walks_open: 0,
            updates: 0,
            loss: LossLog::new(),
            resumed: None,
        }
    }

    /// The context vectors for node2vec, and the inner nodes' vectors for DeepWalk.
    pub fn outputs(&self) -> Vec<f32> {
        self.model.all(Side::Output)
    }

    fn prepare(&mut self) {
        self.census.count_more(&mut self.corpus);
        if self.census.is_finished() {
            self.begin(None);
        }
    }

    fn begin(&mut self, inherited_tree: Option<HuffmanTree>) {
        let counts = &self.census.counts;
        let mut random = stream(self.options.walks.seed, Purpose::Negatives, 0);
        let objective = inherited_tree.map_or_else(
            || Objective::new(self.options.objective, counts, &mut random),
            Objective::HierarchicalSoftmax,
        );
        // Walks that all start in one place would meet on its vectors.
        let starts = self.resumed.as_ref().map_or(counts.len(), |resumed| resumed.starts.len());
        let (size, largest_group) = objective.batch_shape(starts, counts);
        self.batch = batch(size, largest_group, |group, groups, tiles| {
            let turns = (group as u64..self.walks_to_take()).step_by(groups);
            Reader::new(self.corpus.clone(), turns, tiles, self.options.walks.seed)
        });
        self.objective = Some(objective);
        self.slide_windows();
    }

    fn update(&mut self) {
        let (fraction, rate) = (self.fraction(), self.rate());
        self.model.update(&mut self.batch, self.options.objective.groups_together(), rate);
        let stride = self.walks_to_take().div_ceil(MEASURED_WALKS);
        for (tile, sentence) in
            self.batch.iter().flat_map(|group| group.tiles.iter().zip(&group.reader.sentences))
        {
            if sentence.index % stride == 0 {
                self.loss.record(fraction, tile.loss(), sentence.window.total_weight());
            }
        }
        self.updates += 1;
        self.slide_windows();
    }

    fn slide_windows(&mut self) {
        let Some(objective) = &self.objective else { return };
        let taper = objective.taper(self.options.window);
        // All restock together, or each in its turn would keep the other threads waiting.
        if self.batch.iter().any(|group| group.reader.is_running_out()) {
            threads::deal(&mut self.batch, |group| group.reader.restock(objective));
        }
        threads::deal(&mut self.batch, |group| group.read_on(objective, taper));
        self.walks_taken = self.batch.iter().map(|group| group.reader.walks_taken).sum();
        self.walks_open = tile_count(&self.batch);
    }

    fn walks_to_take(&self) -> u64 {
        self.corpus.walk_count() * u64::from(self.options.epochs)
    }

    fn fraction(&self) -> f64 {
        (self.walks_taken - self.walks_open as u64) as f64 / self.walks_to_take().max(1) as f64
    }

    fn rate(&self) -> f32 {
        rate_at(self.fraction(), self.options.learning_rate)
    }

    fn next_update(&self) -> Option<Update> {
        let group = self.batch.iter().find(|group| !group.tiles.is_empty())?;
        let (sentence, tile, objective) =
            (&group.reader.sentences[0], &group.tiles[0], self.objective.as_ref()?);
        Some(Update {
            walk: sentence.index as f64,
            sentence: sentence.nodes.clone(),
            radius: sentence.window.radius,
            other_walks: if self.options.objective.groups_together() == 1 { 0 } else { self.walks_open - 1 },
            ..Update::trace(tile.clone(), objective.demands(tile, sentence), &self.model, self.rate())
        })
    }

    fn memory(&self) -> Option<Memory> {
        let tree = match self.objective.as_ref().filter(|_| self.walks_open == 0)? {
            Objective::HierarchicalSoftmax(tree) => Some(tree.clone()),
            Objective::NegativeSampling { .. } => None,
        };
        let counts = self.census.counts.iter().map(|&count| count as f64).collect();
        Some(Memory { outputs: self.outputs(), counts, tree })
    }
}

impl Job for SkipGram {
    type Snapshot = Embedding;

    fn step(&mut self) {
        if self.objective.is_none() { self.prepare() } else { self.update() }
    }

    fn crew_size(&self) -> usize {
        if self.batch.len() > 1 { self.model.crew_size() } else { 1 }
    }

    fn progress(&self) -> Progress {
        let (phase, fraction) = match self.objective {
            None => (Phase::Preparing, 0.0),
            Some(_) if self.walks_open == 0 => (Phase::Finished, 1.0),
            Some(_) => (Phase::Running, self.fraction()),
        };
        Progress { phase, steps: self.updates, fraction }
    }

    fn snapshot(&self) -> Embedding {
        let Self { model, corpus, .. } = self;
        let shown = self.walks_taken.saturating_sub(SHOWN_WALKS as u64)..self.walks_taken;
        Embedding {
            dimensions: self.options.dimensions,
            vectors: model.all(Side::Input),
            untrained: model.untrained(),
            diverged: model.has_diverged(),
            loss: self.loss.curve(),
            walks: corpus.replay(shown.map(|taken| taken % corpus.walk_count())),
            next: self.next_update(),
            draws: None,
            memory: self.memory(),
            resumed: self.resumed.clone(),
        }
    }
}
