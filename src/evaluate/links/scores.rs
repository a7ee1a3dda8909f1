//! How well hidden edges are told from non-edges: by an embedding, and by counting shared neighbours.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::classifier::{Lesson, LinkClassifier, Operator, without_noise};
use super::pairs::{Links, NodePairs, Pair};
use crate::evaluate::ranks::auc;
use crate::evaluate::{Unavailable, sample_note};
use crate::graph::Graph;
use crate::math::vectors::NodeVectors;
use crate::paced::Paced;

/// At most this many hidden edges are tested, and as many non-edges. They fix an AUC to about 0.002.
const MOST_TESTED: usize = 50_000;

/// The job runs on the graph that remains once the edges are hidden.
#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct LinkOptions {
    /// Trained on that graph.
    pub embedding: NodeVectors,
    pub hidden: NodePairs,
    pub absent: NodePairs,
    /// Chooses the pairs that the classifiers are fitted on.
    pub seed: u32,
}

/// Each AUC is the chance that a hidden edge outscores a non-edge, so a guess gets 0.5.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LinkScores {
    pub average: f64,
    pub hadamard: f64,
    pub l1: f64,
    pub l2: f64,
    pub common_neighbours: f64,
    pub jaccard: f64,
    pub adamic_adar: f64,
    /// How many hidden edges were tested.
    pub tested: usize,
    /// The remaining edges that the classifiers were fitted on.
    pub fitted_edges: NodePairs,
    /// The non-edges that they were fitted on. None is a test pair.
    pub fitted_non_edges: NodePairs,
    pub notes: Vec<String>,
}

pub fn link_scores(remaining: Arc<Graph>, options: LinkOptions) -> Result<Paced<LinkScores>, Unavailable> {
    let embedding = without_noise(options.embedding)?;
    let (hidden, absent, links) = (options.hidden.to_vec(), options.absent.to_vec(), Links::new(&remaining));
    let barred = [&hidden[..], &absent].concat();
    if links.pairs.is_empty() {
        return Err(Unavailable::NoEdges);
    } else if hidden.is_empty() || absent.is_empty() {
        return Err(Unavailable::NoTestPairs);
    }
    let tested = hidden.len().min(MOST_TESTED);
    let pairs = [&hidden[..tested], &absent[..absent.len().min(MOST_TESTED)]].concat();
    if pairs.iter().any(|&pair| pair.1 as usize >= remaining.node_count() || links.joins(pair)) {
        return Err(Unavailable::NoTestPairs);
    }

    Ok(Paced::new(LinkScores::default(), async move |pace| {
        let lesson = Lesson::draw(&links, &barred, options.seed, &pace).await;
        let mut scores: [Vec<f32>; 7] = Default::default();
        for (at, operator) in
            [Operator::Average, Operator::Hadamard, Operator::L1, Operator::L2].into_iter().enumerate()
        {
            let pace = pace.part(0.22 * at as f64, 0.22);
            let mut classifier = LinkClassifier::fit(&embedding, operator, &lesson, &pace).await;
            for &pair in &pairs {
                scores[at].push(classifier.margin(pair));
                pace.spend(classifier.work()).await;
            }
        }
        let rarities: Vec<f64> = links.neighbours.iter().map(|list| 1.0 / (list.len() as f64).ln()).collect();
        for &pair in &pairs {
            scores[4..]
                .iter_mut()
                .zip(heuristics(&links, &rarities, pair))
                .for_each(|(all, score)| all.push(score));
            pace.spend(8 * links.degree(pair.0).min(links.degree(pair.1))).await;
        }
        let mut aucs = [0.0; 7];
        for (area, scores) in aucs.iter_mut().zip(&scores) {
            *area = auc(scores, tested);
            pace.spend(16 * scores.len()).await;
        }

        let [average, hadamard, l1, l2, common_neighbours, jaccard, adamic_adar] = aucs;
        let sample = (tested < hidden.len()).then(|| sample_note(tested, "hidden edge"));
        let (fitted_edges, fitted_non_edges) =
            (NodePairs::new(&lesson.edges), NodePairs::new(&lesson.non_edges));
        let notes = Vec::from_iter(sample);
        LinkScores {
            average,
            hadamard,
            l1,
            l2,
            common_neighbours,
            jaccard,
            adamic_adar,
            tested,
            fitted_edges,
            fitted_non_edges,
            notes,
        }
    }))
}

/// The number of shared neighbours; their share of all the pair's neighbours; and the sum of their rarities.
#[inline(never)]
fn heuristics(links: &Links, rarities: &[f64], pair: Pair) -> [f32; 3] {
    let (count, rarity) =
        links.shared(pair).fold((0, 0.0), |sums, node| (sums.0 + 1, sums.1 + rarities[node as usize]));
    let either = links.degree(pair.0) + links.degree(pair.1) - count;
    [count as f32, count as f32 / either.max(1) as f32, rarity as f32]
}
