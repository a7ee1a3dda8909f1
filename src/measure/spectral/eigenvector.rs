//! Eigenvector centrality (Bonacich, 1972) by in-edges: the limit of iterating A + I from equal scores.
//!
//! After k iterations a node's score is about c·kʰ⁻¹·(λ + 1)ᵏ, where its height h is the most leading
//! classes on any path into it (Rothblum, 1975). Only the highest nodes keep a share in the limit, so
//! one pass over the classes finds h and c. It costs O(n + m), and a solve or two for each class.

use std::sync::Arc;

use super::classes::{Classes, Leaders};
use super::perron::{Perron, perron, perron_of};
use super::{NOT_CONVERGED, normalised};
use crate::graph::{Graph, Node, counted};
use crate::math::dense::{dot, length};
use crate::measure::Scores;
use crate::paced::Pace;

/// How a score grows: h, and the logarithm of c, which a long chain would overflow.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Growth {
    height: u32,
    log: f64,
}

impl Growth {
    const START: Self = Self { height: 0, log: 0.0 };

    fn times(self, factor: f64) -> Self {
        Self { log: self.log + factor.max(f64::MIN_POSITIVE).ln(), ..self }
    }

    fn max(self, other: Self) -> Self {
        if other > self { other } else { self }
    }

    /// Its size in the limit, beside one that is at least as large.
    fn share_of(self, top: Self) -> f64 {
        if self.height == top.height { (self.log - top.log).exp() } else { 0.0 }
    }
}

pub async fn eigenvector(graph: &Arc<Graph>, pace: &Pace) -> Scores {
    let classes = Classes::new(graph.reversed());
    let leaders = classes.leaders(&pace.part(0.0, 0.9)).await;
    let feeds_leader = feeders(&classes, &leaders);
    let (growths, converged) = grow(&classes, &leaders, &feeds_leader, &pace.part(0.9, 0.1)).await;
    let top = growths.iter().copied().fold(Growth::START, Growth::max);
    let mut scores = normalised(growths.iter().map(|growth| growth.share_of(top)).collect(), length);

    if graph.arc_count() == 0 {
        scores.note("Eigenvector centrality is undefined without edges, so every node gets the same score.");
    } else if leaders.value == 0.0 {
        scores.note("Eigenvector centrality does not exist here: the graph has no cycle, so every eigenvalue is 0. \
             These scores are the limit of iterating A + I, which leaves everything at the ends of the longest paths.",
        );
    } else {
        let rivals = leaders.classes.iter().filter(|leader| !feeds_leader[leader.0]).count();
        scores.notes.extend((rivals > 1).then(|| {
            format!(
                "Eigenvector centrality is not unique here: {rivals} parts of the graph share the largest \
                 eigenvalue. These scores are the limit from equal starting scores."
            )
        }));
        let zeros = growths.iter().filter(|growth| growth.height < top.height).count();
        scores.notes.extend((zeros > 0).then(|| {
            let (zeros, kind) = (counted(zeros, "node"), if graph.is_directed() { "strongly " } else { "" });
            format!(
                "The graph is not {kind}connected, so the score is 0 for {zeros} that its dominant part \
                 does not reach."
            )
        }));
        scores.note_if(
            needs_shift(&classes, &leaders),
            "Repeated multiplication by A can oscillate on this graph, so A + I is iterated. It has the same \
             eigenvectors.",
        );
    }
    scores.note_if(!(leaders.converged && converged), NOT_CONVERGED);
    scores
}

/// Whether iterating A itself would oscillate, or die out.
pub fn needs_shift(classes: &Classes, leaders: &Leaders) -> bool {
    leaders.classes.iter().any(|leader| classes.period(leader.0) != 1)
}

/// By class, whether it has a path to a leader other than itself.
fn feeders(classes: &Classes, leaders: &Leaders) -> Vec<bool> {
    let mut feeds = vec![false; classes.members.len()];
    let mut leaders = leaders.classes.iter().rev().peekable();
    for (class, nodes) in classes.members.iter().enumerate().rev() {
        if leaders.next_if(|leader| leader.0 == class).is_some() || feeds[class] {
            for &node in nodes {
                classes
                    .imports(node)
                    .for_each(|(giver, _)| feeds[classes.class_of[giver as usize] as usize] = true);
            }
        }
    }
    feeds
}

/// Each node's growth, and whether every solve converged.
async fn grow(
    classes: &Classes,
    leaders: &Leaders,
    feeds_leader: &[bool],
    pace: &Pace,
) -> (Vec<Growth>, bool) {
    let mut growths = vec![Growth::START; classes.class_of.len()];
    // What reaches a leader matters only for weighing it against another.
    let is_contested = leaders.classes.len() > 1;
    let mut waiting = leaders.classes.iter().peekable();
    let (mut done, mut converged) = (0, true);
    for (class, nodes) in classes.members.iter().enumerate() {
        let pace = classes.pace_of(class, &mut done, pace);
        let (mut scale, inflow) = inflow(classes, nodes, &growths);
        let shape = if let Some((_, own)) = waiting.next_if(|leader| leader.0 == class) {
            scale.height += 1;
            if is_contested {
                // The inflow's part along the eigenvector is measured by the left eigenvector.
                let left = perron(&classes.block(class).reversed(), &pace).await;
                converged &= left.converged;
                let overlap = dot(&left.vector, &own.vector).max(f64::MIN_POSITIVE);
                scale = scale.times(dot(&left.vector, &inflow)).times(1.0 / overlap);
            }
            own.vector.clone()
        } else if scale.height > 0 || (is_contested && feeds_leader[class]) {
            let response = respond(classes, class, &inflow, leaders.value, &pace).await;
            converged &= response.converged;
            scale = scale
                .times(1.0 / leaders.value)
                .times(1.0 / response.vector[nodes.len()].max(f64::MIN_POSITIVE));
            response.vector
        } else {
            continue;
        };
        nodes.iter().zip(shape).for_each(|(&node, entry)| growths[node as usize] = scale.times(entry));
        pace.spend(64 * nodes.len()).await;
    }
    (growths, converged)
}

/// What a class's nodes get from the start and from earlier classes, as a scale and a vector.
fn inflow(classes: &Classes, nodes: &[Node], growths: &[Growth]) -> (Growth, Vec<f64>) {
    let gifts = |node| {
        classes
            .imports(node)
            .map(|(giver, weight)| growths[giver as usize].times(weight))
            .chain([Growth::START])
    };
    let top = nodes.iter().flat_map(|&node| gifts(node)).fold(Growth::START, Growth::max);
    (top, nodes.iter().map(|&node| gifts(node).map(|gift| gift.share_of(top)).sum()).collect())
}

/// Solves x = Bx/λ + inflow for a class's block B. With one more node that holds 1 and gives the inflow,
/// that is an eigenvector: x is the result's other entries over its last.
async fn respond(classes: &Classes, class: usize, inflow: &[f64], value: f64, pace: &Pace) -> Perron {
    let mut entries = classes.block(class).all_arcs();
    if entries.is_empty() {
        return Perron { value: 1.0, vector: vec![inflow[0], 1.0], converged: true };
    }
    entries.iter_mut().for_each(|entry| entry.2 /= value);
    let giver = inflow.len() as Node;
    entries
        .extend(inflow.iter().zip(0..).filter(|gift| *gift.0 > 0.0).map(|(&gift, row)| (row, giver, gift)));
    entries.push((giver, giver, 1.0));
    perron_of(inflow.len() + 1, entries, pace).await
}
