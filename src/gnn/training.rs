//! Training as a job. One of its numbered steps is one update of the weights.
//!
//! An update computes only what its batch depends on, and so does validation. Every node's output is
//! computed at the start, at the end, and for a snapshot.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;

use super::GnnError;
use super::activation::Dropout;
use super::history::{EpochCurves, History};
use super::labels::Part;
use super::learner::{Learner, Start, Task, TrainOptions};
use super::loss::Tally;
use super::model::Model;
use super::neighbourhood::Sampler;
use super::network::{Batch, Network};
use super::outputs::{NodeOutputs, infer};
use super::tape::Tape;
use crate::graph::{Graph, Node};
use crate::job::{Goal, Job, Phase, Progress};
use crate::math::adam::Adam;
use crate::paced::{Pace, Paced};
use crate::wasm::typed_array;

/// A snapshot spends at most this many steps' work on the outputs, and the next one carries on.
const SNAPSHOT_STEPS: u32 = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TrainingState {
    pub batches_per_epoch: usize,
    /// The steps of the whole run, unless it stops early.
    pub updates: f64,
    pub curves: EpochCurves,
    /// Counted from 1: the epoch of least validation loss, or the latest if there are no validation nodes.
    pub best_epoch: u32,
    /// The weights as they are now. Once the job has finished, they are the best epoch's.
    pub model: Model,
    /// Empty while the job is preparing.
    pub outputs: NodeOutputs,
    /// The step that `outputs` belongs to. On a large graph it lags, and further snapshots catch up.
    pub outputs_step: u32,
    /// Of `outputs`. With several labels a node, it is micro-F1.
    pub accuracy: PartAccuracy,
    /// By node, as in the labels. Empty without them.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint8Array")]
    pub parts: Vec<u8>,
    /// Whether the loss blew up. Training then stops, and goes back to sound weights.
    pub diverged: bool,
    pub notes: Vec<String>,
}

/// A part that has no nodes has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct PartAccuracy {
    #[tsify(optional)]
    pub train: Option<f64>,
    #[tsify(optional)]
    pub val: Option<f64>,
    #[tsify(optional)]
    pub test: Option<f64>,
}

/// What the run shares with its snapshots.
struct Shared {
    network: Network,
    history: History,
    /// Every node, once the job has prepared.
    whole: Option<Rc<Batch>>,
    /// The latest outputs, and the next while they are being computed, each with its step.
    outputs: (u32, NodeOutputs),
    coming: Option<(u32, Paced<NodeOutputs>)>,
}

pub struct Trainer {
    learner: Rc<Learner>,
    shared: Rc<RefCell<Shared>>,
    run: Paced<()>,
}

impl Trainer {
    pub fn new(graph: Arc<Graph>, options: TrainOptions) -> Result<Self, GnnError> {
        let (learner, start) = Learner::new(graph, options)?;
        let (learner, network) = (Rc::new(learner), Network::new(start.model.clone()));
        let shared = Shared {
            network,
            history: History::default(),
            whole: None,
            outputs: Default::default(),
            coming: None,
        };
        let shared = Rc::new(RefCell::new(shared));
        let (its_learner, its_shared) = (learner.clone(), shared.clone());
        let run = Paced::new((), |pace| async move { train(&its_learner, start, &its_shared, &pace).await });
        Ok(Self { learner, shared, run })
    }

    fn accuracy(&self, outputs: &NodeOutputs) -> PartAccuracy {
        let Task::Classes(targets) = &self.learner.task else { return PartAccuracy::default() };
        let [train, val, test] = [Part::Train, Part::Validation, Part::Test].map(|part| {
            let nodes =
                Some(targets.nodes(part)).filter(|nodes| !nodes.is_empty() && outputs.dimensions > 0)?;
            let mut tally = Tally::default();
            for node in nodes {
                tally += targets
                    .mark(node, &outputs.vectors[node as usize * outputs.dimensions..][..outputs.dimensions]);
            }
            Some(tally.accuracy())
        });
        PartAccuracy { train, val, test }
    }
}

async fn train(learner: &Learner, start: Start, shared: &RefCell<Shared>, pace: &Pace) {
    let options = &learner.options;
    let (initial, features) = start.load(options.scaling, pace).await;
    let batch_of = async |nodes: &[Node]| {
        Batch::new(&learner.graph, &features, &options.architecture, nodes, Sampler::default(), pace).await
    };
    let mut held_out = [None, None];
    if let Task::Classes(targets) = &learner.task {
        for (place, part) in held_out.iter_mut().zip([Part::Validation, Part::Test]) {
            let nodes = targets.nodes(part);
            if !nodes.is_empty() && (part == Part::Validation || options.test_curve) {
                *place = Some((targets, batch_of(&nodes).await, nodes));
            }
        }
    }
    let whole = Rc::new(batch_of(&Vec::from_iter(learner.graph.nodes())).await);
    let outputs = infer(&initial, &whole, pace).await;
    let adam = |weights| Adam::new(weights, options.learning_rate, options.weight_decay);
    let mut optimisers: Vec<Adam> =
        initial.parameters.iter().map(|weights| adam(weights.matrix.values.len())).collect();
    let (mut best, mut fixed, history) = (initial.clone(), None, History::default());
    let current = || shared.borrow().network.clone();
    shared.replace(Shared {
        network: initial.clone(),
        history,
        whole: Some(whole.clone()),
        outputs: (0, outputs),
        coming: None,
    });

    for epoch in (0..options.epochs).take_while(|_| learner.batches_per_epoch() > 0) {
        let mut training = Tally::default();
        for examples in learner.batches(epoch) {
            let update = shared.borrow_mut().history.end_step();
            // Ends the job's step too, so that a goal can stop between any two updates.
            pace.spend(usize::MAX).await;
            let tally = learner.learn(&current(), &features, &examples, update, &mut fixed, pace).await;
            let Shared { network, history, .. } = &mut *shared.borrow_mut();
            if !history.record_update(tally) {
                break;
            }
            network.descend(&mut optimisers);
            training += tally;
        }
        if shared.borrow().history.diverged {
            break;
        }
        let mut tallies = [None, None];
        for (tally, (targets, batch, nodes)) in
            tallies.iter_mut().zip(&held_out).flat_map(|(a, b)| Some(a).zip(b.as_ref()))
        {
            let pass = current().forward(&mut Tape::forward_only(pace), batch, Dropout::default()).await;
            *tally = Some(targets.score(nodes, &pass.output, false, pace).await);
        }
        let Shared { network, history, .. } = &mut *shared.borrow_mut();
        let is_labelled = matches!(learner.task, Task::Classes(_));
        if history.record_epoch(training, is_labelled, tallies) {
            best = network.clone();
        } else if history.diverged || history.epochs_since_best() == options.patience {
            break;
        }
    }

    let mut outputs = infer(&best, &whole, pace).await;
    // With no validation nodes, nothing says which of a diverged run's epochs were sound.
    let has_failed = outputs.overflowed || (shared.borrow().history.diverged && held_out[0].is_none());
    if has_failed {
        (best, outputs) = (initial.clone(), infer(&initial, &whole, pace).await);
    }
    let shared = &mut *shared.borrow_mut();
    if has_failed {
        (shared.history.diverged, shared.history.best_epoch) = (true, 0);
    }
    (shared.network, shared.outputs, shared.coming) = (best, (shared.history.end_step(), outputs), None);
}

impl Shared {
    /// Works towards the outputs of the present weights.
    fn refresh_outputs(&mut self) {
        let (Some(whole), step) = (self.whole.clone(), self.history.updates()) else { return };
        if self.outputs.0 == step {
            return;
        }
        let (step, mut job) = self.coming.take().unwrap_or_else(|| {
            let network = self.network.clone();
            (
                step,
                Paced::new(
                    NodeOutputs::default(),
                    |pace| async move { infer(&network, &whole, &pace).await },
                ),
            )
        });
        job.advance(Goal::Steps(job.progress().steps + SNAPSHOT_STEPS), || true);
        if job.progress().phase == Phase::Finished {
            self.outputs = (step, job.snapshot());
        } else {
            self.coming = Some((step, job));
        }
    }
}

impl Job for Trainer {
    type Snapshot = TrainingState;

    fn step(&mut self) {
        self.run.step();
    }

    fn progress(&self) -> Progress {
        let Shared { history: History { steps, .. }, whole, .. } = &*self.shared.borrow();
        let (phase, fraction) = match self.run.progress().phase {
            Phase::Finished => (Phase::Finished, 1.0),
            _ if whole.is_none() => (Phase::Preparing, 0.0),
            _ => (Phase::Running, f64::from(*steps) / self.learner.updates().max(1.0)),
        };
        Progress { phase, steps: *steps, fraction }
    }

    fn snapshot(&self) -> TrainingState {
        let shared = &mut *self.shared.borrow_mut();
        shared.refresh_outputs();
        let ((outputs_step, mut outputs), history) = (shared.outputs.clone(), &shared.history);
        let (mut notes, mut parts) = (self.learner.notes.clone(), Vec::new());
        match &self.learner.task {
            Task::Classes(targets) => parts.clone_from(&targets.labels.parts),
            Task::Walks(sampler) => outputs.untrained.clone_from(&sampler.unpaired),
        }
        notes.extend(history.note(self.run.progress().phase == Phase::Finished));
        TrainingState {
            batches_per_epoch: self.learner.batches_per_epoch(),
            updates: self.learner.updates(),
            curves: history.curves.clone(),
            best_epoch: history.best_epoch,
            model: shared.network.model(),
            accuracy: self.accuracy(&outputs),
            diverged: history.diverged || outputs.overflowed,
            outputs,
            outputs_step,
            parts,
            notes,
        }
    }
}
