//! How good a partition of the nodes is. A partition gives each node a number below the number of nodes.

use crate::graph::Graph;
use crate::math::dense::dot;

/// Newman's modularity, or Leicht and Newman's in a directed graph, as networkx gives it. O(n + m) time.
///
/// It is 0 where no edge has any weight.
pub fn modularity(graph: &Graph, weighted: bool, parts: &[u32]) -> f64 {
    let (mut leaving, mut arriving) = (vec![0.0; parts.len()], vec![0.0; parts.len()]);
    let (mut inside, mut total) = (0.0, 0.0);
    for source in graph.nodes() {
        for (target, weight) in graph.exits(source) {
            // An undirected self-loop is one arc with two ends.
            let ends = if source == target && !graph.is_directed() { 2.0 } else { 1.0 };
            let weight = ends * if weighted { weight } else { 1.0 };
            let (from, to) = (parts[source as usize] as usize, parts[target as usize] as usize);
            leaving[from] += weight;
            arriving[to] += weight;
            inside += if from == to { weight } else { 0.0 };
            total += weight;
        }
    }
    if total == 0.0 {
        return 0.0;
    }
    leaving.iter_mut().chain(&mut arriving).for_each(|weight| *weight /= total);
    inside / total - dot(&leaving, &arriving)
}

/// The mutual information of some classes and a partition, over the mean of their entropies.
///
/// `members` lists each class's nodes, and there are two classes at least.
pub fn normalised_mutual_information(members: &[Vec<u32>], parts: &[u32]) -> f64 {
    let total = members.iter().map(Vec::len).sum::<usize>() as f64;
    let surprise =
        |count: usize| if count == 0 { 0.0 } else { count as f64 / total * (total / count as f64).ln() };
    let (mut sizes, mut shared) = (vec![0; parts.len()], vec![0; parts.len()]);
    let (mut apart, mut joint) = (0.0, 0.0);
    for class in members {
        let own_parts = class.iter().map(|&node| parts[node as usize] as usize);
        own_parts.clone().for_each(|part| shared[part] += 1);
        for part in own_parts {
            let count = std::mem::take(&mut shared[part]);
            sizes[part] += count;
            joint += surprise(count);
        }
        apart += surprise(class.len());
    }
    apart += sizes.into_iter().map(surprise).sum::<f64>();
    (2.0 * (apart - joint) / apart).clamp(0.0, 1.0)
}
