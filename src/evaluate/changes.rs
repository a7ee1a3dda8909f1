//! How two embeddings of one graph differ in the nodes that are nearest to each node.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::ranks::ascending;
use super::{NODES_PER_SEARCH, Unavailable, sample_note, sample_of, trained_nodes};
use crate::graph::Node;
use crate::math::neighbours::{Neighbour, exact_neighbours};
use crate::math::vectors::NodeVectors;
use crate::paced::Paced;
use crate::wasm::typed_array;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct ChangeOptions {
    pub before: NodeVectors,
    pub after: NodeVectors,
    /// How many of each node's nearest nodes are compared. Of few nodes, half of the others at most.
    pub nearest: usize,
    /// How many of the most changed nodes are listed.
    pub listed: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NeighbourChanges {
    /// How many were compared.
    pub nearest: usize,
    /// By node, the share of its nearest that changed. It is −1 if the node is untrained or not sampled.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub shares: Vec<f32>,
    pub mean: f64,
    /// The mean for two unrelated embeddings.
    pub baseline: f64,
    pub most_changed: Vec<ChangedNode>,
    pub sampled: bool,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ChangedNode {
    pub node: Node,
    pub share: f32,
    /// The nearest first.
    pub before: Vec<Node>,
    pub after: Vec<Node>,
}

pub fn neighbour_changes(options: ChangeOptions) -> Result<Paced<NeighbourChanges>, Unavailable> {
    let ChangeOptions { mut before, mut after, nearest, listed } = options;
    if before.node_count() != after.node_count() {
        return Err(Unavailable::OtherGraphs);
    }
    before.untrained.extend(&after.untrained);
    after.untrained.clone_from(&before.untrained);
    let nodes = trained_nodes(&before).and(trained_nodes(&after))?;
    let nearest = nearest.min((nodes.len() - 1) / 2).max(1);

    Ok(Paced::new(NeighbourChanges::default(), async move |pace| {
        let asked = sample_of(&nodes, if before.dimensions > after.dimensions { &before } else { &after }, 0);
        let mut changes = Vec::new();
        for block in asked.chunks(NODES_PER_SEARCH) {
            let queries: Vec<_> = block.iter().map(|&node| (node, nearest)).collect();
            let earlier = exact_neighbours(&before, &queries, &pace).await;
            let later = exact_neighbours(&after, &queries, &pace).await;
            changes.extend((0..block.len()).map(|at| ChangedNode::new(block[at], &earlier[at], &later[at])));
            pace.report(changes.len() as f64 / asked.len() as f64);
        }
        let mut shares = vec![-1.0; before.node_count()];
        changes.iter().for_each(|change| shares[change.node as usize] = change.share);
        let order = ascending(&Vec::from_iter(changes.iter().map(|change| -change.share)));
        let most_changed = order.iter().take(listed).map(|&at| changes[at as usize].clone());
        let sampled = asked.len() < nodes.len();
        NeighbourChanges {
            nearest,
            shares,
            mean: changes.iter().map(|change| f64::from(change.share)).sum::<f64>() / asked.len() as f64,
            baseline: 1.0 - nearest as f64 / (nodes.len() - 1) as f64,
            most_changed: most_changed.filter(|change| change.share > 0.0).collect(),
            sampled,
            notes: Vec::from_iter(sampled.then(|| sample_note(asked.len(), "node"))),
        }
    }))
}

impl ChangedNode {
    fn new(node: Node, before: &[Neighbour], after: &[Neighbour]) -> Self {
        let [before, after] = [before, after].map(|list| Vec::from_iter(list.iter().map(|near| near.node)));
        let lost = before.iter().filter(|other| !after.contains(other)).count();
        Self { node, share: lost as f32 / before.len() as f32, before, after }
    }
}
