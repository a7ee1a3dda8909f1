//! Expected values come from PyTorch, finite differences and hand calculation. tests/library has the accuracy.

mod gradients;
mod pytorch;
mod structure;
#[path = "../support/mod.rs"]
mod support;
mod training;

use std::sync::Arc;

use rand::RngExt;
use walkscope::gnn::*;
use walkscope::graph::{Features, Graph};
use walkscope::job::Job;
use walkscope::math::csr::Csr;
use walkscope::math::random::{Purpose, stream};

const NETWORKS: [&str; 6] = ["mean", "gcn", "pool", "lstm", "features", "deep"];

fn architecture(name: &str) -> Architecture {
    let kind = serde_json::from_value(name.into()).unwrap_or(NetworkKind::Graphsage);
    Architecture {
        kind,
        aggregator: serde_json::from_value(name.into()).unwrap_or(Aggregator::Mean),
        depth: if kind == NetworkKind::Deep { 3 } else { 2 },
        hidden: 5,
        outputs: 3,
        direction: EdgeDirection::Both,
        normalise: false,
        activate_last: false,
        bias: true,
    }
}

fn options(name: &str, features: Features, labels: Option<NodeLabels>) -> TrainOptions {
    TrainOptions {
        architecture: Architecture { normalise: labels.is_none(), ..architecture(name) },
        features: Some(features),
        scaling: ScalingRule::None,
        labels,
        pairs: PairOptions { window: 3, negatives: 2, weighted: true },
        parameters: None,
        samples: Vec::new(),
        batch_size: 0,
        epochs: 0,
        patience: 0,
        learning_rate: 0.01,
        weight_decay: 0.0,
        input_dropout: 0.0,
        dropout: 0.0,
        seed: 1,
    }
}

fn features(columns: usize, values: &[f32]) -> Features {
    let names = (0..columns).map(|column| format!("x{column}")).collect();
    let mut matrix = Csr::default();
    for row in values.chunks(columns) {
        (0..)
            .zip(row)
            .filter(|entry| *entry.1 != 0.0)
            .for_each(|(column, &value)| matrix.push(column, value));
        matrix.end_row();
    }
    Features::from_parts(names, matrix)
}

/// Below a density of 0.3, they take the sparse product.
fn random_features(nodes: usize, columns: usize, density: f64) -> Features {
    let mut random = stream(7, Purpose::Generator, 0);
    let value = |_| if random.random_bool(density) { random.random_range(-1.0..2.0) } else { 0.0 };
    features(columns, &(0..nodes * columns).map(value).collect::<Vec<f32>>())
}

/// Of the classes "a" to "d". Every node trains.
fn labels(sets: &[Vec<u32>]) -> NodeLabels {
    NodeLabels {
        classes: ["a", "b", "c", "d"].map(String::from).to_vec(),
        offsets: (0..=sets.len()).map(|node| sets[..node].iter().map(|set| set.len() as u32).sum()).collect(),
        indices: sets.concat(),
        multi_label: sets.iter().any(|set| set.len() > 1),
        parts: vec![Part::Train as u8; sets.len()],
    }
}

fn labels_in_turn(nodes: u32) -> NodeLabels {
    labels(&(0..nodes).map(|node| vec![node % 3]).collect::<Vec<_>>())
}

fn train(graph: &Arc<Graph>, options: TrainOptions) -> TrainingState {
    Trainer::new(graph.clone(), options).unwrap().finish()
}

fn is_near(found: &[f32], expected: &[f32], tolerance: f32) -> bool {
    found.len() == expected.len()
        && found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance * b.abs().max(1.0))
}

#[track_caller]
fn assert_near(found: &[f32], expected: &[f32], what: &str) {
    assert!(is_near(found, expected, 3e-5), "{what}: found {found:?}, expected {expected:?}");
}
