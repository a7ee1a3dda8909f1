//! Two scores that need no labels: whether nearby vectors are neighbours, and whether they play like roles.
//!
//! Both ignore direction, weights, self-loops and untrained nodes.

use std::sync::Arc;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::ranks::{centred_ranks, correlation};
use super::{NODES_PER_SEARCH, Unavailable, sample_note, sample_of, trained_nodes, untrained_note};
use crate::graph::{Graph, Node};
use crate::math::neighbours::{Directions, exact_neighbours};
use crate::math::random::{Purpose, stream};
use crate::math::vectors::{NodeVectors, dot};
use crate::paced::Paced;

const MOST_PAIRS: usize = 200_000;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct KeptOptions {
    pub embedding: NodeVectors,
    /// Chooses the sample, on a graph that needs one.
    pub seed: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Kept {
    pub value: f64,
    /// What random vectors score, on average.
    pub baseline: f64,
    /// Whether the value is estimated from a sample. A note then gives its size.
    pub sampled: bool,
    pub notes: Vec<String>,
}

/// Of each node's degree-many nearest vectors by cosine, the share that are its neighbours.
pub fn neighbours_kept(graph: Arc<Graph>, options: KeptOptions) -> Result<Paced<Kept>, Unavailable> {
    let KeptOptions { embedding, seed } = options;
    let (mut nodes, trained) = (trained_nodes(&embedding)?, embedding.trained());
    let (others, mut neighbours) = (nodes.len() - 1, graph.plain_neighbours());
    neighbours.iter_mut().for_each(|list| list.retain(|&other| trained[other as usize]));
    nodes.retain(|&node| !neighbours[node as usize].is_empty());
    if nodes.is_empty() {
        return Err(Unavailable::NoEdges);
    }

    Ok(Paced::new(Kept::default(), async move |pace| {
        let degree = |node: Node| neighbours[node as usize].len();
        let (asked, mut value) = (sample_of(&nodes, &embedding, seed), 0.0);
        for (at, block) in asked.chunks(NODES_PER_SEARCH).enumerate() {
            pace.report((at * NODES_PER_SEARCH) as f64 / asked.len() as f64);
            let queries: Vec<_> = block.iter().map(|&node| (node, degree(node))).collect();
            for (&node, nearest) in block.iter().zip(exact_neighbours(&embedding, &queries, &pace).await) {
                let kept =
                    nearest.iter().filter(|near| neighbours[node as usize].binary_search(&near.node).is_ok());
                value += kept.count() as f64 / degree(node) as f64;
            }
        }
        let mean_degree = nodes.iter().map(|&node| degree(node)).sum::<usize>() as f64 / nodes.len() as f64;
        let sample = (asked.len() < nodes.len()).then(|| sample_note(asked.len(), "node"));
        Kept::new(value / asked.len() as f64, mean_degree / others as f64, sample, &embedding)
    }))
}

/// Over pairs of nodes, Spearman's correlation of their cosine with the closeness of their log degrees.
pub fn roles_kept(graph: Arc<Graph>, options: KeptOptions) -> Result<Paced<Kept>, Unavailable> {
    let KeptOptions { embedding, seed } = options;
    let mut nodes = trained_nodes(&embedding)?;
    let neighbours = graph.plain_neighbours();
    nodes.retain(|&node| !neighbours[node as usize].is_empty());
    let degrees: Vec<f32> = nodes.iter().map(|&node| neighbours[node as usize].len() as f32).collect();
    if degrees.len() < 2 {
        return Err(Unavailable::NoEdges);
    } else if degrees.iter().all(|&degree| degree == degrees[0]) {
        return Err(Unavailable::Regular);
    }

    Ok(Paced::new(Kept::default(), async move |pace| {
        let (units, count) = (Directions::new(&embedding, &pace).await.gather(&nodes), nodes.len() as u32);
        let all_pairs = u64::from(count) * u64::from(count - 1) / 2;
        let (sampled, pairs) = (all_pairs > MOST_PAIRS as u64, all_pairs.min(MOST_PAIRS as u64) as usize);
        let (mut cosines, mut likenesses) = (Vec::with_capacity(pairs), Vec::with_capacity(pairs));
        let (mut random, mut pair) = (stream(seed, Purpose::Survey, 1), (0, 0));
        for _ in 0..pairs {
            pair = if sampled {
                let first = random.random_range(0..count);
                (first, (first + random.random_range(1..count)) % count)
            } else if pair.1 + 1 < pair.0 {
                (pair.0, pair.1 + 1)
            } else {
                (pair.0 + 1, 0)
            };
            let (a, b) = (pair.0 as usize, pair.1 as usize);
            cosines.push(dot(units.row(a), units.row(b)));
            // The ratio ranks pairs as −|log a − log b| does, and rounding cannot split its ties.
            likenesses.push(degrees[a].min(degrees[b]) / degrees[a].max(degrees[b]));
            pace.spend(4 + units.columns / 4).await;
        }
        let cosine_ranks = centred_ranks(&cosines);
        pace.spend(16 * pairs).await;
        let value = correlation(&cosine_ranks, &centred_ranks(&likenesses));
        Kept::new(value, 0.0, sampled.then(|| sample_note(pairs, "pair")), &embedding)
    }))
}

impl Kept {
    fn new(value: f64, baseline: f64, sample: Option<String>, embedding: &NodeVectors) -> Self {
        let sampled = sample.is_some();
        let notes = sample.into_iter().chain(untrained_note(embedding.untrained.len())).collect();
        Self { value, baseline, sampled, notes }
    }
}
