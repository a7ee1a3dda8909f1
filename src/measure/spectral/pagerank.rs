//! PageRank (Page et al., 1999): where a surfer spends its time if it follows a link with chance d, and
//! otherwise jumps. At a dead end it always jumps. An iteration takes O(n + m) time, and shrinks the
//! error by a factor of d or better.

use std::sync::Arc;

use super::traps::solve_by_class;
use crate::graph::{Graph, Node};
use crate::math::dense::{add_scaled, dot, l1_distance, normalise, peak, sum};
use crate::math::sparse::{multiply_in_order, rows_by_length, size};
use crate::measure::{MeasureOptions, Scores};
use crate::paced::{Pace, digits_gained};

/// A bound on the sum of all the scores' errors.
const TOLERANCE: f64 = 1e-10;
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

    fn received(&self, sent: &[f64]) -> Vec<f64> {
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

async fn iterate(chain: &Chain, pace: &Pace) -> Vec<f64> {
    let mut scores = head_start(chain, pace).await;
    loop {
        let next = chain.step(&scores);
        let error = l1_distance(&next, &scores) * chain.damping / (1.0 - chain.damping);
        if error.is_nan() || error <= TOLERANCE {
            return next;
        }
        scores = next;
        pace.report(digits_gained(error, TOLERANCE));
        pace.spend(size(&chain.graph)).await;
    }
}

/// The scores are in proportion to the x with x − received(sent(x)) = teleport. This is BiCGSTAB (van der Vorst,
/// 1992) on that system. It is several times quicker than iteration on most graphs, and stops where it falls behind.
async fn head_start(chain: &Chain, pace: &Pace) -> Vec<f64> {
    let image_of = |vector: &[f64]| {
        let mut image = vector.to_vec();
        add_scaled(&mut image, -1.0, &chain.received(&chain.sent(vector)));
        image
    };
    let mut residual = chain.teleport.clone();
    let (mut scores, mut direction) = (vec![0.0; residual.len()], residual.clone());
    // Any uneven vector will do. An even one is an eigenvector, on which the method breaks down.
    let shadow = Vec::from_iter((1..=residual.len()).map(|node| (node as f64 * 0.618_034).fract()));
    let (mut overlap, mut worst_error) = (dot(&shadow, &residual), 1e3);
    loop {
        let image = image_of(&direction);
        let stride = overlap / dot(&shadow, &image);
        add_scaled(&mut scores, stride, &direction);
        add_scaled(&mut residual, -stride, &image);

        let leftover = image_of(&residual);
        let smoothing = dot(&leftover, &residual) / dot(&leftover, &leftover).max(f64::MIN_POSITIVE);
        add_scaled(&mut scores, smoothing, &residual);
        add_scaled(&mut residual, -smoothing, &leftover);

        let error = 2.0 * residual.iter().map(|entry| entry.abs()).sum::<f64>()
            / (1.0 - chain.damping)
            / sum(&scores).abs();
        worst_error *= chain.damping * chain.damping;
        if !(TOLERANCE..worst_error).contains(&error) {
            scores.iter_mut().for_each(|score| *score = score.max(0.0));
            let is_useful = error < 1.0 && normalise(&mut scores, sum).is_normal();
            return if is_useful { scores } else { chain.teleport.clone() };
        }
        let last_overlap = std::mem::replace(&mut overlap, dot(&shadow, &residual));
        let kept = overlap / last_overlap * stride / smoothing;
        add_scaled(&mut direction, -smoothing, &image);
        direction.iter_mut().zip(&residual).for_each(|(entry, residual)| *entry = residual + kept * *entry);
        pace.report(digits_gained(error, TOLERANCE));
        pace.spend(2 * size(&chain.graph)).await;
    }
}
