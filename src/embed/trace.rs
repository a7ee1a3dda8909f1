//! An update spelled out pair by pair, with the numbers that the kernel finds for it.

use serde::Serialize;
use tsify::Tsify;

use super::objective::Objective;
use super::sentence::Sentence;
use crate::graph::Node;
use crate::math::sigmoid::sigmoid;
use crate::math::table::Table;
use crate::math::tile::Tile;
use crate::wasm::typed_array;

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Update {
    /// Which walk of the corpus is being read, from 0.
    pub walk: f64,
    /// That walk, less any nodes that subsampling dropped.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub sentence: Vec<Node>,
    pub radius: usize,
    pub rate: f32,
    /// How many other walks have a window in the same update. Their pairs are not listed.
    pub other_walks: usize,
    /// Every pair adds `gain × output` to its input, and `gain × input` to its output.
    pub pairs: Vec<Pair>,
    /// The vectors that the pairs refer to, as they are before the update.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub inputs: Vec<f32>,
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub outputs: Vec<f32>,
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Pair {
    /// A position in the sentence.
    pub centre: usize,
    /// A position in the sentence. A negative has none.
    #[tsify(optional)]
    pub context: Option<usize>,
    /// Whose output vector it is: a node's, or for DeepWalk an inner node's of the tree.
    pub target: u32,
    /// Rows of the update's `inputs` and `outputs`.
    pub input: usize,
    pub output: usize,
    /// 1 pulls the two vectors together, and 0 pushes them apart.
    pub label: u8,
    /// How many of the textbook's pairs this one stands for.
    pub weight: f32,
    /// u·v.
    pub score: f32,
    /// σ(u·v).
    pub probability: f32,
    /// rate × weight × (label − probability).
    pub gain: f32,
}

impl Update {
    pub(super) fn trace(
        Sentence { index, nodes, window, .. }: &Sentence,
        mut tile: Tile,
        objective: &Objective,
        (inputs, outputs): (&Table, &Table),
        rate: f32,
        batch_size: usize,
    ) -> Self {
        let rate = tile.compute(inputs, outputs, rate);
        let mut pairs = Vec::new();
        for (input, centre) in window.centres.clone().enumerate() {
            let mut add = |context: Option<usize>, target: u32, label: u8, weight: f32| {
                let output =
                    tile.terms.iter().position(|term| term.row == target).expect("a term of this tile");
                let scores = tile.scores()[output];
                let (score, probability) = (scores.as_array()[input], sigmoid(scores).as_array()[input]);
                let gain = rate * weight * (f32::from(label) - probability);
                pairs.push(Pair {
                    centre,
                    context,
                    target,
                    input,
                    output,
                    label,
                    weight,
                    score,
                    probability,
                    gain,
                });
            };
            let weight_of = |context: usize| window.pairings(context).as_array()[input];
            let contexts = window.contexts.clone().filter(|&at| weight_of(at) > 0.0);
            match objective {
                Objective::NegativeSampling { .. } => {
                    contexts.for_each(|at| add(Some(at), nodes[at], 1, weight_of(at)));
                    let weighted = tile.terms.iter().map(|term| (term.row, term.push.as_array()[input]));
                    weighted.filter(|&(_, push)| push > 0.0).for_each(|(row, push)| add(None, row, 0, push));
                }
                Objective::HierarchicalSoftmax(tree) => contexts.for_each(|at| {
                    let path: Vec<_> = tree.branches_above(nodes[at]).collect();
                    path.iter()
                        .rev()
                        .for_each(|branch| add(Some(at), branch.inner, branch.left.into(), weight_of(at)));
                }),
            }
        }
        Self {
            walk: *index as f64,
            sentence: nodes.clone(),
            radius: window.radius,
            rate,
            other_walks: batch_size - 1,
            pairs,
            inputs: inputs.gather(tile.inputs.into_iter()),
            outputs: outputs.gather(tile.terms.iter().map(|term| term.row)),
        }
    }
}
