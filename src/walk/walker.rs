//! Draws steps from the exact [`Law`] in O(n + m) memory.
//!
//! A step is drawn by rejection, after KnightKing (Yang et al., 2019): propose a neighbour by
//! weight, and accept it in proportion to its bias. Where extreme p or q make that slow, it is
//! drawn directly, in time that depends on the smaller of the two nodes' degrees.

use std::hint::select_unpredictable;
use std::ops::Range;
use std::sync::Arc;

use rand::RngExt;

use super::exits::Exits;
use super::proposals::{Proposal, Proposals};
use super::{Law, StepKind};
use crate::graph::{EdgeFilter, Graph, Node};
use crate::math::random::Stream;

/// A direct draw costs about this many trials, and one more for each neighbour that it looks at.
const FREE_TRIALS: usize = 8;

pub struct Walker {
    pub(super) graph: Arc<Graph>,
    law: Law,
    /// By arc, the running sum of its node's weights, and by node the whole. Empty when every edge weighs 1.
    running_sums: Vec<f64>,
    totals: Vec<f64>,
    proposals: Proposals,
    out_bias: f64,
    return_bias: f64,
    /// No bias but the return's is above this.
    ceiling: f64,
    /// How far the return's is.
    excess: f64,
    edges: EdgeFilter,
}

/// One trial of a step. It is accepted if its height is below the bias of the node that it lands on.
#[derive(Clone, Copy)]
pub(super) struct Dart {
    aim: Aim,
    height: f64,
}

#[derive(Clone, Copy)]
enum Aim {
    Proposal(Proposal),
    Node(Node),
}

impl Dart {
    pub fn decided(node: Node, is_accepted: bool) -> Self {
        Self { aim: Aim::Node(node), height: if is_accepted { f64::NEG_INFINITY } else { f64::INFINITY } }
    }
}

impl Walker {
    pub fn new(graph: Arc<Graph>, law: Law) -> Self {
        let (mut running_sums, mut totals, mut proposals) = (Vec::new(), Vec::new(), Proposals::default());
        if law.weighted && graph.is_weighted() {
            for node in graph.nodes() {
                let weights: Vec<f64> = law.scaled_weights(&graph, node).collect();
                proposals.push(graph.neighbours(node), &weights);
                running_sums.extend(weights.iter().scan(0.0, |sum, weight| {
                    *sum += weight;
                    Some(*sum)
                }));
                totals.push(weights.iter().sum());
            }
        }
        let out_bias = law.bias(StepKind::MoveOut);
        let return_bias = law.bias(StepKind::Return);
        let edges = if law.q == 1.0 { EdgeFilter::default() } else { EdgeFilter::new(&graph) };
        Self {
            graph,
            law,
            edges,
            running_sums,
            totals,
            proposals,
            out_bias,
            ceiling: out_bias.max(1.0),
            return_bias,
            excess: (return_bias - out_bias.max(1.0)).max(0.0),
        }
    }

    /// Appends a walk of `length` nodes from `start`, or fewer if it meets a dead end.
    pub fn walk(&self, start: Node, length: usize, random: &mut Stream, walk: &mut Vec<Node>) {
        let (mut previous, mut current) = (None, start);
        walk.push(start);
        for _ in 1..length {
            let Some(next) = self.step(previous, current, random) else { break };
            walk.push(next);
            (previous, current) = (Some(current), next);
        }
    }

    pub fn step(&self, previous: Option<Node>, current: Node, random: &mut Stream) -> Option<Node> {
        let mut refusals = 0;
        loop {
            let dart = self.throw(previous, current, refusals, random)?;
            let next = self.landing(dart);
            let is_close =
                |previous| self.may_be_close(previous, next) && self.graph.has_edge(previous, next);
            let is_close = self.turns_on_closeness(dart) && previous.is_some_and(is_close);
            if self.accepts(dart, previous == Some(next), is_close) {
                return Some(next);
            }
            refusals += 1;
        }
    }

    /// The next trial of a step, after this many were refused. Nothing at a dead end.
    ///
    /// It draws directly once that would have been as quick. Trials are independent, so giving up doesn't
    /// change the law.
    #[inline(always)]
    pub(super) fn throw(
        &self,
        previous: Option<Node>,
        current: Node,
        refusals: usize,
        random: &mut Stream,
    ) -> Option<Dart> {
        let arcs = self.graph.arcs(current);
        let degree = arcs.len();
        let total = self.totals.get(current as usize).copied().unwrap_or(degree as f64);
        if total == 0.0 {
            return None;
        }
        let mut height = f64::NEG_INFINITY;
        let is_biased = self.out_bias != 1.0 || self.return_bias != 1.0;
        if let Some(previous) = previous.filter(|_| is_biased && degree > 1) {
            if refusals > FREE_TRIALS && refusals >= FREE_TRIALS + degree.min(self.graph.arcs(previous).len())
            {
                return Some(Dart::decided(self.step_directly(previous, &self.exits(current), random), true));
            }
            // The part of the return's bias above the ceiling is a region of its own, so that a small p
            // doesn't raise the ceiling for every neighbour. It has room for the heaviest arc, which weighs 1.
            let excess = self.excess / total;
            height = random.random::<f64>() * (self.ceiling + excess);
            if height >= self.ceiling {
                let returns = self.return_weight(previous, current) * excess > height - self.ceiling;
                return Some(Dart::decided(previous, returns));
            }
        }
        Some(Dart { aim: Aim::Proposal(self.proposals.draw(arcs, random)), height })
    }

    #[inline(always)]
    pub(super) fn landing(&self, dart: Dart) -> Node {
        match dart.aim {
            Aim::Proposal(proposal) => self.proposals.node(&self.graph, proposal),
            Aim::Node(node) => node,
        }
    }

    /// Whether the answer depends on an edge from the previous node.
    #[inline]
    pub(super) fn turns_on_closeness(&self, dart: Dart) -> bool {
        (dart.height < 1.0) != (dart.height < self.out_bias)
    }

    /// Quick, and seldom wrong when it says yes.
    #[inline]
    pub(super) fn may_be_close(&self, previous: Node, next: Node) -> bool {
        self.edges.may_have(previous, next)
    }

    #[inline]
    pub(super) fn accepts(&self, Dart { height, .. }: Dart, returns: bool, is_close: bool) -> bool {
        let onward = select_unpredictable(is_close, height < 1.0, height < self.out_bias);
        select_unpredictable(returns, height < self.return_bias, onward)
    }

    #[inline]
    fn exits(&self, node: Node) -> Exits<'_> {
        let running_sums = self.running_sums.get(self.graph.arcs(node)).unwrap_or_default();
        Exits { nodes: self.graph.neighbours(node), running_sums }
    }

    #[inline]
    fn return_weight(&self, previous: Node, current: Node) -> f64 {
        if self.running_sums.is_empty() && !self.graph.is_directed() {
            return 1.0;
        }
        let exits = self.exits(current);
        exits.nodes.binary_search(&previous).map_or(0.0, |at| exits.weight(at..at + 1))
    }

    /// Draws among the few exits that return or stay close, and the runs of exits between them.
    #[cold]
    fn step_directly(&self, previous: Node, exits: &Exits, random: &mut Stream) -> Node {
        let known = self.graph.neighbours(previous);
        let mut near: Vec<usize> = if known.len() < exits.nodes.len() {
            known.iter().filter_map(|node| exits.nodes.binary_search(node).ok()).collect()
        } else {
            (0..exits.nodes.len()).filter(|&at| known.binary_search(&exits.nodes[at]).is_ok()).collect()
        };
        if let Ok(back) = exits.nodes.binary_search(&previous)
            && let Err(place) = near.binary_search(&back)
        {
            near.insert(place, back);
        }

        let mut runs = Vec::with_capacity(2 * near.len() + 1);
        let mut start = 0;
        for at in near {
            let kind = if exits.nodes[at] == previous { StepKind::Return } else { StepKind::StayClose };
            runs.extend([(start..at, StepKind::MoveOut), (at..at + 1, kind)]);
            start = at + 1;
        }
        runs.push((start..exits.nodes.len(), StepKind::MoveOut));

        let mass = |(run, kind): &(Range<usize>, StepKind)| exits.weight(run.clone()) * self.law.bias(*kind);
        runs.retain(|run| mass(run) > 0.0);
        let mut point = random.random::<f64>() * runs.iter().map(mass).sum::<f64>();
        let chosen = runs.iter().position(|run| {
            point -= mass(run);
            point < 0.0
        });
        exits.draw(runs[chosen.unwrap_or(runs.len() - 1)].0.clone(), random)
    }
}
