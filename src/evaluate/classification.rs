//! Node classification, by the protocol of Perozzi et al. (2014) and Grover and Leskovec (2016).
//!
//! A logistic regression for each class is fitted on the training nodes. Each test node is then given its
//! likeliest classes, as many as it truly has.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::f1::{ClassCounts, F1Scores, tally};
use super::labels::Labels;
use super::splits::{Split, SplitPlan, TEST, TRAIN};
use super::{PRODUCTS_PER_WORK, Unavailable, logistic, trained_nodes, untrained_note};
use crate::graph::Node;
use crate::math::matrix::Matrix;
use crate::math::vectors::NodeVectors;
use crate::paced::{Pace, Paced};
use crate::wasm::typed_array;

const MOST_CLASSES: usize = 1000;
const NODES_PER_PIECE: usize = 128;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct ClassificationOptions {
    pub embedding: NodeVectors,
    /// By node, its classes. An unlabelled node has none.
    pub labels: Vec<Vec<String>>,
    pub splits: SplitPlan,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Classification {
    pub f1: F1Scores,
    /// The scores of always answering with the commonest classes among the training nodes.
    pub baseline: F1Scores,
    /// The names of the classes that were scored. Everything else numbers them by this list.
    pub classes: Vec<String>,
    pub multi_label: bool,
    pub first_split: Predictions,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Predictions {
    /// By node: 1 if it was trained on, 2 if it was tested, and otherwise 0.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint8Array")]
    pub parts: Vec<u8>,
    /// By node, the classes that it was given, the likeliest first. Only test nodes have any.
    pub predicted: Vec<Vec<u32>>,
    /// The test nodes whose prediction differs from their labels.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub mistakes: Vec<Node>,
    /// By class.
    pub counts: Vec<ClassCounts>,
    /// A row for each true class and a column for each predicted one. Empty with several labels a node.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub confusion: Vec<u32>,
}

pub fn classification(options: ClassificationOptions) -> Result<Paced<Classification>, Unavailable> {
    let ClassificationOptions { embedding, labels: given, splits } = options;
    let (labels, lone_note) = Labels::to_predict(&given, &trained_nodes(&embedding)?)?;
    if labels.names.len() > MOST_CLASSES {
        return Err(Unavailable::ManyClasses(labels.names.len(), MOST_CLASSES));
    }
    splits.check(&labels)?;
    logistic::check_size(embedding.dimensions)?;
    let is_labelled = |&&node: &&Node| given.get(node as usize).is_some_and(|names| !names.is_empty());
    let untrained_note = untrained_note(embedding.untrained.iter().filter(is_labelled).count());

    Ok(Paced::new(Classification::default(), async move |pace| {
        let mut result = Classification {
            classes: labels.names.clone(),
            multi_label: labels.is_multi_label(),
            notes: [lone_note, untrained_note].into_iter().flatten().collect(),
            ..Default::default()
        };
        let span = 1.0 / f64::from(splits.split_count());
        for index in 0..splits.split_count() {
            let split = splits.split(&labels, index);
            let members = labels.members(split.train.iter().copied());
            let pace = pace.part(span * f64::from(index), span);
            let predicted = predict(&embedding, &labels, &split, &members, &pace).await;
            let outcome = Predictions::new(embedding.node_count(), &labels, &split, predicted);
            result.f1.add_split(&outcome.counts, result.multi_label);
            result.baseline.add_split(&guess_commonest(&labels, &split, &members), result.multi_label);
            if index == 0 {
                result.first_split = outcome;
            }
            pace.spend(20 * labels.nodes.len()).await;
        }
        result
    }))
}

/// The classes of each test node. Of its labels, only their number is read.
async fn predict(
    embedding: &NodeVectors,
    labels: &Labels,
    split: &Split,
    members: &[Vec<u32>],
    pace: &Pace,
) -> Vec<Vec<u32>> {
    let examples = |rows: &[u32]| -> Matrix {
        logistic::examples(rows.len(), embedding.dimensions, &|at, example| {
            example.copy_from_slice(embedding.row(labels.nodes[rows[at] as usize] as usize));
        })
    };
    let weights = logistic::fit(&examples(&split.train), members, pace).await;

    let mut predicted = Vec::with_capacity(split.test.len());
    for rows in split.test.chunks(NODES_PER_PIECE) {
        let mut margins = examples(rows).view().times(weights.view().transposed());
        for (at, &row) in rows.iter().enumerate() {
            predicted.push(likeliest(margins.row_mut(at), members, labels.classes[row as usize].len()));
        }
        pace.spend(NODES_PER_PIECE * weights.values.len() / PRODUCTS_PER_WORK).await;
    }
    predicted
}

/// The classes with the highest scores, which are used up. One that no training node has is never given.
fn likeliest(scores: &mut [f32], members: &[Vec<u32>], count: usize) -> Vec<u32> {
    let mut chosen = Vec::with_capacity(count);
    while chosen.len() < count {
        let open = (0..scores.len()).filter(|&class| scores[class].is_finite() && !members[class].is_empty());
        let Some(best) = open.reduce(|best, class| if scores[class] > scores[best] { class } else { best })
        else {
            break;
        };
        scores[best] = f32::NEG_INFINITY;
        chosen.push(best as u32);
    }
    chosen
}

fn guess_commonest(labels: &Labels, split: &Split, members: &[Vec<u32>]) -> Vec<ClassCounts> {
    let mut sizes: Vec<f32> = members.iter().map(|members| members.len() as f32).collect();
    let commonest = likeliest(&mut sizes, members, members.len());
    let mut counts = vec![ClassCounts::default(); members.len()];
    for &row in &split.test {
        let truth = &labels.classes[row as usize];
        tally(&mut counts, truth, &commonest[..truth.len().min(commonest.len())]);
    }
    counts
}

impl Predictions {
    fn new(nodes: usize, labels: &Labels, split: &Split, predicted: Vec<Vec<u32>>) -> Self {
        let classes = labels.names.len();
        let mut outcome = Self {
            parts: vec![0; nodes],
            predicted: vec![Vec::new(); nodes],
            mistakes: Vec::new(),
            counts: vec![ClassCounts::default(); classes],
            confusion: vec![0; if labels.is_multi_label() { 0 } else { classes * classes }],
        };
        split.train.iter().for_each(|&row| outcome.parts[labels.nodes[row as usize] as usize] = TRAIN);
        for (&row, predicted) in split.test.iter().zip(predicted) {
            let (node, truth) = (labels.nodes[row as usize], &labels.classes[row as usize]);
            if tally(&mut outcome.counts, truth, &predicted) {
                outcome.mistakes.push(node);
            }
            if !outcome.confusion.is_empty() {
                outcome.confusion[truth[0] as usize * classes + predicted[0] as usize] += 1;
            }
            outcome.parts[node as usize] = TEST;
            outcome.predicted[node as usize] = predicted;
        }
        outcome
    }
}
