//! What is to be learnt, and the gradient of one batch of it.

use std::rc::Rc;
use std::sync::Arc;

use rand::seq::SliceRandom;

use super::GnnError;
use super::activation::Dropout;
use super::architecture::{Aggregator, NetworkKind};
use super::batch::Batch;
use super::features::FeatureSource;
use super::labels::{Part, Targets};
use super::linear::Rows;
use super::loss::Tally;
use super::model::Model;
use super::neighbourhood::{LONGEST_SEQUENCE, Sampler};
use super::network::Network;
use super::options::TrainOptions;
use super::outputs::isolation_note;
use super::pairs::{PairSampler, pull_and_push, renumber};
use super::scaling::{Scaling, ScalingRule};
use super::tape::Tape;
use crate::graph::{Graph, Node};
use crate::job::Job;
use crate::math::matrix::Matrix;
use crate::math::random::{Purpose, stream};
use crate::paced::{Pace, Paced};

pub enum Task {
    Classes(Targets),
    Walks(PairSampler),
}

pub struct Learner {
    /// Its features, labels and parameters have been taken out.
    pub options: TrainOptions,
    /// Its arcs lead to the nodes that are aggregated.
    pub graph: Arc<Graph>,
    pub task: Task,
    /// The training nodes, or those from which walks start.
    examples: Vec<Node>,
    pub notes: Vec<String>,
}

/// What has been checked of a run, and is still to be loaded.
pub struct Start {
    graph: Arc<Graph>,
    source: FeatureSource,
    pub model: Model,
}

impl Start {
    /// The untrained network, and the scaled features.
    pub async fn load(mut self, rule: ScalingRule, pace: &Pace) -> (Network, Rows) {
        let (features, columns) = (self.source.load(&self.graph, pace).await, self.model.features.len());
        self.model.scaling = Scaling::fit(&features, columns, rule, pace).await;
        let features = self.model.scaling.apply(features, columns, pace).await;
        (Network::new(self.model), features)
    }
}

impl Learner {
    pub fn new(given: Arc<Graph>, mut options: TrainOptions) -> Result<(Self, Start), GnnError> {
        let source = FeatureSource::new(options.features.take(), given.node_count())?;
        let graph = options.architecture.direction.neighbours(&given);
        let (task, examples, classes, multi_label) = match options.labels.take() {
            Some(labels) => {
                let targets = Targets::new(labels, graph.node_count(), options.seed)?;
                options.architecture.outputs = targets.classes.len();
                let (examples, classes) = (targets.nodes(Part::Train), targets.classes.clone());
                let multi_label = targets.labels.multi_label;
                (Task::Classes(targets), examples, classes, multi_label)
            }
            None => {
                let sampler = PairSampler::new(graph.clone(), options.pairs);
                let examples = sampler.starts.clone();
                (Task::Walks(sampler), examples, Vec::new(), false)
            }
        };
        if options.architecture.kind != NetworkKind::Graphsage {
            options.samples.clear();
        }
        let (architecture, columns, parameters) =
            (options.architecture, source.names.len(), options.parameters.take());
        let mut learner = Self { options, graph, task, examples, notes: Vec::new() };
        architecture.check()?;
        architecture.check_memory(columns, given.node_count(), learner.largest_batch())?;
        let model = Model {
            architecture,
            features: source.names.clone(),
            structural: source.is_structural(),
            scaling: Scaling::default(),
            classes,
            multi_label,
            parameters: parameters
                .unwrap_or_else(|| architecture.random_parameters(columns, learner.options.seed)),
        };
        model.check()?;
        learner.notes = learner.opening_notes(&model);
        Ok((learner, Start { graph: given, source, model }))
    }

    fn opening_notes(&self, model: &Model) -> Vec<String> {
        let mut notes = Vec::new();
        if model.structural {
            notes.push("The features are structural, such as degree and clustering, so nodes that look alike get like results.".into());
        }
        match &self.task {
            Task::Classes(targets) => notes.extend(targets.notes.iter().cloned()),
            Task::Walks(_) if self.examples.is_empty() => {
                notes.push("No walk joins two nodes, so the network is untrained.".into())
            }
            Task::Walks(_) => {}
        }
        if self.graph.is_weighted() && model.architecture.hops() > 0 {
            notes.push("Neighbours count equally in aggregation, whatever their edges weigh.".into());
        }
        notes.extend(isolation_note(&self.graph, model));
        notes
    }

    fn batch_size(&self) -> usize {
        let all = self.examples.len().max(1);
        if self.options.batch_size == 0 { all } else { self.options.batch_size.min(all) }
    }

    pub fn batches_per_epoch(&self) -> usize {
        self.examples.len().div_ceil(self.batch_size())
    }

    pub fn updates(&self) -> f64 {
        f64::from(self.options.epochs) * self.batches_per_epoch() as f64
    }

    /// Roughly, the nodes of a batch that aggregate, and the neighbours that an LSTM would read for them.
    fn largest_batch(&self) -> [f64; 2] {
        let (nodes, samples) = (self.graph.node_count() as f64, &self.options.samples);
        let size = |hop: usize| {
            samples.get(hop).filter(|&&size| size > 0).map_or(LONGEST_SEQUENCE as f64, |&size| size.into())
        };
        let read = |hop| size(hop).min(self.graph.arc_count() as f64 / nodes);
        let ends = if matches!(self.task, Task::Walks(_)) { 3.0 } else { 1.0 };
        let hops = 0..self.options.architecture.hops().saturating_sub(1);
        let rows =
            hops.fold(ends * self.batch_size() as f64, |rows, hop| rows * (1.0 + read(hop))).min(nodes);
        [rows, rows * read(0).max(read(1))]
    }

    /// The examples of each update of an epoch.
    pub fn batches(&self, epoch: u32) -> Vec<Vec<Node>> {
        let mut order = self.examples.clone();
        if self.batches_per_epoch() > 1 {
            order.shuffle(&mut stream(self.options.seed, Purpose::Batches, epoch.into()));
        }
        order.chunks(self.batch_size()).map(<[Node]>::to_vec).collect()
    }

    /// Adds the gradient of the examples' mean loss to the network's. `fixed` keeps a batch that never changes.
    pub async fn learn(
        &self,
        network: &Network,
        features: &Rows,
        examples: &[Node],
        update: u32,
        fixed: &mut Option<Rc<Batch>>,
        pace: &Pace,
    ) -> Tally {
        let TrainOptions { architecture, samples, seed, input_dropout, dropout, .. } = &self.options;
        let (seed, is_mini) = (*seed, self.batches_per_epoch() > 1);
        let (mut pairs, mut targets) = (Vec::new(), examples.to_vec());
        if let Task::Walks(sampler) = &self.task {
            pairs = sampler.draw(examples, is_mini, seed, update, pace).await;
            targets = if is_mini {
                renumber(&mut pairs, self.graph.node_count())
            } else {
                self.graph.nodes().collect()
            };
        }
        let sampler = Sampler { sizes: samples, seed, draw: update };
        let batch = match fixed.take() {
            Some(batch) => batch,
            None => Rc::new(Batch::new(&self.graph, features, architecture, &targets, sampler, pace).await),
        };
        let is_random =
            is_mini || samples.iter().any(|&size| size > 0) || architecture.uses(Aggregator::Lstm);
        *fixed = (!is_random).then(|| batch.clone());

        let mut tape = Tape::recording(pace);
        let dropout = Dropout { input: *input_dropout, hidden: *dropout, seed, update };
        let output = network.forward(&mut tape, &batch, dropout).await.output;
        let tally = match &self.task {
            Task::Classes(labels) => labels.score(examples, &output, true, pace).await,
            Task::Walks(_) => pull_and_push(&pairs, examples.len(), &output, pace).await,
        };
        tape.backward().await;
        tally
    }
}

/// The loss of a run's first update, and its gradient with respect to each parameter.
pub fn first_gradient(graph: Arc<Graph>, options: TrainOptions) -> Result<(f64, Vec<Matrix>), GnnError> {
    let (learner, start) = Learner::new(graph, options)?;
    let job = Paced::new((0.0, Vec::new()), |pace| async move {
        let (network, features) = start.load(learner.options.scaling, &pace).await;
        let examples = learner.batches(0).into_iter().next().unwrap_or_default();
        let tally = learner.learn(&network, &features, &examples, 0, &mut None, &pace).await;
        (tally.mean_loss(), network.parameters.iter().map(|parameter| parameter.gradient().clone()).collect())
    });
    Ok(job.finish())
}
