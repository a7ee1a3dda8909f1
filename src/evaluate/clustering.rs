//! k-means clusters of the unit-length vectors, judged by the graph's edges and by its labels.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::k_means::k_means;
use super::labels::Labels;
use super::partitions::{modularity, normalised_mutual_information};
use super::{Unavailable, shuffled, trained_nodes, untrained_note};
use crate::graph::{Graph, Node};
use crate::job::{Goal, Job};
use crate::math::neighbours::Directions;
use crate::math::random::{Purpose, stream};
use crate::math::vectors::NodeVectors;
use crate::measure::{Louvain, numbered_by_size};
use crate::paced::{Pace, Paced};
use crate::wasm::typed_array;

/// Limits on a number of clusters that is taken from the labels, and from the communities.
const MOST_CLASSES: usize = 100;
const MOST_COMMUNITIES: usize = 20;
/// Chance is the mean of up to 20 shuffles: as many as visit about this many arcs.
const SHUFFLED_ARCS: usize = 1 << 20;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct ClusteringOptions {
    pub embedding: NodeVectors,
    /// By node, its classes. Empty where there are no labels.
    pub labels: Vec<Vec<String>>,
    /// Without it, as many as there are classes, or else Louvain communities.
    #[tsify(optional)]
    pub clusters: Option<usize>,
    /// Whether modularity counts the edges' weights.
    pub weighted: bool,
    pub seed: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Clustering {
    /// The clusters that have a member.
    pub count: u32,
    /// By node, its cluster, numbered from 0 with the largest first. An untrained node has `count`.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub clusters: Vec<u32>,
    /// The sum of the squared distances from each unit-length vector to its centre.
    pub inertia: f64,
    pub modularity: PartitionScore,
    /// Only where there are two classes or more, and no node has several.
    #[tsify(optional)]
    pub nmi: Option<PartitionScore>,
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct PartitionScore {
    pub value: f64,
    /// The score of random clusters of the same sizes.
    pub baseline: f64,
    /// The score of the Louvain communities, which are found from the edges alone.
    pub louvain: f64,
}

pub fn clustering(graph: Arc<Graph>, options: ClusteringOptions) -> Result<Paced<Clustering>, Unavailable> {
    let ClusteringOptions { embedding, labels, clusters, weighted, seed } = options;
    let nodes = trained_nodes(&embedding)?;
    if graph.arc_count() == 0 {
        return Err(Unavailable::NoEdges);
    }
    if let Some(count) = clusters.filter(|&count| count > nodes.len()) {
        return Err(Unavailable::ManyClusters(count, nodes.len()));
    }

    Ok(Paced::new(Clustering::default(), async move |pace| {
        let mut notes = Vec::from_iter(untrained_note(graph.node_count() - nodes.len()));
        let labels = Labels::of(&labels, &nodes, &|_| true);
        let mut classes = labels.members(0..labels.nodes.len() as u32);
        classes.iter_mut().flatten().for_each(|member| *member = labels.nodes[*member as usize]);
        if labels.is_multi_label() || classes.len() == 1 {
            notes.push("NMI needs two classes or more, and at most one for each node.".into());
            classes.clear();
        }
        let communities = communities(&graph, &pace).await;
        let count = clusters.unwrap_or_else(|| usual_count(classes.len(), &communities).min(nodes.len()));

        let points = Directions::new(&embedding, &pace).await.gather(&nodes);
        let fit = k_means(&points, count, seed, &pace).await;
        let found = numbered_by_size(&fit.clusters);
        let count = found.iter().max().map_or(0, |last| last + 1);
        let by_node = |order: &[u32]| {
            let mut clusters = vec![count; graph.node_count()];
            nodes.iter().zip(order).for_each(|(&node, &at)| clusters[node as usize] = found[at as usize]);
            clusters
        };
        let score = |parts: &[u32]| {
            let nmi = if classes.is_empty() { 0.0 } else { normalised_mutual_information(&classes, parts) };
            [modularity(&graph, weighted, parts), nmi]
        };

        let work = graph.arc_count() + 8 * graph.node_count();
        let (shuffles, mut chance) = ((SHUFFLED_ARCS / work).clamp(1, 20), [0.0; 2]);
        let mut random = stream(seed, Purpose::Clusters, u64::MAX);
        for _ in 0..shuffles {
            let scores = score(&by_node(&shuffled(nodes.len(), &mut random)));
            chance = [0, 1].map(|kind| chance[kind] + scores[kind] / shuffles as f64);
            pace.spend(work).await;
        }
        let louvain = score(&communities);
        pace.spend(work).await;
        let clusters = by_node(&Vec::from_iter(0..nodes.len() as Node));
        let values = score(&clusters);
        let [modularity, nmi] = [0, 1].map(|kind| PartitionScore {
            value: values[kind],
            baseline: chance[kind],
            louvain: louvain[kind],
        });
        let nmi = (!classes.is_empty()).then_some(nmi);
        Clustering { count, clusters, inertia: fit.inertia, modularity, nmi, notes }
    }))
}

async fn communities(graph: &Graph, pace: &Pace) -> Vec<u32> {
    let mut louvain = Louvain::new(graph);
    while !louvain.progress().reached(Goal::Fraction(1.0)) {
        louvain.step();
        pace.spend(4 * graph.arc_count()).await;
    }
    louvain.snapshot().values
}

fn usual_count(classes: usize, communities: &[u32]) -> usize {
    if (2..=MOST_CLASSES).contains(&classes) {
        return classes;
    }
    let has_company = |&community: &u32| communities.iter().filter(|&&own| own == community).nth(1).is_some();
    (0..MOST_COMMUNITIES as u32).take_while(has_company).count().max(2)
}
