//! The pairs without an edge that the Hadamard classifier finds likeliest to have one.
//!
//! A small graph has every pair scored. A large one has only pairs with a shared neighbour, and a sample
//! of those if need be, so that the time stays O((n + m) d).

use std::sync::Arc;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::classifier::{Lesson, LinkClassifier, Operator, without_noise};
use super::pairs::Links;
use crate::evaluate::Unavailable;
use crate::graph::{Graph, Node};
use crate::math::largest::Largest;
use crate::math::random::{Purpose, Stream, stream};
use crate::math::vectors::NodeVectors;
use crate::paced::Paced;

/// About this many pairs are scored at most.
const MOST_CANDIDATES: u64 = 4_000_000;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct LikelyOptions {
    /// Trained on the whole graph.
    pub embedding: NodeVectors,
    pub count: usize,
    pub seed: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct LikelyLinks {
    /// The likeliest first.
    pub links: Vec<LikelyLink>,
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LikelyLink {
    pub source: Node,
    pub target: Node,
    /// From 0 to 1: the classifier's chance of an edge, were edges as common as non-edges.
    pub score: f64,
    pub common_neighbours: usize,
}

pub fn likely_links(graph: Arc<Graph>, options: LikelyOptions) -> Result<Paced<LikelyLinks>, Unavailable> {
    let (embedding, links) = (without_noise(options.embedding)?, Links::new(&graph));
    if links.pairs.is_empty() {
        return Err(Unavailable::NoEdges);
    } else if links.non_edges == 0 {
        return Err(Unavailable::NoNonEdges);
    }

    Ok(Paced::new(LikelyLinks::default(), async move |pace| {
        let lesson = Lesson::draw(&links, &[], options.seed, &pace).await;
        let mut classifier =
            LinkClassifier::fit(&embedding, Operator::Hadamard, &lesson, &pace.part(0.0, 0.2)).await;
        let is_exhaustive = links.non_edges <= MOST_CANDIDATES;
        let mut random = stream(options.seed, Purpose::HiddenEdges, 2);
        let (trained, mut likeliest) = (embedding.trained(), Largest::new(options.count));
        // By node, the last source that it has been ruled out or scored for.
        let mut seen = vec![Node::MAX; graph.node_count()];

        for (at, &source) in links.nodes.iter().enumerate().filter(|&(_, &node)| trained[node as usize]) {
            let candidates = if is_exhaustive {
                links.nodes[at..].to_vec()
            } else {
                two_hops(&links, source, &mut random)
            };
            links.neighbours[source as usize].iter().for_each(|&other| seen[other as usize] = source);
            for target in candidates.into_iter().filter(|&node| node > source && trained[node as usize]) {
                if std::mem::replace(&mut seen[target as usize], source) != source {
                    // The odds rank pairs even where their chances have all rounded to 1.
                    let odds = f64::from(classifier.margin((source, target))).min(700.0).exp();
                    likeliest.offer(odds, (source, target, odds));
                    pace.spend(classifier.work()).await;
                }
            }
            pace.spend(links.degree(source)).await;
            pace.report(0.2 + 0.8 * at as f64 / links.nodes.len() as f64);
        }

        let note = format!("Searched {} pairs that share a neighbour, not every pair.", likeliest.offered);
        let describe = |(source, target, odds): (Node, Node, f64)| {
            let common_neighbours = links.shared((source, target)).count();
            LikelyLink { source, target, score: odds / (1.0 + odds), common_neighbours }
        };
        let links = likeliest.into_sorted().into_iter().map(describe).collect();
        LikelyLinks { links, notes: Vec::from_iter((!is_exhaustive).then_some(note)) }
    }))
}

/// The neighbours of the node's neighbours. A hub gives only its share of them, from a random place on.
fn two_hops(links: &Links, node: Node, random: &mut Stream) -> Vec<Node> {
    let share = (MOST_CANDIDATES as usize).div_ceil(links.pairs.len());
    let mut found = Vec::new();
    for &middle in &links.neighbours[node as usize] {
        let onward = &links.neighbours[middle as usize];
        let (before, after) = onward.split_at(random.random_range(0..onward.len() as u32) as usize);
        found.extend(after.iter().chain(before).take(share));
    }
    found
}
