//! Closeness by incoming distances, scaled as in Wasserman and Faust (1994) where not every node
//! reaches every other. Its cost is that of [`reaches`].

use std::sync::Arc;

use super::reach::{Reach, reaches};
use crate::graph::Graph;
use crate::measure::Scores;
use crate::paced::Pace;

pub async fn closeness(graph: &Arc<Graph>, pace: &Pace) -> Scores {
    let reaches = reaches(graph, pace).await;
    let others = graph.node_count() as f64 - 1.0;
    let score = |reach: &Reach| match f64::from(reach.count) {
        0.0 => (0.0, 0.0),
        count => (count / reach.total_distance * (count / others), 1.0 / reach.total_distance),
    };
    let (values, raw) = reaches.iter().map(score).unzip();
    let mut scores = Scores { values, raw, notes: Vec::new() };
    scores.note_if(
        !Reach::is_complete(&reaches),
        "Some nodes cannot reach others, so each closeness counts only the nodes that reach it. \
         The normalised score is scaled by their share (Wasserman and Faust).",
    );
    scores.note_if(
        reaches.iter().any(|reach| reach.count == 0),
        "Closeness is undefined for a node that no other reaches, and is given as 0.",
    );
    scores
}
