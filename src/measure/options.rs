//! What to measure, and how to read the weights.

use std::sync::Arc;

use serde::Deserialize;
use tsify::Tsify;

use super::Sample;
use crate::graph::{Graph, counted};
use crate::wasm::typed_array;

/// Weights are kept between this and its reciprocal, so that sums and quotients of them stay finite.
const LIGHTEST: f64 = 1e-280;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MeasureName {
    Degree,
    InDegree,
    OutDegree,
    Eigenvector,
    Betweenness,
    Closeness,
    Pagerank,
    Hub,
    Authority,
}

/// What an edge's weight means. A strength and a distance are each other's reciprocal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Weights {
    Ignore,
    Strength,
    Distance,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct MeasureOptions {
    pub measure: MeasureName,
    pub weights: Weights,
    /// PageRank's chance of following a link, from 0 to 1.
    pub damping: f64,
    /// By node, where PageRank's jumps land, on any positive scale. Empty is uniform.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float64Array")]
    pub teleport: Vec<f64>,
    /// For betweenness and closeness.
    #[tsify(optional)]
    pub sample: Option<Sample>,
}

impl MeasureOptions {
    /// networkx's defaults for PageRank.
    pub fn new(measure: MeasureName, weights: Weights) -> Self {
        Self { measure, weights, damping: 0.85, teleport: Vec::new(), sample: None }
    }
}

impl Weights {
    /// The graph whose weights are the edges' strengths.
    pub(super) fn strengths(self, graph: &Arc<Graph>) -> Arc<Graph> {
        self.convert(graph, Self::Strength)
    }

    /// The graph whose weights are the edges' lengths.
    pub(super) fn lengths(self, graph: &Arc<Graph>) -> Arc<Graph> {
        self.convert(graph, Self::Distance)
    }

    fn convert(self, graph: &Arc<Graph>, wanted: Self) -> Arc<Graph> {
        let is_usable = |weight: f64| (LIGHTEST..=1.0 / LIGHTEST).contains(&weight);
        let is_ready =
            self == wanted && weights(graph).all(is_usable) && weights(graph).any(|weight| weight != 1.0);
        if is_ready || !graph.is_weighted() {
            return graph.clone();
        }
        Arc::new(graph.reweighted(&|weight| {
            let bounded = weight.clamp(LIGHTEST, 1.0 / LIGHTEST);
            match self {
                Self::Ignore => Some(1.0),
                _ => (weight > 0.0).then_some(if self == wanted { bounded } else { 1.0 / bounded }),
            }
        }))
    }

    /// Says which edges the conversion leaves out.
    pub(super) fn note(self, graph: &Graph) -> Option<String> {
        if self == Self::Ignore || !graph.is_weighted() || weights(graph).all(|weight| weight > 0.0) {
            return None;
        }
        let zeros = graph.edges().iter().filter(|edge| edge.2 == 0.0).count();
        (zeros > 0).then(|| format!("Left out {} of weight 0.", counted(zeros, "edge")))
    }
}

fn weights(graph: &Graph) -> impl Iterator<Item = f64> {
    (0..graph.arc_count()).map(|arc| graph.weight(arc))
}
