use std::cmp::Reverse;

use crate::graph::{Graph, Node};

/// The sets of nodes that are connected when direction is ignored.
///
/// The largest comes first, equals are ordered by their first node, and each lists its nodes in
/// increasing order. Union-find with path halving (Tarjan and van Leeuwen, 1984) takes O(m log n) time.
///
/// ```
/// use walkscope::graph::{EdgeList, Graph};
/// use walkscope::measure::weak_components;
///
/// let graph = Graph::new(&EdgeList::unweighted(6, true, [(5, 1), (3, 1), (2, 4)]));
/// assert_eq!(weak_components(&graph), [vec![1, 3, 5], vec![2, 4], vec![0]]);
/// ```
pub fn weak_components(graph: &Graph) -> Vec<Vec<Node>> {
    let mut parents: Vec<Node> = graph.nodes().collect();
    for source in graph.nodes() {
        for &target in graph.neighbours(source) {
            let (a, b) = (root(&mut parents, source), root(&mut parents, target));
            parents[a.max(b) as usize] = a.min(b);
        }
    }

    let mut components = vec![Vec::new(); graph.node_count()];
    for node in graph.nodes() {
        components[root(&mut parents, node) as usize].push(node);
    }
    components.retain(|nodes| !nodes.is_empty());
    components.sort_by_key(|nodes| Reverse(nodes.len()));
    components
}

fn root(parents: &mut [Node], mut node: Node) -> Node {
    while parents[node as usize] != node {
        parents[node as usize] = parents[parents[node as usize] as usize];
        node = parents[node as usize];
    }
    node
}
