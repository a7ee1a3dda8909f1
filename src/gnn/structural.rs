//! Features for a graph that has none. Each describes a node's surroundings and not its place, so a model
//! trained on them carries over to another graph. Edge weights and self-loops don't count.

use std::sync::Arc;

use super::architecture::EdgeDirection;
use crate::graph::{Graph, Node};
use crate::math::csr::Csr;
use crate::paced::Pace;

/// "log" is ln(1 + x).
pub const STRUCTURAL_NAMES: [&str; 9] = [
    "log degree",
    "mean of neighbours' log degree",
    "least of neighbours' log degree",
    "greatest of neighbours' log degree",
    "spread of neighbours' log degree",
    "clustering",
    "log triangles",
    "log core number",
    "share of edges that point in",
];

/// Takes O(m √m) time, for the triangles.
pub(super) async fn compute(directed: &Arc<Graph>, pace: &Pace) -> Csr {
    let graph = &EdgeDirection::Both.neighbours(directed);
    let degrees: Vec<u32> = graph.nodes().map(|node| others(graph, node).count() as u32).collect();
    let logs: Vec<f64> = degrees.iter().map(|&degree| f64::from(degree).ln_1p()).collect();
    let triangles = triangles(graph, &degrees, pace).await;
    let cores = core_numbers(graph, degrees.clone(), pace).await;
    let mut incoming = vec![0u32; graph.node_count()];
    directed.nodes().flat_map(|node| others(directed, node)).for_each(|target| incoming[target] += 1);

    let mut features = Csr::default();
    for node in 0..graph.node_count() {
        let (degree, around) =
            (f64::from(degrees[node]), || others(graph, node as Node).map(|other| logs[other]));
        let mean = around().sum::<f64>() / degree.max(1.0);
        let ends = f64::from(incoming[node]) + others(directed, node as Node).count() as f64;
        let row = [
            logs[node],
            mean,
            around().reduce(f64::min).unwrap_or(0.0),
            around().fold(0.0, f64::max),
            // Rounding in the mean must not pass for a spread, which scaling would then magnify.
            (around().map(|log| f64::from(log as f32 - mean as f32).powi(2)).sum::<f64>() / degree.max(1.0))
                .sqrt(),
            2.0 * triangles[node] / (degree * (degree - 1.0)).max(1.0),
            triangles[node].ln_1p(),
            f64::from(cores[node]).ln_1p(),
            if ends > 0.0 { f64::from(incoming[node]) / ends } else { 0.5 },
        ];
        (0..)
            .zip(row)
            .filter(|entry| entry.1 != 0.0)
            .for_each(|(column, value)| features.push(column, value as f32));
        features.end_row();
        pace.spend(60 + 5 * degrees[node] as usize).await;
    }
    features
}

fn others(graph: &Graph, node: Node) -> impl Iterator<Item = usize> + '_ {
    graph.neighbours(node).iter().filter(move |&&other| other != node).map(|&other| other as usize)
}

/// Each triangle is found once, from its corner of least degree, so a hub's neighbours are never paired.
async fn triangles(graph: &Graph, degrees: &[u32], pace: &Pace) -> Vec<f64> {
    let mut upward: Vec<Vec<usize>> = Vec::new();
    for node in 0..graph.node_count() {
        upward.push(
            others(graph, node as Node)
                .filter(|&other| (degrees[other], other) > (degrees[node], node))
                .collect(),
        );
        pace.spend(20 + 2 * degrees[node] as usize).await;
    }
    let (mut counts, mut marks) = (vec![0.0; upward.len()], vec![usize::MAX; upward.len()]);
    for (first, seconds) in upward.iter().enumerate() {
        seconds.iter().for_each(|&second| marks[second] = first);
        for &second in seconds {
            for &third in upward[second].iter().filter(|&&third| marks[third] == first) {
                [first, second, third].into_iter().for_each(|corner| counts[corner] += 1.0);
            }
            pace.spend(8 + upward[second].len()).await;
        }
    }
    counts
}

/// Peels off a node of least degree until none is left (Batagelj and Zaveršnik, 2003).
async fn core_numbers(graph: &Graph, mut degrees: Vec<u32>, pace: &Pace) -> Vec<u32> {
    let mut buckets = vec![Vec::new(); degrees.iter().max().map_or(0, |&most| most as usize + 1)];
    graph.nodes().for_each(|node| buckets[degrees[node as usize] as usize].push(node));
    for core in 0..buckets.len() as u32 {
        while let Some(node) = buckets[core as usize].pop() {
            // A node is also left behind in each bucket that it has fallen through.
            if degrees[node as usize] != core {
                continue;
            }
            for other in others(graph, node) {
                if degrees[other] > core {
                    degrees[other] -= 1;
                    buckets[degrees[other] as usize].push(other as Node);
                }
            }
            pace.spend(8 + 4 * graph.neighbours(node).len()).await;
        }
    }
    degrees
}
