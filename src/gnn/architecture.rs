//! The shape of a network: its kind, its layers, and the parameters that those need.

use std::sync::Arc;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::GnnError;
use super::model::Parameter;
use crate::graph::Graph;
use crate::math::matrix::Matrix;
use crate::math::random::{Purpose, stream};

pub const DEEPEST: usize = 64;

/// Of a module's 4 GB.
const MOST_BYTES: f64 = 3e9;

/// Biases start within this of 0: enough to give a direction to a node whose features are all 0.
const BIAS_SPREAD: f32 = 1e-3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum NetworkKind {
    Graphsage,
    Deep,
    /// The same layers with no aggregation.
    Features,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Aggregator {
    Mean,
    /// The mean of a node and its neighbours, with no concatenation.
    Gcn,
    Pool,
    Lstm,
}

/// Which edges of a directed graph lead to a node's neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum EdgeDirection {
    Both,
    In,
    Out,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Architecture {
    pub kind: NetworkKind,
    /// GraphSAGE's.
    pub aggregator: Aggregator,
    /// K: the layers, or the deep model's hops.
    pub depth: usize,
    /// The width of every layer but the last, and of the pool and the LSTM.
    pub hidden: usize,
    /// The width of the last layer. Training with labels sets it to the number of classes.
    pub outputs: usize,
    pub direction: EdgeDirection,
    /// Whether each layer's vectors are scaled to unit length. Class scores never are.
    pub normalise: bool,
    /// Whether the last layer has a ReLU too, as in the paper's pseudocode but not its program.
    pub activate_last: bool,
    /// Whether b is added after W.
    pub bias: bool,
}

impl EdgeDirection {
    /// The graph whose arcs lead to the nodes that are aggregated.
    pub fn neighbours(self, graph: &Arc<Graph>) -> Arc<Graph> {
        match self {
            Self::Both if graph.is_directed() => Arc::new(Graph::new(&graph.undirected())),
            Self::In => graph.reversed(),
            _ => graph.clone(),
        }
    }
}

impl Architecture {
    pub(super) fn layers(&self) -> usize {
        if self.kind == NetworkKind::Deep { 2 } else { self.depth }
    }

    pub(super) fn hops(&self) -> usize {
        if self.kind == NetworkKind::Features { 0 } else { self.depth }
    }

    pub(super) fn layer_aggregator(&self) -> Option<Aggregator> {
        (self.kind == NetworkKind::Graphsage).then_some(self.aggregator)
    }

    pub(super) fn uses(&self, aggregator: Aggregator) -> bool {
        self.layer_aggregator() == Some(aggregator)
    }

    /// Each parameter's name, rows and columns, in the order of use.
    pub(super) fn shapes(&self, features: usize) -> Vec<(String, usize, usize)> {
        let (mut shapes, hidden) = (Vec::new(), self.hidden);
        for layer in 1..=self.layers() {
            let inputs = if layer == 1 { features } else { hidden };
            let outputs = if layer == self.layers() { self.outputs } else { hidden };
            let (joined, inner) = match self.layer_aggregator() {
                None | Some(Aggregator::Gcn) => (inputs, vec![]),
                Some(Aggregator::Mean) => (2 * inputs, vec![]),
                Some(Aggregator::Pool) => {
                    (inputs + hidden, vec![("pool W", inputs, hidden), ("pool b", 1, hidden)])
                }
                Some(Aggregator::Lstm) => {
                    let parts = [("lstm W", inputs), ("lstm b", 1), ("lstm U", hidden)];
                    (inputs + hidden, parts.map(|(name, rows)| (name, rows, 4 * hidden)).to_vec())
                }
            };
            let all = [("W", joined, outputs)]
                .into_iter()
                .chain(self.bias.then_some(("b", 1, outputs)))
                .chain(inner);
            shapes.extend(all.map(|(name, rows, columns)| (format!("{name}{layer}"), rows, columns)));
        }
        if self.kind == NetworkKind::Deep {
            shapes.extend([("gate s".into(), self.outputs, 1), ("gate b".into(), 1, 1)]);
        }
        shapes
    }

    /// Uniform, as in Glorot and Bengio (2010).
    pub(super) fn random_parameters(&self, features: usize, seed: u32) -> Vec<Parameter> {
        let random_parameter = |((name, rows, columns), item): ((String, usize, usize), u64)| {
            let mut random = stream(seed, Purpose::Weights, item);
            let spread =
                if name.contains('b') { BIAS_SPREAD } else { (6.0 / (rows + columns) as f32).sqrt() };
            let values = (0..rows * columns).map(|_| (2.0 * random.random::<f32>() - 1.0) * spread);
            Parameter { name, matrix: Matrix::new(rows, columns, values.collect()) }
        };
        self.shapes(features).into_iter().zip(0..).map(random_parameter).collect()
    }

    pub(super) fn check(&self) -> Result<(), GnnError> {
        let widths = 1..=1 << 20;
        if !(1..=DEEPEST).contains(&self.depth) {
            Err(GnnError::Model(format!("its depth is {}, and must be from 1 to {DEEPEST}", self.depth)))
        } else if !widths.contains(&self.hidden) || !widths.contains(&self.outputs) {
            Err(GnnError::Model(format!("it has {} hidden units and {} outputs", self.hidden, self.outputs)))
        } else {
            Ok(())
        }
    }

    /// Refuses what would run out of memory, by a rough count. `kept` is the nodes and the arcs whose values
    /// every layer keeps for the gradient.
    pub(super) fn check_memory(&self, features: usize, nodes: usize, kept: [f64; 2]) -> Result<(), GnnError> {
        let (hidden, outputs) = (self.hidden as f64, self.outputs as f64);
        let weights: f64 = self.shapes(features).iter().map(|shape| shape.1 as f64 * shape.2 as f64).sum();
        let (by_node, by_arc) = match self.layer_aggregator() {
            Some(Aggregator::Lstm) => (9.0 * hidden, 6.0 * hidden),
            Some(Aggregator::Pool) => (7.0 * hidden, 0.0),
            _ => (4.0 * hidden, 0.0),
        };
        let hops = if self.kind == NetworkKind::Deep { self.depth as f64 } else { 0.0 };
        let forward = nodes as f64 * (by_node + (5.0 + hops) * outputs);
        let backward =
            self.layers() as f64 * (kept[0] * by_node + kept[1] * by_arc) + kept[0] * hops * outputs;
        let bytes = 4.0 * (8.0 * weights + forward + backward);
        if bytes > MOST_BYTES { Err(GnnError::TooLarge(bytes / 1e9)) } else { Ok(()) }
    }
}
