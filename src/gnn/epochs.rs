//! The training loop.
//!
//! An update computes only what its batch depends on, and so does validation. Every node's output is
//! computed at the start, at the end, and for a snapshot.

use std::cell::RefCell;
use std::rc::Rc;

use super::activation::Dropout;
use super::batch::Batch;
use super::history::History;
use super::labels::Part;
use super::learner::{Learner, Start, Task};
use super::loss::Tally;
use super::neighbourhood::Sampler;
use super::network::Network;
use super::outputs::{NodeOutputs, infer};
use super::tape::Tape;
use crate::graph::Node;
use crate::job::{Goal, Job, Phase};
use crate::math::adam::Adam;
use crate::paced::{Pace, Paced};

/// A snapshot spends at most this many steps' work on the outputs, and the next one carries on.
const SNAPSHOT_STEPS: u32 = 50;

/// What the run shares with its snapshots.
pub struct Shared {
    pub network: Network,
    pub history: History,
    /// Every node, once the job has prepared.
    pub whole: Option<Rc<Batch>>,
    /// The latest outputs, and the next while they are being computed, each with its step.
    pub outputs: (u32, NodeOutputs),
    coming: Option<(u32, Paced<NodeOutputs>)>,
}

pub async fn train(learner: &Learner, start: Start, shared: &RefCell<Shared>, pace: &Pace) {
    let options = &learner.options;
    let (initial, features) = start.load(options.scaling, pace).await;
    let batch_of = async |nodes: &[Node]| {
        Batch::new(&learner.graph, &features, &options.architecture, nodes, Sampler::default(), pace).await
    };
    let mut held_out = None;
    if let Task::Classes(targets) = &learner.task {
        let nodes = targets.nodes(Part::Validation);
        if !nodes.is_empty() {
            held_out = Some((targets, batch_of(&nodes).await, nodes));
        }
    }
    let whole = Rc::new(batch_of(&Vec::from_iter(learner.graph.nodes())).await);
    let outputs = infer(&initial, &whole, pace).await;
    let adam = |weights| Adam::new(weights, options.learning_rate, options.weight_decay);
    let mut optimisers: Vec<Adam> =
        initial.parameters.iter().map(|weights| adam(weights.matrix.values.len())).collect();
    let (mut best, mut fixed) = (initial.clone(), None);
    let current = || shared.borrow().network.clone();
    shared.replace(Shared {
        whole: Some(whole.clone()),
        outputs: (0, outputs),
        ..Shared::new(initial.clone())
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
        let mut validation = None;
        if let Some((targets, batch, nodes)) = &held_out {
            let pass = current().forward(&mut Tape::forward_only(pace), batch, Dropout::default()).await;
            validation = Some(targets.score(nodes, &pass.output, false, pace).await);
        }
        let Shared { network, history, .. } = &mut *shared.borrow_mut();
        let is_labelled = matches!(learner.task, Task::Classes(_));
        if history.record_epoch(training, is_labelled, validation) {
            best = network.clone();
        } else if history.diverged || history.epochs_since_best() == options.patience {
            break;
        }
    }

    let mut outputs = infer(&best, &whole, pace).await;
    // With no validation nodes, nothing says which of a diverged run's epochs were sound.
    let has_failed = outputs.overflowed || (shared.borrow().history.diverged && held_out.is_none());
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
    pub fn new(network: Network) -> Self {
        Self { network, history: History::default(), whole: None, outputs: Default::default(), coming: None }
    }

    /// Works towards the outputs of the present weights.
    pub fn refresh_outputs(&mut self) {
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
