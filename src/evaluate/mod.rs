//! Scores for an embedding, each beside its baseline. docs/scores.md gives the definitions.

mod changes;
mod cholesky;
mod classification;
mod clustering;
mod disparity;
mod f1;
mod k_means;
mod kept;
mod labels;
mod links;
mod logistic;
mod partitions;
mod ranks;
mod search;
mod splits;
mod statistics;
mod survey;
mod unavailable;

pub use changes::{ChangeOptions, NeighbourChanges, neighbour_changes};
pub use classification::{Classification, ClassificationOptions, classification};
pub use clustering::{Clustering, ClusteringOptions, clustering};
pub use disparity::{Disparity, DisparityOptions, disparity};
pub use kept::{Kept, KeptOptions, neighbours_kept, roles_kept};
pub use links::{
    HiddenEdges, HideOptions, LikelyLinks, LikelyOptions, LinkOptions, LinkScores, NodePairs, hide_edges,
    likely_links, link_scores,
};
pub use splits::SplitPlan;
pub use statistics::{Contrast, ContrastOptions, Repeats, contrast};
pub use survey::{SurveyOptions, WalkSurvey, survey};
pub use unavailable::Unavailable;

use rand::seq::SliceRandom;

use crate::graph::{Node, counted};
use crate::math::random::{Purpose, Stream, stream};
use crate::math::vectors::NodeVectors;

/// Nodes are sampled where finding the nearest of all would take more multiplications than this.
const MOST_PRODUCTS: f64 = 2e10;
const SMALLEST_SAMPLE: usize = 256;
const NODES_PER_SEARCH: usize = 512;

/// The multiplications of a dense product that take as long as one unit of a `Pace`'s work.
const PRODUCTS_PER_WORK: usize = 32;

/// No training ends with a number this large, and products of such numbers would overflow.
const DIVERGED: f32 = 1e6;

/// The nodes whose vectors can be scored, in increasing order.
fn trained_nodes(embedding: &NodeVectors) -> Result<Vec<Node>, Unavailable> {
    let nodes: Vec<Node> = (0..).zip(embedding.trained()).filter(|node| node.1).map(|node| node.0).collect();
    let is_sound = |&node: &Node| embedding.row(node as usize).iter().all(|value| value.abs() < DIVERGED);
    match nodes.len() {
        0 | 1 => Err(Unavailable::Untrained),
        _ if !nodes.iter().all(is_sound) => Err(Unavailable::Diverged),
        _ => Ok(nodes),
    }
}

fn untrained_note(count: usize) -> Option<String> {
    (count > 0).then(|| format!("Left out {}.", counted(count, "untrained node")))
}

fn sample_note(count: usize, noun: &str) -> String {
    format!("Estimated from a sample of {}.", counted(count, noun))
}

/// As many of these nodes as can have their nearest found in about a second.
fn sample_of(nodes: &[Node], embedding: &NodeVectors, seed: u32) -> Vec<Node> {
    let products = embedding.node_count() as f64 * (embedding.dimensions + 32) as f64;
    let count = ((MOST_PRODUCTS / products) as usize).max(SMALLEST_SAMPLE);
    let order = shuffled(nodes.len(), &mut stream(seed, Purpose::Survey, 0));
    order.iter().take(count).map(|&at| nodes[at as usize]).collect()
}

/// The numbers below `count`, in random order.
#[inline(never)]
fn shuffled(count: usize, random: &mut Stream) -> Vec<u32> {
    let mut order: Vec<u32> = (0..count as u32).collect();
    order.shuffle(random);
    order
}
