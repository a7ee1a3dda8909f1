//! Neighbour searches, t-SNE, UMAP and trustworthiness.

mod formulas;
mod neighbours;
mod pictures;
mod trust;

use rand::RngExt;
use walkscope::job::Job;
use walkscope::math::random::{Purpose, stream};
use walkscope::math::vectors::NodeVectors;
use walkscope::projection::trustworthiness::{Trustworthiness, TrustworthinessOptions, trustworthiness};

/// A line of the peers' results.
fn fixture(name: &str) -> Vec<f32> {
    let line = include_str!("../fixtures/projections.txt").lines().find_map(|line| line.strip_prefix(name));
    line.unwrap().split_whitespace().map(|number| number.parse().unwrap()).collect()
}

fn fixture_vectors(nodes: usize) -> NodeVectors {
    NodeVectors { dimensions: 4, vectors: fixture("vectors")[..4 * nodes].to_vec(), untrained: vec![] }
}

fn trust(embedding: &NodeVectors, positions: &[f32]) -> Trustworthiness {
    trustworthiness(TrustworthinessOptions { embedding: embedding.clone(), positions: positions.to_vec() })
        .unwrap()
        .finish()
}

/// A poor picture: the first and the last dimension.
fn shadow(embedding: &NodeVectors) -> Vec<f32> {
    embedding.vectors.chunks(embedding.dimensions).flat_map(|row| [row[0], row[row.len() - 1]]).collect()
}

/// Node v lies within `spread` of the centre of cluster v mod `clusters`, in each dimension.
fn clustered(nodes: usize, dimensions: usize, clusters: usize, spread: f32) -> NodeVectors {
    let mut random = stream(5, Purpose::Generator, 0);
    let centres: Vec<f32> = (0..clusters * dimensions).map(|_| random.random_range(-1.0..1.0)).collect();
    let values = centres.iter().cycle().take(nodes * dimensions);
    let vectors = values.map(|centre| centre + spread * random.random_range(-1.0..1.0)).collect();
    NodeVectors { dimensions, vectors, untrained: vec![] }
}

fn cosine(embedding: &NodeVectors, a: usize, b: usize) -> f64 {
    let dot = |a, b| -> f64 {
        embedding.row(a).iter().zip(embedding.row(b)).map(|(&x, &y)| f64::from(x) * f64::from(y)).sum()
    };
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}
