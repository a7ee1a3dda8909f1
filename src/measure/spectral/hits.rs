//! Hubs and authorities (Kleinberg, 1999): the limit of a ← Aᵀh, h ← Aa from equal hub scores.
//!
//! Together h and a are the leading eigenvector of the undirected graph that joins each edge's source,
//! as a hub, to its target, as an authority. It costs O(n + m), and a solve for each component of that.

use std::sync::Arc;

use super::classes::Classes;
use super::{NOT_CONVERGED, normalised};
use crate::graph::{Graph, Node};
use crate::math::dense::{normalise, sum};
use crate::math::sparse::multiply;
use crate::measure::{MeasureName, Scores};
use crate::paced::Pace;

/// Half of an iteration: one kind of score from the other.
pub struct Hits {
    /// Row v holds the nodes that v takes its score from.
    pub givers: Arc<Graph>,
}

impl Hits {
    pub fn hubs(graph: &Arc<Graph>) -> Self {
        Self { givers: graph.clone() }
    }

    pub fn authorities(graph: &Arc<Graph>) -> Self {
        Self { givers: graph.reversed() }
    }

    /// Scores that sum to 1, and what they were divided by. Without edges, they stay as they are.
    pub fn update(&self, others: &[f64]) -> (Vec<f64>, f64) {
        let mut scores = multiply(&self.givers, others);
        match normalise(&mut scores, sum) {
            0.0 => (others.to_vec(), 1.0),
            divisor => (scores, divisor),
        }
    }
}

pub async fn hits(graph: &Arc<Graph>, measure: MeasureName, pace: &Pace) -> Scores {
    let nodes = graph.node_count();
    if graph.arc_count() == 0 {
        let mut scores = normalised(vec![1.0; nodes], sum);
        scores.note("Hubs and authorities are undefined without edges, so every node gets the same score.");
        return scores;
    }

    // Node v is the hub v and the authority n + v.
    let incoming = graph.reversed();
    let rows = [(graph, nodes as Node), (&incoming, 0)].into_iter().flat_map(|(side, first)| {
        side.nodes().map(move |node| side.exits(node).map(move |(other, weight)| (first + other, weight)))
    });
    let classes = Classes::new(Arc::new(Graph::from_rows(false, rows)));
    drop(incoming);
    let leaders = classes.leaders(pace).await;

    let mut both = vec![0.0; 2 * nodes];
    for (class, found) in &leaders.classes {
        let members = &classes.members[*class];
        let start = sum(&found.vector[..members.partition_point(|&role| (role as usize) < nodes)]);
        members.iter().zip(&found.vector).for_each(|(&role, entry)| both[role as usize] = start * entry);
    }
    let authorities = both.split_off(nodes);
    let mut scores = normalised(if measure == MeasureName::Hub { both } else { authorities }, sum);
    scores.note_if(
        leaders.classes.len() > 1,
        "Hubs and authorities are not unique here: the largest singular value is repeated. \
         These scores are the limit from equal hub scores.",
    );
    scores.note_if(!leaders.converged, NOT_CONVERGED);
    scores
}
