//! Degree centrality (Freeman, 1978), in O(n + m) time.

use super::{MeasureName, Scores};
use crate::graph::{Graph, Node};

pub(super) fn degree(graph: &Graph, measure: MeasureName) -> Scores {
    let mut raw = vec![0.0; graph.node_count()];
    for_each_end(graph, measure, |node, _, weight, _| raw[node as usize] += weight);
    let mut scores = Scores::divided(raw, divisor(graph));
    if graph.node_count() == 1 {
        scores.values = vec![1.0];
        scores.note("Degree centrality is undefined for a single node. It is given as 1, as in networkx.");
    }
    scores
}

pub(super) fn divisor(graph: &Graph) -> f64 {
    (graph.node_count() as f64 - 1.0).max(1.0)
}

/// Visits each edge end that counts: its node, the other node, the weight, and whether it comes in.
pub(super) fn for_each_end(
    graph: &Graph,
    measure: MeasureName,
    mut visit: impl FnMut(Node, Node, f64, bool),
) {
    let directed = graph.is_directed();
    for (source, target, weight) in graph.edges() {
        if !directed || measure != MeasureName::InDegree {
            visit(source, target, weight, false);
        }
        if !directed || measure != MeasureName::OutDegree {
            visit(target, source, weight, directed);
        }
    }
}
