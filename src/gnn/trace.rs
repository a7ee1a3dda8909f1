//! One node's computation tree, with the vectors after each stage of each layer.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::GnnError;
use super::activation::Dropout;
use super::architecture::{Aggregator, Architecture, NetworkKind};
use super::batch::Batch;
use super::features::FeatureSource;
use super::linear::Rows;
use super::loss::to_probabilities;
use super::model::Model;
use super::neighbourhood::{LONGEST_SEQUENCE, Neighbourhood, Repeats, Sampler};
use super::network::Network;
use super::sage::Stages;
use super::tape::{Tape, Value};
use crate::graph::{Features, Graph, Node};
use crate::math::matrix::Matrix;
use crate::paced::{Pace, Paced};

/// The samples shrink until the tree has no more nodes than this, nor more numbers in one stage.
const MOST_NODES: usize = 3000;
const MOST_NUMBERS: usize = 5_000_000;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct SageTraceOptions {
    pub model: Model,
    #[tsify(optional)]
    pub features: Option<Features>,
    pub node: Node,
    /// As in training. With every neighbour, the root's output is the model's.
    pub samples: Vec<u32>,
    pub seed: u32,
    /// Another number gives another sample.
    pub draw: u32,
}

/// Row r of every matrix belongs to node r of the tree. The root is 0, and the others follow by level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct SageTrace {
    /// By node of the tree, the graph's node, which may stand many times.
    pub nodes: Vec<Node>,
    /// The root is its own parent. Siblings are together, in the order in which an LSTM reads them.
    pub parents: Vec<u32>,
    /// The first `within[d]` nodes are at most d levels down.
    pub within: Vec<usize>,
    /// h⁰: the scaled features.
    pub input: Matrix,
    /// Layer k, from 1, gives new vectors to the first `within[K − k]` nodes.
    pub layers: Vec<LayerTrace>,
    /// The root's, by class.
    pub probabilities: Vec<f32>,
    /// Whether a number grew too large to hold. There are then no layers.
    pub overflowed: bool,
    pub notes: Vec<String>,
}

/// A stage that the layer doesn't have is absent.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct LayerTrace {
    /// ReLU(h·W_pool + b), for each node that enters the layer.
    #[tsify(optional)]
    pub pooled: Option<Matrix>,
    /// The LSTM's [i, f, g, o, c, h] after reading each node that enters the layer. The root's row is 0.
    #[tsify(optional)]
    pub states: Option<Matrix>,
    #[tsify(optional)]
    pub aggregated: Option<Matrix>,
    /// The node's own vector, and then the aggregate.
    #[tsify(optional)]
    pub concatenated: Option<Matrix>,
    /// With the bias added.
    pub multiplied: Matrix,
    #[tsify(optional)]
    pub activated: Option<Matrix>,
    #[tsify(optional)]
    pub normalised: Option<Matrix>,
    /// The last of those, which enters the next layer.
    pub output: Matrix,
}

pub fn trace(graph: Arc<Graph>, mut options: SageTraceOptions) -> Result<Paced<SageTrace>, GnnError> {
    let source = FeatureSource::for_model(&options.model, options.features.take(), graph.node_count())?;
    if options.model.architecture.kind == NetworkKind::Deep {
        return Err(GnnError::Model("the deep model has no tree to trace".into()));
    }
    if !graph.nodes().contains(&options.node) {
        return Err(GnnError::NoSuchNode(options.node));
    }
    Ok(Paced::new(SageTrace::default(), |pace| async move {
        let (around, notes) =
            unroll(&options.model.architecture.direction.neighbours(&graph), &options, &pace).await;
        let (features, model) = (source.load(&graph, &pace).await, options.model);
        let input = model
            .scaling
            .apply_densely(&features, around.nodes.iter().copied(), model.features.len(), &pace)
            .await;
        let (network, batch) = (Network::new(model), Batch { around, features: Rows::Dense(input.clone()) });
        let mut tape = Tape::forward_only(&pace);
        tape.is_traced = true;
        let stages = network.forward(&mut tape, &batch, Dropout::default()).await.stages;

        let mut trace = SageTrace { parents: parents(&batch.around), notes, ..SageTrace::default() };
        (trace.nodes, trace.within) = (batch.around.nodes, batch.around.within);
        let is_finite = |value: &Value| value.matrix.values.iter().all(|number| number.is_finite());
        trace.overflowed = !is_finite(&input)
            || !stages.iter().all(|layer| is_finite(&layer.multiplied) && is_finite(&layer.output()));
        if trace.overflowed {
            return trace;
        }
        trace.input = input.matrix.clone();
        for stages in stages {
            let entering = trace.layers.last().map_or(&trace.input, |layer| &layer.output);
            trace.layers.push(LayerTrace::new(stages, entering, &network.blank.architecture));
        }
        if let Some(last) = trace.layers.last().filter(|_| !network.blank.classes.is_empty()) {
            trace.probabilities = last.output.values.clone();
            to_probabilities(&mut trace.probabilities, network.blank.multi_label);
        }
        trace
    }))
}

/// The tree, with the samples made smaller until it fits.
async fn unroll(graph: &Graph, options: &SageTraceOptions, pace: &Pace) -> (Neighbourhood, Vec<String>) {
    let SageTraceOptions { model, node, seed, draw, .. } = options;
    let (architecture, hops) = (&model.architecture, model.architecture.hops());
    let widest = model.features.len().max(6 * architecture.hidden).max(architecture.outputs);
    let most = MOST_NODES.min(MOST_NUMBERS / widest).max(hops + 1);
    let (mut sizes, mut notes) = (options.samples.clone(), Vec::new());
    sizes.resize(hops, 0);
    let mut limit = most as u32;
    loop {
        let sampler = Sampler { sizes: &sizes, seed: *seed, draw: *draw };
        let tree =
            Neighbourhood::grow(graph, architecture, &[*node], sampler, Repeats::Unrolled { most }, pace)
                .await;
        if tree.nodes.len() <= most {
            return (tree, notes);
        }
        limit = (limit * 3 / 4).max(1);
        let longest =
            if architecture.uses(Aggregator::Lstm) { limit.min(LONGEST_SEQUENCE as u32) } else { limit };
        sizes.iter_mut().for_each(|size| *size = if *size == 0 { longest } else { limit.min(*size) });
        notes = vec![format!(
            "The whole tree is too large to show, so each node has at most {limit} of its neighbours."
        )];
    }
}

fn parents(tree: &Neighbourhood) -> Vec<u32> {
    let mut parents = vec![0; tree.nodes.len()];
    for parent in 0..tree.arcs.rows() {
        tree.arcs
            .entries(parent)
            .filter(|arc| arc.0 != parent)
            .for_each(|arc| parents[arc.0] = parent as u32);
    }
    parents
}

impl LayerTrace {
    fn new(stages: Stages, entering: &Matrix, architecture: &Architecture) -> Self {
        let copy = |value: Option<Value>| value.map(|value| value.matrix.clone());
        let (output, aggregated) = (stages.output().matrix.clone(), copy(stages.aggregation.aggregated));
        let concatenated =
            aggregated.as_ref().filter(|_| !architecture.uses(Aggregator::Gcn)).map(|aggregated| {
                let halves = (0..aggregated.rows).flat_map(|row| [entering.row(row), aggregated.row(row)]);
                Matrix::new(
                    aggregated.rows,
                    entering.columns + aggregated.columns,
                    halves.flatten().copied().collect(),
                )
            });
        Self {
            pooled: copy(stages.aggregation.pooled),
            states: stages.aggregation.states,
            aggregated,
            concatenated,
            multiplied: stages.multiplied.matrix.clone(),
            activated: copy(stages.activated),
            normalised: copy(stages.normalised),
            output,
        }
    }
}
