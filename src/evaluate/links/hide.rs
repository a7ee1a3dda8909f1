//! Hides edges at random, passing over any whose loss would split a component.
//!
//! That is the reverse-delete algorithm on a shuffled list. Kruskal's finds the same spanning forest from
//! the other end of the list, in O(m log n) time.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::pairs::{Links, NodePairs, Pair};
use crate::evaluate::{Unavailable, shuffled};
use crate::graph::{EdgeList, Forest, Graph, counted};
use crate::math::random::{Purpose, stream};
use crate::paced::{Pace, Paced};

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
pub struct HideOptions {
    /// Of the joined pairs. At least one is hidden.
    pub share: f64,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct HiddenEdges {
    /// The graph to embed. It has every node, and the same components.
    pub remaining: EdgeList,
    /// In random order. In a directed graph, the arcs both ways between a pair are hidden together.
    pub hidden: NodePairs,
    /// As many pairs that no edge of the whole graph joins.
    pub absent: NodePairs,
    pub notes: Vec<String>,
}

pub fn hide_edges(graph: Arc<Graph>, options: HideOptions) -> Result<Paced<HiddenEdges>, Unavailable> {
    let links = Links::new(&graph);
    let mut forest = Forest::new(&graph);
    if links.pairs.is_empty() {
        return Err(Unavailable::NoEdges);
    } else if links.pairs.iter().all(|&pair| forest.grows_by(pair)) {
        return Err(Unavailable::NoSpareEdge);
    } else if links.non_edges < 2 {
        return Err(Unavailable::NoNonEdges);
    }
    let remaining = EdgeList::unweighted(graph.node_count() as u32, graph.is_directed(), []);
    let blank = HiddenEdges {
        remaining,
        hidden: NodePairs::default(),
        absent: NodePairs::default(),
        notes: Vec::new(),
    };

    Ok(Paced::new(blank.clone(), async move |pace| {
        let (mut result, mut random) = (blank, stream(options.seed, Purpose::HiddenEdges, 0));
        let (mut forest, mut spare) = (Forest::new(&graph), Vec::new());
        for at in shuffled(links.pairs.len(), &mut random) {
            let pair = links.pairs[at as usize];
            spare.extend((!forest.grows_by(pair)).then_some(pair));
            pace.spend(8).await;
        }
        let wanted = ((options.share * links.pairs.len() as f64).round() as usize).max(1);
        // Half of the non-edges are left for the classifier to learn from.
        let count = (wanted.min(spare.len()) as u64).min(links.non_edges / 2) as usize;
        if count < wanted {
            let cause = if count == spare.len() {
                "any more would cut the graph apart"
            } else {
                "there are too few non-edges to match more"
            };
            result.notes.push(format!("Hid {}, not {wanted}: {cause}.", counted(count, "edge")));
        }
        let hidden: Vec<Pair> = spare.into_iter().rev().take(count).collect();
        pace.report(0.3);
        result.absent = NodePairs::new(&links.draw_non_edges(count, &[], &mut random, &pace).await);
        pace.report(0.7);
        keep_the_rest(&graph, &hidden, &mut result.remaining, &pace).await;
        HiddenEdges { hidden: NodePairs::new(&hidden), ..result }
    }))
}

async fn keep_the_rest(graph: &Graph, hidden: &[Pair], remaining: &mut EdgeList, pace: &Pace) {
    let mut is_hidden = vec![false; graph.arc_count()];
    for (source, target) in hidden.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        if let Some(arc) = graph.arc(source, target) {
            is_hidden[arc] = true;
        }
        pace.spend(8).await;
    }
    for source in graph.nodes() {
        for (&target, arc) in graph.neighbours(source).iter().zip(graph.arcs(source)) {
            if !is_hidden[arc] && (graph.is_directed() || source <= target) {
                remaining.sources.push(source);
                remaining.targets.push(target);
                remaining.weights.extend(graph.is_weighted().then(|| graph.weight(arc)));
            }
        }
        pace.spend(graph.arcs(source).len()).await;
    }
}
