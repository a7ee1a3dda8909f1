//! Cuts a graph into the parts that are laid out apart.

use crate::graph::{Graph, Node};
use crate::paced::Pace;

/// A connected part of the graph, without direction, weights or self-loops.
pub struct Component {
    /// The graph's node for each of the component's own numbers.
    pub nodes: Vec<Node>,
    /// In the component's own numbers.
    pub neighbours: Vec<Vec<u32>>,
}

impl Component {
    /// Takes O(n + m) time, or O(n + m log d) for a directed graph.
    pub async fn split(graph: Graph, members: Vec<Vec<Node>>, pace: &Pace) -> Vec<Self> {
        let mut numbers = vec![0; graph.node_count()];
        let mut components = Vec::with_capacity(members.len());
        for nodes in members {
            nodes.iter().zip(0..).for_each(|(&node, number)| numbers[node as usize] = number);
            let mut neighbours = vec![Vec::new(); nodes.len()];
            for &source in &nodes {
                let (from, targets) = (numbers[source as usize], graph.neighbours(source));
                neighbours[from as usize].reserve(targets.len());
                for &target in targets.iter().filter(|&&target| target != source) {
                    let to = numbers[target as usize];
                    neighbours[from as usize].push(to);
                    if graph.is_directed() && !graph.has_edge(target, source) {
                        neighbours[to as usize].push(from);
                        pace.spend(30).await;
                    }
                }
                pace.spend(2 * targets.len() + 30).await;
            }
            components.push(Self { nodes, neighbours });
        }
        components
    }

    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// The number of edges from `start` to every node, by breadth-first search.
    pub async fn hops_from(&self, start: usize, pace: &Pace) -> Vec<u32> {
        let mut hops = vec![u32::MAX; self.size()];
        hops[start] = 0;
        let (mut queue, mut next) = (vec![start], 0);
        while let Some(&node) = queue.get(next) {
            for &neighbour in &self.neighbours[node] {
                if hops[neighbour as usize] == u32::MAX {
                    hops[neighbour as usize] = hops[node] + 1;
                    queue.push(neighbour as usize);
                }
            }
            next += 1;
            pace.spend(self.neighbours[node].len() + 10).await;
        }
        hops
    }
}
