//! What it costs to unroll a tree for each node, beside aggregating each hop once.
//!
//! The trees are counted and not built: a level is how often each node stands in it. That takes O(K m) time.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::GnnError;
use super::architecture::{DEEPEST, EdgeDirection};
use super::neighbourhood::Sampler;
use crate::graph::{Graph, Node};
use crate::math::dense;
use crate::paced::{Pace, Paced};

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct CountOptions {
    /// Without one, the trees of all nodes are counted together.
    #[tsify(optional)]
    pub node: Option<Node>,
    pub depth: usize,
    pub direction: EdgeDirection,
    /// By hop, and the last stands for all deeper ones. With the same seed and draw, it is the trace's tree.
    pub samples: Vec<u32>,
    pub seed: u32,
    pub draw: u32,
}

/// Each has a number for each depth from 0. Beyond 2⁵³ they are rounded.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct TreeSizes {
    /// The tree's nodes, repeats included.
    pub nodes: Vec<f64>,
    /// The graph's nodes that stand in it.
    pub distinct: Vec<f64>,
    /// How often some node's neighbours are aggregated: K − d times for each node that is d levels down.
    pub aggregations: Vec<f64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct TreeCounts {
    pub full: TreeSizes,
    pub sampled: TreeSizes,
    /// The deep model's aggregations, by depth: one for each hop and each node whose value there is needed.
    pub deep: Vec<f64>,
}

pub fn count_trees(graph: Arc<Graph>, options: CountOptions) -> Result<Paced<TreeCounts>, GnnError> {
    let CountOptions { node, depth, direction, mut samples, seed, draw } = options;
    if let Some(node) = node.filter(|node| !graph.nodes().contains(node)) {
        return Err(GnnError::NoSuchNode(node));
    }
    samples.resize(depth.min(DEEPEST), samples.last().copied().unwrap_or(0));
    Ok(Paced::new(TreeCounts::default(), |pace| async move {
        let (graph, depth) = (direction.neighbours(&graph), samples.len());
        let roots: Vec<f64> =
            graph.nodes().map(|other| f64::from(node.is_none_or(|node| node == other))).collect();
        let full = count(&graph, roots.clone(), depth, Sampler::default(), &pace.part(0.0, 0.4)).await;
        let sampled =
            count(&graph, roots, depth, Sampler { sizes: &samples, seed, draw }, &pace.part(0.4, 0.6)).await;
        TreeCounts { deep: sums_before(&full.distinct), full, sampled }
    }))
}

async fn count(
    graph: &Graph,
    mut level: Vec<f64>,
    depth: usize,
    sampler: Sampler<'_>,
    pace: &Pace,
) -> TreeSizes {
    let (mut sizes, mut is_seen, mut sample) = (TreeSizes::default(), vec![false; level.len()], Vec::new());
    for hop in 0..=depth {
        is_seen.iter_mut().zip(&level).for_each(|(is_seen, &times)| *is_seen |= times > 0.0);
        sizes.nodes.push((sizes.nodes.last().unwrap_or(&0.0) + dense::sum(&level)).min(f64::MAX));
        sizes.distinct.push(is_seen.iter().filter(|&&is_seen| is_seen).count() as f64);
        let mut next = vec![0.0; level.len()];
        for (node, &times) in (0..).zip(&level).filter(|at| *at.1 > 0.0 && hop < depth) {
            sampler.sample(graph, node, hop, false, &mut sample);
            sample.iter().for_each(|&child| next[child as usize] += times);
            pace.spend(16 + 4 * sample.len()).await;
        }
        level = next;
        pace.report(hop as f64 / depth.max(1) as f64);
    }
    TreeSizes { aggregations: sums_before(&sizes.nodes), ..sizes }
}

/// A network of depth K aggregates once for everything within K − 1 hops, once within K − 2, and so on.
fn sums_before(within: &[f64]) -> Vec<f64> {
    (0..within.len()).map(|depth| dense::sum(&within[..depth]).min(f64::MAX)).collect()
}
