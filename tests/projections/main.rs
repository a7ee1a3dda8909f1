//! Neighbour searches, t-SNE, UMAP and trustworthiness.

mod neighbours;

use rand::RngExt;
use walkscope::math::random::{Purpose, stream};
use walkscope::math::vectors::NodeVectors;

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
