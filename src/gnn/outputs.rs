//! What a network says of every node, in the graph that it was trained on or in any other.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::GnnError;
use super::activation::{Dropout, inverse_length};
use super::batch::Batch;
use super::features::FeatureSource;
use super::loss::{best_class, to_probabilities};
use super::model::Model;
use super::neighbourhood::Sampler;
use super::network::Network;
use super::tape::{Tape, in_pieces};
use crate::graph::{Features, Graph, Node, counted};
use crate::math::dense;
use crate::math::matrix::Matrix;
use crate::paced::{Pace, Paced};
use crate::wasm::typed_array;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct ApplyOptions {
    pub model: Model,
    #[tsify(optional)]
    pub features: Option<Features>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NodeOutputs {
    pub dimensions: usize,
    /// z, the last layer's output, in a row for each node. With labels, it has a score for each class.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub vectors: Vec<f32>,
    /// In training without labels, the nodes that no walk pairs with another.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub untrained: Vec<Node>,
    /// For each node, each class's. With several labels a node, those above ½ are predicted.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub probabilities: Vec<f32>,
    /// By node, its likeliest class, and that class's probability.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub predicted: Vec<u32>,
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub confidence: Vec<f32>,
    /// The deep model's: for each node, its gate on each of hops 0 to K, from 0 to 1.
    pub gates: Matrix,
    /// The mean cosine distance between two nodes' vectors. Over-smoothing takes it to 0.
    pub spread: f64,
    /// Whether some vector grew beyond what a number can hold. Every vector is then 0.
    pub overflowed: bool,
    pub notes: Vec<String>,
}

/// Induction: the graph need share nothing with the one that the model was trained on but its feature columns.
pub fn apply(
    graph: Arc<Graph>,
    ApplyOptions { model, features }: ApplyOptions,
) -> Result<Paced<NodeOutputs>, GnnError> {
    let mut source = FeatureSource::for_model(&model, features, graph.node_count())?;
    Ok(Paced::new(NodeOutputs::default(), |pace| async move {
        let mut notes = std::mem::take(&mut source.notes);
        let features = source.load(&graph, &pace).await;
        let features = model.scaling.apply(features, model.features.len(), &pace).await;
        let (graph, all) = (model.architecture.direction.neighbours(&graph), Vec::from_iter(graph.nodes()));
        let batch = Batch::new(&graph, &features, &model.architecture, &all, Sampler::default(), &pace).await;
        pace.report(0.3);
        notes.extend(isolation_note(&graph, &model));
        NodeOutputs { notes, ..infer(&Network::new(model), &batch, &pace).await }
    }))
}

pub(super) fn isolation_note(graph: &Graph, model: &Model) -> Option<String> {
    let count = graph.nodes().filter(|&node| graph.neighbours(node).is_empty()).count();
    let (verb, whose) = if count == 1 { ("has", "its") } else { ("have", "their") };
    (count > 0 && model.architecture.hops() > 0).then(|| {
        format!(
            "{} {verb} no neighbour to aggregate, so only {whose} own features count.",
            counted(count, "node")
        )
    })
}

pub(super) async fn infer(network: &Network, batch: &Batch, pace: &Pace) -> NodeOutputs {
    let pass = network.forward(&mut Tape::forward_only(pace), batch, Dropout::default()).await;
    let mut z = pass.output.matrix.clone();
    let overflowed =
        z.values.iter().fold(false, |found, value| found | !(value * value * z.columns as f32).is_finite());
    if overflowed {
        z.values.fill(0.0);
    }
    let is_softmax = !network.blank.classes.is_empty() && !network.blank.multi_label;
    let mut outputs = NodeOutputs {
        dimensions: z.columns,
        overflowed,
        spread: spread(&z, is_softmax, pace).await,
        ..Default::default()
    };

    if !network.blank.classes.is_empty() {
        let mut probabilities = z.clone();
        let mut predict = |nodes: Range<usize>| {
            for node in nodes {
                let best = best_class(z.row(node));
                to_probabilities(probabilities.row_mut(node), network.blank.multi_label);
                outputs.predicted.push(best as u32);
                outputs.confidence.push(probabilities.row(node)[best]);
            }
        };
        in_pieces(pace, z.rows, &|_| 200 * z.columns, &mut predict).await;
        outputs.probabilities = probabilities.values;
    }
    if let Some(gate) = pass.gate {
        outputs.gates = Matrix::zeros(z.rows, gate.hops.len());
        for (index, hop) in gate.hops.iter().enumerate().filter(|_| !overflowed) {
            let column = outputs.gates.values[index..].iter_mut().step_by(gate.hops.len());
            column.zip(gate.gates(hop, 0..z.rows)).for_each(|(entry, gate)| *entry = gate);
        }
    }
    NodeOutputs { vectors: z.values, ..outputs }
}

/// Over all pairs in O(n d) time: the cosines sum to ‖Σ û‖² − n. Vectors with no direction are left out.
/// Scores for a softmax are centred first, since it ignores a number that is added to them all.
async fn spread(vectors: &Matrix, is_softmax: bool, pace: &Pace) -> f64 {
    let (mut sum, mut count) = (vec![0.0f64; vectors.columns], 0.0);
    let mut add = |rows: Range<usize>| {
        let mut row = Vec::new();
        for given in rows.map(|row| vectors.row(row)) {
            let mean = if is_softmax { given.iter().sum::<f32>() / given.len() as f32 } else { 0.0 };
            row.clear();
            row.extend(given.iter().map(|value| value - mean));
            let scale = inverse_length(&row);
            if scale > 0.0 {
                sum.iter_mut().zip(&row).for_each(|(sum, value)| *sum += f64::from(value * scale));
                count += 1.0;
            }
        }
    };
    in_pieces(pace, vectors.rows, &|_| 200 + 12 * vectors.columns, &mut add).await;
    if count < 2.0 {
        0.0
    } else {
        (1.0 - (dense::dot(&sum, &sum) - count) / (count * (count - 1.0))).max(0.0)
    }
}
