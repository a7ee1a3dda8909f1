//! Weak and strong components.

use std::cmp::Reverse;

use serde::Serialize;
use tsify::Tsify;

use crate::graph::{Forest, Graph, Node};
use crate::wasm::typed_array;

/// Each node's components, numbered from the largest, and its degrees.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Connectivity {
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub weak: Vec<u32>,
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub strong: Vec<u32>,
    /// In an undirected graph, both of these are the plain degree.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub in_degrees: Vec<u32>,
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub out_degrees: Vec<u32>,
}

pub fn connectivity(graph: &Graph) -> Connectivity {
    let mut in_degrees = graph.degrees();
    let mut out_degrees = in_degrees.clone();
    for node in graph.nodes().filter(|_| graph.is_directed()) {
        out_degrees[node as usize] = graph.arcs(node).len() as u32;
        in_degrees[node as usize] -= out_degrees[node as usize];
    }
    Connectivity {
        weak: membership(&weak_components(graph)),
        strong: membership(&largest_first(strong_components(graph))),
        in_degrees,
        out_degrees,
    }
}

/// By node, the position of its component.
pub(super) fn membership(components: &[Vec<Node>]) -> Vec<u32> {
    let mut numbers = vec![0; components.iter().map(Vec::len).sum()];
    for (nodes, number) in components.iter().zip(0..) {
        nodes.iter().for_each(|&node| numbers[node as usize] = number);
    }
    numbers
}

/// The sets of nodes that are connected when direction is ignored.
///
/// The largest comes first, equals are ordered by their first node, and each lists its nodes in
/// increasing order. It takes O(m log n) time.
///
/// ```
/// use walkscope::graph::{EdgeList, Graph};
/// use walkscope::measure::weak_components;
///
/// let graph = Graph::new(&EdgeList::unweighted(6, true, [(5, 1), (3, 1), (2, 4)]));
/// assert_eq!(weak_components(&graph), [vec![1, 3, 5], vec![2, 4], vec![0]]);
/// ```
pub fn weak_components(graph: &Graph) -> Vec<Vec<Node>> {
    let mut forest = Forest::new(graph);
    for source in graph.nodes() {
        for &target in graph.neighbours(source) {
            forest.grows_by((source, target));
        }
    }

    let mut components = vec![Vec::new(); graph.node_count()];
    for node in graph.nodes() {
        components[forest.root(node) as usize].push(node);
    }
    components.retain(|nodes| !nodes.is_empty());
    largest_first(components)
}

fn largest_first(mut components: Vec<Vec<Node>>) -> Vec<Vec<Node>> {
    components.sort_by_key(|nodes| (Reverse(nodes.len()), nodes[0]));
    components
}

/// The sets of nodes that can all reach each other, by Tarjan's algorithm (1972) in O(n + m) time.
///
/// Each comes after all that it can reach, and lists its nodes in increasing order.
pub fn strong_components(graph: &Graph) -> Vec<Vec<Node>> {
    const UNSEEN: usize = 0;
    const PLACED: usize = usize::MAX;
    // The lowest height on the stack that a node is known to reach.
    let mut lowest = vec![UNSEEN; graph.node_count()];
    let mut numbers = vec![0; graph.node_count()];
    let (mut stack, mut path, mut count) = (Vec::new(), Vec::new(), 0);

    for start in graph.nodes() {
        if lowest[start as usize] == UNSEEN {
            path.push((start, 1, 0));
        }
        while let Some((node, height, arc)) = path.pop() {
            if lowest[node as usize] == UNSEEN {
                stack.push(node);
                lowest[node as usize] = height;
            }
            let (rest, mut low) = (&graph.neighbours(node)[arc..], lowest[node as usize]);
            let reached = rest.iter().map(|&next| lowest[next as usize]).take_while(|&other| other != UNSEEN);
            let seen = reached.inspect(|&other| low = low.min(other)).count();
            lowest[node as usize] = low;
            if let Some(&next) = rest.get(seen) {
                path.extend([(node, height, arc + seen), (next, stack.len() + 1, 0)]);
            } else if low == height {
                for member in stack.drain(height - 1..) {
                    (lowest[member as usize], numbers[member as usize]) = (PLACED, count);
                }
                count += 1;
            }
        }
    }

    let mut components = vec![Vec::new(); count];
    graph.nodes().for_each(|node| components[numbers[node as usize]].push(node));
    components
}
