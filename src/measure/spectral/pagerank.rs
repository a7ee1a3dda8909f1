//! PageRank (Page et al., 1999): where a surfer spends its time if it follows a link with chance d, and
//! otherwise jumps. At a dead end it always jumps. An iteration takes O(n + m) time, and shrinks the
//! error by a factor of d or better.

use std::sync::Arc;

use super::head_start::head_start;
use super::traps::solve_by_class;
use crate::graph::{Graph, Node};
use crate::math::dense::{add_scaled, l1_distance, normalise, peak, sum};
use crate::math::sparse::{multiply_in_order, rows_by_length, size};
use crate::measure::{MeasureOptions, Scores};
use crate::paced::{Pace, digits_gained};

/// A bound on the sum of all the scores' errors.
pub const TOLERANCE: f64 = 1e-10;
/// Above this damping, iteration is slow to drain score into traps.
const ITERATED_DAMPING: f64 = 0.95;

/// The surfer's Markov chain.
pub struct Chain {
    pub graph: Arc<Graph>,
    pub incoming: Arc<Graph>,
    pub out_weights: Vec<f64>,
    pub damping: f64,
    /// By node, the chance that a jump lands on it.
    pub teleport: Vec<f64>,
    dead_ends: Vec<usize>,
    rows: Vec<Node>,
    /// By node, the share of its score that each unit of its out-weight carries.
    rates: Vec<f64>,
}

impl Chain {
    pub fn new(graph: &Arc<Graph>, options: &MeasureOptions) -> Self {
        let graph = options.weights.strengths(graph);
        let mut teleport = options.teleport.clone();
        teleport.resize(graph.node_count(), 0.0);
        if normalise(&mut teleport, peak) == 0.0 {
            teleport.fill(1.0);
        }
        normalise(&mut teleport, sum);
        let (damping, out_weights) = (options.damping, graph.out_weights());
        let incoming = graph.reversed();
        Self {
            dead_ends: (0..graph.node_count()).filter(|&node| out_weights[node] == 0.0).collect(),
            rates: out_weights.iter().map(|&total| if total > 0.0 { damping / total } else { 0.0 }).collect(),
            rows: rows_by_length(&incoming),
            incoming,
            graph,
            out_weights,
            damping,
            teleport,
        }
    }

    /// By node, the score that it sends along each unit of its out-weight.
    pub fn sent(&self, scores: &[f64]) -> Vec<f64> {
        scores.iter().zip(&self.rates).map(|(score, rate)| score * rate).collect()
    }

    pub fn received(&self, sent: &[f64]) -> Vec<f64> {
        multiply_in_order(&self.incoming, &self.rows, sent)
    }

    /// The score that would have followed a link, but is at a dead end.
    pub fn stranded(&self, scores: &[f64]) -> f64 {
        self.damping * self.dead_ends.iter().fold(0.0, |sum, &node| sum + scores[node])
    }

    /// One power iteration.
    #[inline(never)]
    pub fn step(&self, scores: &[f64]) -> Vec<f64> {
        let mut next = self.received(&self.sent(scores));
        add_scaled(&mut next, 1.0 - self.damping + self.stranded(scores), &self.teleport);
        next
    }
}

pub async fn pagerank(graph: &Arc<Graph>, options: &MeasureOptions, pace: &Pace) -> Scores {
    let chain = Chain::new(graph, options);
    let (mut values, notes) = if chain.damping <= ITERATED_DAMPING {
        (iterate(&chain, pace).await, Vec::new())
    } else {
        solve_by_class(&chain, pace).await
    };
    normalise(&mut values, sum);
    Scores { raw: values.iter().map(|value| value * values.len() as f64).collect(), values, notes }
}

/// On an undirected graph the chain's other eigenvalues are real and within ±d, so Chebyshev's extrapolation
/// applies (Golub and Varga, 1961). It takes over once plain iteration gains less than it would.
async fn iterate(chain: &Chain, pace: &Pace) -> Vec<f64> {
    let (damping, is_directed) = (chain.damping, chain.graph.is_directed());
    let mut scores = if is_directed { head_start(chain, pace).await } else { chain.teleport.clone() };
    let chebyshev_rate = damping / (1.0 + (1.0 - damping * damping).sqrt());
    let (mut previous, mut last_error, mut stride) = (Vec::new(), f64::INFINITY, None);
    loop {
        let mut next = chain.step(&scores);
        let error = l1_distance(&next, &scores) * damping / (1.0 - damping);
        if error.is_nan() || error <= TOLERANCE {
            return next.iter().map(|score| score.max(0.0)).collect();
        }
        if !is_directed && (stride.is_some() || error > chebyshev_rate * last_error) {
            let last = stride.unwrap_or(2.0);
            let stride = *stride.insert(1.0 / (1.0 - damping * damping * last / 4.0));
            next.iter_mut().zip(&previous).for_each(|(next, old)| *next = old + stride * (*next - old));
        }
        (previous, last_error) = (std::mem::replace(&mut scores, next), error);
        pace.report(digits_gained(error, TOLERANCE));
        pace.spend(size(&chain.graph)).await;
    }
}
