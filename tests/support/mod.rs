//! Small graphs for tests. Each test crate uses only some of them.
#![allow(dead_code)]

use std::sync::Arc;

use rand::RngExt;
use walkscope::graph::{EdgeList, Graph};
use walkscope::math::random::{Purpose, stream};
use walkscope::walk::{Law, WalkOptions};

pub fn unweighted(nodes: u32, directed: bool, pairs: &[(u32, u32)]) -> Arc<Graph> {
    Arc::new(Graph::new(&EdgeList::unweighted(nodes, directed, pairs.iter().copied())))
}

pub fn weighted(nodes: u32, directed: bool, edges: &[(u32, u32, f64)]) -> Arc<Graph> {
    let mut list =
        EdgeList::unweighted(nodes, directed, edges.iter().map(|&(source, target, _)| (source, target)));
    list.weights = edges.iter().map(|edge| edge.2).collect();
    Arc::new(Graph::new(&list))
}

/// Each pair, self-loops included, is joined with this chance. Weights run from 0 to about 20.
pub fn random_edges(nodes: u32, directed: bool, chance: f64, seed: u32) -> Vec<(u32, u32, f64)> {
    let mut random = stream(seed, Purpose::Generator, 99);
    let pairs = (0..nodes).flat_map(|a| (if directed { 0 } else { a }..nodes).map(move |b| (a, b)));
    pairs
        .filter_map(|(a, b)| {
            let weight = [0.0, 0.1, 1.0, 1.0, 2.5, 20.0][random.random_range(0..6u32) as usize];
            random.random_bool(chance).then_some((a, b, weight))
        })
        .collect()
}

pub fn law(p: f64, q: f64) -> Law {
    Law { p, q, weighted: true }
}

pub fn walk_options(law: Law, walks_per_node: u32, walk_length: u32) -> WalkOptions {
    WalkOptions { law, walks_per_node, walk_length, seed: 1 }
}

pub fn cosine(embedding: &walkscope::embed::Embedding, a: usize, b: usize) -> f32 {
    let row = |node| embedding.vectors.chunks(embedding.dimensions as usize).nth(node).unwrap();
    let dot = |a, b| row(a).iter().zip(row(b)).map(|(a, b)| a * b).sum::<f32>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}
