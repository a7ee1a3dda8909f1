//! The engine's hot paths, natively. `npm run bench` times the wasm that users get.

use std::sync::Arc;

use criterion::{Criterion, criterion_group, criterion_main};
use walkscope::embed::{EmbedOptions, ObjectiveOptions, SkipGram};
use walkscope::graph::{Generator, Graph};
use walkscope::job::Job;
use walkscope::projection::layout::force_layout;
use walkscope::walk::{Law, WalkOptions, Walks};

fn engine(criterion: &mut Criterion) {
    let graph =
        Arc::new(Graph::new(&Generator::ScaleFree { nodes: 5000, links: 10, seed: 1 }.generate().edges));
    let walks =
        |p, q| WalkOptions { law: Law { p, q, weighted: true }, walks_per_node: 1, walk_length: 80, seed: 1 };
    let mut group = criterion.benchmark_group("5,000 nodes");
    group.sample_size(10);

    for (p, q) in [(1.0, 1.0), (0.25, 0.25), (0.01, 100.0), (100.0, 0.01)] {
        group.bench_function(format!("walks, p {p}, q {q}"), |timer| {
            timer.iter(|| Walks::new(graph.clone(), walks(p, q)).finish());
        });
    }
    for objective in [ObjectiveOptions::NegativeSampling(5), ObjectiveOptions::HierarchicalSoftmax] {
        let walks = walks(1.0, 1.0);
        let options =
            EmbedOptions { walks, objective, dimensions: 128, window: 10, epochs: 1, learning_rate: 0.025 };
        group.bench_function(format!("{objective:?}"), |timer| {
            timer.iter(|| SkipGram::new(graph.clone(), options).finish())
        });
    }
    group.bench_function("layout", |timer| timer.iter(|| force_layout(&graph).finish()));
}

criterion_group!(benches, engine);
criterion_main!(benches);
