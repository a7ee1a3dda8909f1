//! Union-find with path halving (Tarjan and van Leeuwen, 1984): m joins take O(m log n) time.

use super::{Graph, Node};

/// Each node's parent. A tree's root is its lowest node.
pub struct Forest(Vec<Node>);

impl Forest {
    /// A tree for each node.
    pub fn new(graph: &Graph) -> Self {
        Self(graph.nodes().collect())
    }

    /// Joins the pair's trees, and says whether they were two.
    pub fn grows_by(&mut self, (a, b): (Node, Node)) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b) as usize] = a.min(b);
        a != b
    }

    pub fn root(&mut self, mut node: Node) -> Node {
        let parents = &mut self.0;
        while parents[node as usize] != node {
            parents[node as usize] = parents[parents[node as usize] as usize];
            node = parents[node as usize];
        }
        node
    }
}
