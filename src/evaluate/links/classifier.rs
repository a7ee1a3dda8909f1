//! A logistic regression that tells a graph's edges from its non-edges by their two vectors.

use super::pairs::{Links, Pair};
use crate::evaluate::{Unavailable, logistic, shuffled, trained_nodes};
use crate::math::random::{Purpose, stream};
use crate::math::vectors::{NodeVectors, dot};
use crate::paced::Pace;

/// At most this many edges are fitted on, and as many non-edges.
const MOST_EXAMPLES: usize = 10_000;

/// How two nodes' vectors become the features of their pair (Grover and Leskovec, 2016, table 1).
#[derive(Clone, Copy)]
pub enum Operator {
    Average,
    Hadamard,
    L1,
    L2,
}

impl Operator {
    #[inline(never)]
    fn apply(self, embedding: &NodeVectors, (a, b): Pair, features: &mut [f32]) {
        let terms = features.iter_mut().zip(embedding.row(a as usize).iter().zip(embedding.row(b as usize)));
        match self {
            Self::Average => terms.for_each(|(feature, (a, b))| *feature = 0.5 * (a + b)),
            Self::Hadamard => terms.for_each(|(feature, (a, b))| *feature = a * b),
            Self::L1 => terms.for_each(|(feature, (a, b))| *feature = (a - b).abs()),
            Self::L2 => terms.for_each(|(feature, (a, b))| *feature = (a - b) * (a - b)),
        }
    }
}

/// Sets untrained vectors to 0. Their pairs cannot be left out, as every setting must face the same test.
pub fn without_noise(mut embedding: NodeVectors) -> Result<NodeVectors, Unavailable> {
    trained_nodes(&embedding)?;
    logistic::check_size(embedding.dimensions)?;
    for &node in &embedding.untrained {
        embedding.vectors[node as usize * embedding.dimensions..][..embedding.dimensions].fill(0.0);
    }
    Ok(embedding)
}

/// The pairs that a classifier is fitted on.
pub struct Lesson {
    pub edges: Vec<Pair>,
    pub non_edges: Vec<Pair>,
}

impl Lesson {
    /// None of the `barred` pairs is among the non-edges.
    pub async fn draw(links: &Links, barred: &[Pair], seed: u32, pace: &Pace) -> Self {
        let mut random = stream(seed, Purpose::HiddenEdges, 1);
        let order = shuffled(links.pairs.len(), &mut random);
        let edges: Vec<Pair> = order.iter().take(MOST_EXAMPLES).map(|&at| links.pairs[at as usize]).collect();
        Self { non_edges: links.draw_non_edges(edges.len(), barred, &mut random, pace).await, edges }
    }
}

pub struct LinkClassifier<'a> {
    embedding: &'a NodeVectors,
    operator: Operator,
    weights: Vec<f32>,
    /// Those of the last pair, and then the constant feature.
    features: Vec<f32>,
}

impl<'a> LinkClassifier<'a> {
    pub async fn fit(embedding: &'a NodeVectors, operator: Operator, lesson: &Lesson, pace: &Pace) -> Self {
        let pairs = [&lesson.edges[..], &lesson.non_edges].concat();
        let examples = logistic::examples(pairs.len(), embedding.dimensions, &|at, features| {
            operator.apply(embedding, pairs[at], features);
        });
        let weights =
            logistic::fit(&examples, &[(0..lesson.edges.len() as u32).collect()], pace).await.values;
        Self { embedding, operator, features: vec![1.0; weights.len()], weights }
    }

    /// The log-odds that the pair is an edge.
    pub fn margin(&mut self, pair: Pair) -> f32 {
        self.operator.apply(self.embedding, pair, &mut self.features);
        dot(&self.weights, &self.features)
    }

    /// The work of one `margin`.
    pub fn work(&self) -> usize {
        8 + self.weights.len() / 4
    }
}
