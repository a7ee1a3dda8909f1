//! Why one node has its score: the measure's formula, with its terms filled in.
//!
//! Betweenness takes a search from every source. The others take one search or one product.

mod terms;

use std::sync::Arc;

use serde::Deserialize;
pub use terms::Explanation;
use terms::{DegreeTerm, DistanceTerm, LinkTerm, NeighbourTerm, PairTerm, Tally};
use tsify::Tsify;

use super::geodesic::{Search, pairs_of_others};
use super::spectral::{Chain, Hits, spectrum};
use super::{MeasureName, MeasureOptions};
use crate::graph::{Graph, Node};
use crate::math::count::Count;
use crate::math::dense::length;
use crate::math::sparse::multiply;
use crate::paced::{Pace, Paced};
use crate::wasm::typed_array;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct ExplainOptions {
    pub options: MeasureOptions,
    pub node: Node,
    /// The measure's normalised scores.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float64Array")]
    pub values: Vec<f64>,
}

/// Until the job has finished, its snapshot is a degree with no terms.
pub fn explain(
    graph: Arc<Graph>,
    ExplainOptions { options, node, values }: ExplainOptions,
) -> Paced<Explanation> {
    use MeasureName::*;
    let blank = Explanation::Degree { terms: Vec::new(), count: 0.0, sum: 0.0, divisor: 1.0 };
    Paced::new(blank, |pace| async move {
        let MeasureOptions { measure, weights, .. } = options;
        match measure {
            Degree | InDegree | OutDegree => degree(&weights.strengths(&graph), measure, node),
            Betweenness => betweenness(&weights.lengths(&graph), node, &pace).await,
            Closeness => closeness(&weights.lengths(&graph), node),
            Eigenvector => eigenvector(&weights.strengths(&graph), node, &values),
            Pagerank => pagerank(&Chain::new(&graph, &options), node, &values),
            Hub | Authority => hits(&weights.strengths(&graph), measure, node, &values),
        }
    })
}

fn degree(graph: &Graph, measure: MeasureName, node: Node) -> Explanation {
    let mut tally = Tally::new();
    super::degree::for_each_end(graph, measure, |end, other, amount, incoming| {
        if end == node {
            tally.add(amount, DegreeTerm { node: other, amount, incoming });
        }
    });
    let (terms, count, sum) = tally.close();
    Explanation::Degree { terms, count, sum, divisor: super::degree::divisor(graph) }
}

async fn betweenness(graph: &Arc<Graph>, node: Node, pace: &Pace) -> Explanation {
    let nodes = graph.node_count();
    let (mut search, mut tally) = (Search::new(graph), Tally::new());
    let (mut all, mut passing) = (vec![Count::ZERO; nodes], vec![Count::ZERO; nodes]);
    for source in graph.nodes().filter(|&source| source != node) {
        pace.report(f64::from(source) / nodes as f64);
        pace.spend(2 * search.run(source)).await;
        if search.distances()[node as usize].is_infinite() {
            continue;
        }
        search.count_paths(source, Count::ONE, &mut all);
        search.count_paths(node, all[node as usize], &mut passing);
        for &target in search.order() {
            if target != node && (graph.is_directed() || source < target) {
                let (through, paths) = (passing[target as usize], all[target as usize]);
                let (share, paths) = (through.share_of(paths), paths.saturated());
                let through = if paths < f64::MAX { through.saturated() } else { share * paths };
                tally.add(share, PairTerm { source, target, through, paths });
            }
        }
    }
    let (terms, count, sum) = tally.close();
    Explanation::Betweenness { terms, count, sum, divisor: pairs_of_others(graph) }
}

fn closeness(graph: &Arc<Graph>, node: Node) -> Explanation {
    let (mut search, mut tally) = (Search::new(&graph.reversed()), Tally::new());
    search.run(node);
    let distances = search.distances().to_vec();
    for &node in search.order() {
        let distance = distances[node as usize];
        tally.add_ranked(distance, 1.0 / distance, DistanceTerm { node, distance });
    }
    let (terms, count, sum) = tally.close();
    Explanation::Closeness { terms, count, sum, distances, others: graph.node_count() as f64 - 1.0 }
}

fn pagerank(chain: &Chain, node: Node, scores: &[f64]) -> Explanation {
    let mut tally = Tally::new();
    for (node, weight) in chain.incoming.exits(node) {
        let (score, share) = (scores[node as usize], weight / chain.out_weights[node as usize]);
        let amount = chain.damping * score * share;
        tally.add(amount, LinkTerm { node, score, share, amount });
    }
    let (terms, count, sum) = tally.close();
    let landing = chain.teleport[node as usize];
    let (teleport, dangling) = ((1.0 - chain.damping) * landing, chain.stranded(scores) * landing);
    Explanation::Pagerank { terms, count, sum, teleport, dangling }
}

fn eigenvector(graph: &Arc<Graph>, node: Node, scores: &[f64]) -> Explanation {
    let incoming = graph.reversed();
    let (terms, count, sum) = neighbours(&incoming, node, scores).close();
    let eigenvalue = length(&multiply(&incoming, scores));
    Explanation::Eigenvector { terms, count, sum, eigenvalue, spectrum: spectrum(graph) }
}

fn hits(graph: &Arc<Graph>, measure: MeasureName, node: Node, scores: &[f64]) -> Explanation {
    let (hubs, authorities) = (Hits::hubs(graph), Hits::authorities(graph));
    let (own, other) = if measure == MeasureName::Hub { (hubs, authorities) } else { (authorities, hubs) };
    let (others, _) = other.update(scores);
    let (terms, count, sum) = neighbours(&own.givers, node, &others).close();
    Explanation::Hits { terms, count, sum, divisor: own.update(&others).1 }
}

fn neighbours(givers: &Graph, node: Node, scores: &[f64]) -> Tally<NeighbourTerm> {
    let mut tally = Tally::new();
    for (node, weight) in givers.exits(node) {
        let score = scores[node as usize];
        tally.add(weight * score, NeighbourTerm { node, score, weight, amount: weight * score });
    }
    tally
}
