//! The exact law of a walk's next step.
//!
//! After the step t→v, the weight of v→x is multiplied by the bias α: 1/p if x = t, 1 if the edge
//! t→x exists, and 1/q otherwise. With p = q = 1 this is DeepWalk's plain random walk.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::graph::{Graph, Node};

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
pub struct Law {
    /// The return parameter, above 0.
    pub p: f64,
    /// The in-out parameter, above 0.
    pub q: f64,
    /// Whether the graph's weights count. If not, every edge weighs 1.
    pub weighted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StepKind {
    /// There is no previous node, and so no bias.
    First,
    Return,
    StayClose,
    MoveOut,
}

impl StepKind {
    #[inline]
    pub fn of(graph: &Graph, previous: Option<Node>, next: Node) -> Self {
        match previous {
            None => Self::First,
            Some(previous) if previous == next => Self::Return,
            Some(previous) if graph.has_edge(previous, next) => Self::StayClose,
            Some(_) => Self::MoveOut,
        }
    }
}

impl Law {
    #[inline]
    pub fn bias(&self, kind: StepKind) -> f64 {
        match kind {
            StepKind::First | StepKind::StayClose => 1.0,
            StepKind::Return => 1.0 / self.p,
            StepKind::MoveOut => 1.0 / self.q,
        }
    }

    /// The weights of a node's arcs, scaled so that the largest is 1 and no sum can overflow.
    pub(super) fn scaled_weights<'a>(&self, graph: &'a Graph, node: Node) -> impl Iterator<Item = f64> + 'a {
        let weighted = self.weighted;
        let largest = graph.arcs(node).map(|arc| graph.weight(arc)).fold(f64::MIN_POSITIVE, f64::max);
        graph.arcs(node).map(move |arc| if weighted { graph.weight(arc) / largest } else { 1.0 })
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
pub struct TransitionOptions {
    pub law: Law,
    #[tsify(optional)]
    pub previous: Option<Node>,
    pub current: Node,
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Transition {
    pub node: Node,
    pub kind: StepKind,
    pub weight: f64,
    pub bias: f64,
    pub probability: f64,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Transitions {
    /// One for each neighbour. At a dead end there are none, or all have probability 0.
    pub options: Vec<Transition>,
    /// Σ weight × bias, by which each product is divided.
    pub total: f64,
}

pub fn transitions(
    graph: &Graph,
    TransitionOptions { law, previous, current }: TransitionOptions,
) -> Transitions {
    let mut options: Vec<Transition> = (graph.neighbours(current).iter().zip(graph.arcs(current)))
        .zip(law.scaled_weights(graph, current))
        .map(|((&node, arc), scaled)| {
            let kind = StepKind::of(graph, previous, node);
            let bias = law.bias(kind);
            let weight = if law.weighted { graph.weight(arc) } else { 1.0 };
            Transition { node, kind, weight, bias, probability: scaled * bias }
        })
        .collect();
    let scaled_total: f64 = options.iter().map(|option| option.probability).sum();
    for option in &mut options {
        option.probability /= scaled_total.max(f64::MIN_POSITIVE);
    }
    let total = options.iter().map(|option| option.weight * option.bias).sum();
    Transitions { options, total }
}
