//! The shortest paths between two nodes, and the search that found them. It costs one [`Search`].

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::search::{Search, TIE};
use crate::graph::{Edge, Graph, Node};
use crate::math::count::Count;
use crate::measure::{Arcs, Weights};
use crate::wasm::typed_array;

const EXAMPLES: usize = 12;

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
pub struct PathOptions {
    pub source: Node,
    pub target: Node,
    pub weights: Weights,
}

/// Counts stop at the largest finite number.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Paths {
    /// Absent if the source cannot reach the target.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub length: Option<f64>,
    pub count: f64,
    /// The first few paths, each from the source to the target.
    pub examples: Vec<Vec<Node>>,
    /// Every arc on a shortest path, with the number of paths that use it.
    pub arcs: Arcs,
    /// The nodes as the search settled them, up to the target's distance.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub order: Vec<Node>,
    /// By node. Infinite if it was not settled.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float64Array")]
    pub distances: Vec<f64>,
    /// By node, its parent in the search tree. The source and the unsettled are their own.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub parents: Vec<Node>,
}

pub fn paths(graph: &Arc<Graph>, PathOptions { source, target, weights }: PathOptions) -> Paths {
    let nodes = graph.node_count();
    let mut search = Search::new(&weights.lengths(graph));
    search.run(source);
    let length = search.distances()[target as usize];

    let is_settled = |node: Node| search.distances()[node as usize] <= length * (1.0 + TIE);
    let order: Vec<Node> = search.order().iter().copied().take_while(|&node| is_settled(node)).collect();
    let mut distances = vec![f64::INFINITY; nodes];
    order.iter().for_each(|&node| distances[node as usize] = search.distances()[node as usize]);

    // An arc is used by (paths to its start) × (paths from its end).
    let (mut before, mut after) = (vec![Count::ZERO; nodes], vec![Count::ZERO; nodes]);
    search.count_paths(source, Count::ONE, &mut before);
    after[target as usize] = Count::ONE;
    let (mut parents, mut arcs): (Vec<Node>, Vec<Edge>) = (graph.nodes().collect(), Vec::new());
    for &(from, to) in search.arcs().iter().rev().filter(|arc| is_settled(arc.1)) {
        parents[to as usize] = from;
        let onward = after[to as usize];
        if !onward.is_zero() {
            after[from as usize] += onward;
            arcs.push((from, to, (before[from as usize].saturated() * onward.saturated()).min(f64::MAX)));
        }
    }
    arcs.reverse();

    Paths {
        length: length.is_finite().then_some(length),
        count: before[target as usize].saturated(),
        examples: examples(&Graph::from_edges(nodes, true, &arcs), source, target),
        arcs: arcs.into(),
        order,
        distances,
        parents,
    }
}

/// Depth first. Every arc of `routes` leads on to the target, so no branch is wasted.
fn examples(routes: &Graph, source: Node, target: Node) -> Vec<Vec<Node>> {
    let (mut found, mut path, mut pending) = (Vec::new(), Vec::new(), vec![(source, 0)]);
    while found.len() < EXAMPLES
        && let Some((node, depth)) = pending.pop()
    {
        path.truncate(depth);
        path.push(node);
        if node == target {
            found.push(path.clone());
        }
        pending.extend(routes.neighbours(node).iter().rev().map(|&next| (next, depth + 1)));
    }
    found
}
