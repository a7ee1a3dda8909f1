//! The textbook's power iteration from equal scores, to be watched. One step is one iteration, and
//! takes O(n + m) time.

use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;

use super::classes::Classes;
use super::eigenvector::needs_shift;
use super::{Chain, Hits};
use crate::graph::Graph;
use crate::job::{Job, Phase, Progress};
use crate::math::dense::{add_scaled, l1_distance, length, normalise, sum};
use crate::math::largest::Largest;
use crate::math::sparse::multiply;
use crate::measure::{Arcs, MeasureName, MeasureOptions};
use crate::paced::{Paced, digits_gained};
use crate::wasm::typed_array;

const TOLERANCE: f64 = 1e-9;
const MOST_ITERATIONS: usize = 500;
const SHOWN_FLOWS: usize = 1500;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Iteration {
    #[serde(with = "typed_array")]
    #[tsify(type = "Float64Array")]
    pub values: Vec<f64>,
    /// The most that arcs carried in the latest iteration, before any rescaling, the way the score moved.
    pub flows: Arcs,
    /// The L1 change of each iteration so far.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float64Array")]
    pub changes: Vec<f64>,
    /// Whether A + I is iterated in place of A.
    pub shifted: bool,
}

enum Rule {
    Eigenvector { incoming: Arc<Graph>, shifted: Paced<bool> },
    Pagerank(Chain),
    Hits { to_authorities: Hits, to_hubs: Hits, hubs: Vec<f64>, shows_hubs: bool },
}

/// A measure that is not found by iteration finishes at once, with no values.
pub struct PowerIteration {
    rule: Option<Rule>,
    values: Vec<f64>,
    /// By node, what it sent along each unit of weight in the latest iteration.
    sent: Vec<f64>,
    changes: Vec<f64>,
    /// The least change so far.
    unrest: f64,
}

impl PowerIteration {
    pub fn new(graph: Arc<Graph>, options: MeasureOptions) -> Self {
        let mut values = vec![1.0; graph.node_count()];
        normalise(&mut values, if options.measure == MeasureName::Eigenvector { length } else { sum });
        let rule = match options.measure {
            MeasureName::Eigenvector => {
                let incoming = options.weights.strengths(&graph).reversed();
                Some(Rule::Eigenvector { shifted: decide_shift(incoming.clone()), incoming })
            }
            MeasureName::Pagerank => Some(Rule::Pagerank(Chain::new(&graph, &options))),
            MeasureName::Hub | MeasureName::Authority => {
                let graph = options.weights.strengths(&graph);
                Some(Rule::Hits {
                    to_authorities: Hits::authorities(&graph),
                    to_hubs: Hits::hubs(&graph),
                    hubs: values.clone(),
                    shows_hubs: options.measure == MeasureName::Hub,
                })
            }
            _ => None,
        };
        values.retain(|_| rule.is_some());
        Self { rule, values, sent: Vec::new(), changes: Vec::new(), unrest: 1.0 }
    }

    fn flows(&self) -> Arcs {
        let givers = match &self.rule {
            Some(rule) if !self.sent.is_empty() => rule.givers(),
            _ => return Arcs::default(),
        };
        let mut flows = Largest::new(SHOWN_FLOWS);
        for taker in givers.nodes() {
            for (giver, weight) in givers.exits(taker) {
                let amount = weight * self.sent[giver as usize];
                if amount > 0.0 {
                    flows.offer(amount, (giver, taker, amount));
                }
            }
        }
        flows.into_sorted().into()
    }
}

impl Rule {
    fn givers(&self) -> &Graph {
        match self {
            Self::Eigenvector { incoming, .. } | Self::Pagerank(Chain { incoming, .. }) => incoming,
            Self::Hits { to_hubs, shows_hubs: true, .. } => &to_hubs.givers,
            Self::Hits { to_authorities, .. } => &to_authorities.givers,
        }
    }

    fn is_preparing(&self) -> bool {
        matches!(self, Self::Eigenvector { shifted, .. } if shifted.progress().phase != Phase::Finished)
    }
}

/// Eigenvalues are needed only where some classes oscillate and others don't.
fn decide_shift(incoming: Arc<Graph>) -> Paced<bool> {
    Paced::new(false, |pace| async move {
        let classes = Classes::new(incoming);
        let (mut steady, mut periodic) = (false, false);
        for class in 0..classes.members.len() {
            let period = classes.period(class);
            (steady, periodic) = (steady || period == 1, periodic || period > 1);
            pace.spend(64 * classes.members[class].len()).await;
        }
        !steady || (periodic && needs_shift(&classes, &classes.leaders(&pace).await))
    })
}

impl Job for PowerIteration {
    type Snapshot = Iteration;

    fn step(&mut self) {
        let Some(rule) = &mut self.rule else { return };
        let is_preparing = rule.is_preparing();
        // Authorities can stand still for one iteration while the hubs move.
        let mut hub_change = 0.0;
        let (sent, next) = match rule {
            Rule::Eigenvector { shifted, .. } if is_preparing => return shifted.step(),
            Rule::Eigenvector { incoming, shifted } => {
                let mut next = multiply(incoming, &self.values);
                add_scaled(&mut next, f64::from(shifted.snapshot()), &self.values);
                normalise(&mut next, length);
                (self.values.clone(), next)
            }
            Rule::Pagerank(chain) => (chain.sent(&self.values), chain.step(&self.values)),
            Rule::Hits { to_authorities, to_hubs, hubs, shows_hubs } => {
                let (authorities, _) = to_authorities.update(hubs);
                let old_hubs = std::mem::replace(hubs, to_hubs.update(&authorities).0);
                hub_change = l1_distance(hubs, &old_hubs);
                if *shows_hubs { (authorities, hubs.clone()) } else { (old_hubs, authorities) }
            }
        };
        let change = l1_distance(&next, &self.values);
        self.changes.push(change);
        self.unrest = self.unrest.min(change.max(hub_change));
        (self.sent, self.values) = (sent, next);
    }

    fn progress(&self) -> Progress {
        let mut progress = Progress::counted(self.changes.len(), MOST_ITERATIONS);
        if self.values.is_empty() || self.unrest < TOLERANCE {
            (progress.phase, progress.fraction) = (Phase::Finished, 1.0);
        } else if self.rule.as_ref().is_some_and(Rule::is_preparing) {
            progress.phase = Phase::Preparing;
        } else {
            progress.fraction = progress.fraction.max(digits_gained(self.unrest, TOLERANCE)).abs();
        }
        progress
    }

    fn snapshot(&self) -> Iteration {
        Iteration {
            values: self.values.clone(),
            flows: self.flows(),
            changes: self.changes.clone(),
            shifted: matches!(&self.rule, Some(Rule::Eigenvector { shifted, .. }) if shifted.snapshot()),
        }
    }
}
