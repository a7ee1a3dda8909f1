use nalgebra::Vector2;
use walkscope::job::{Goal, Job, Phase};
use walkscope::math::vectors::NodeVectors;
use walkscope::projection::Animation;
use walkscope::projection::tsne::{TsneOptions, tsne};
use walkscope::projection::umap::{UmapOptions, umap};

use crate::{clustered, shadow, trust};

type Method = fn(NodeVectors, Vec<f32>, u32) -> Animation;

const METHODS: [Method; 2] = [
    |embedding, start, seed| tsne(TsneOptions { embedding, start, seed, perplexity: 20.0 }).unwrap(),
    |embedding, start, seed| {
        umap(UmapOptions { embedding, start, seed, neighbours: 15, min_distance: 0.1 }).unwrap()
    },
];

fn points(positions: &[f32]) -> Vec<Vector2<f32>> {
    assert!(positions.iter().all(|value| value.abs() <= 1.0));
    positions.chunks(2).map(Vector2::from_column_slice).collect()
}

fn draw(method: Method, embedding: &NodeVectors) -> Vec<f32> {
    let positions = method(embedding.clone(), shadow(embedding), 1).finish().positions;
    assert_eq!(points(&positions).len(), embedding.node_count());
    positions
}

/// The share of the nodes, of at most 200 tried, whose nearest in the picture is of their own cluster.
fn purity(positions: &[f32], clusters: usize) -> f64 {
    let points = points(positions);
    let tried = points.len().min(200);
    let at_home = (0..tried).filter(|&node| {
        let others = (0..points.len()).filter(|&other| other != node);
        let nearest = others.min_by_key(|&other| (points[node] - points[other]).norm().to_bits());
        nearest.unwrap() % clusters == node % clusters
    });
    at_home.count() as f64 / tried as f64
}

#[test]
fn clusters_that_the_start_mixes_up_come_apart() {
    // The last is large enough for the approximate search.
    for (nodes, clusters) in [(90, 3), (900, 12), (5200, 20)] {
        let embedding = clustered(nodes, 24, clusters, 0.6);
        for method in METHODS {
            let positions = draw(method, &embedding);
            assert_eq!(purity(&positions, clusters), 1.0, "{nodes} nodes");
            let [before, after] =
                [shadow(&embedding), positions].map(|at| trust(&embedding, &at).value.unwrap());
            assert!(before < 0.85 && after > 0.92, "{nodes} nodes: from {before} to {after}");
        }
    }
}

#[test]
fn watching_shows_the_start_and_then_no_jump_and_does_not_change_the_result() {
    let embedding = clustered(700, 16, 6, 0.8);
    for method in METHODS {
        let mut job = method(embedding.clone(), shadow(&embedding), 1);
        assert_eq!(job.progress().phase, Phase::Preparing);
        let (mut before, mut fraction) = (job.snapshot().positions, 0.0);
        assert_eq!(trust(&embedding, &before), trust(&embedding, &shadow(&embedding)));
        while job.progress().phase != Phase::Finished {
            job.advance(Goal::Fraction(1.0), || false);
            let now = job.snapshot().positions;
            assert!(points(&before).iter().zip(points(&now)).all(|(from, to)| (to - from).norm() < 0.25));
            assert!(job.progress().fraction >= fraction);
            (before, fraction) = (now, job.progress().fraction);
        }
        assert_eq!(before, draw(method, &embedding));
        assert_ne!(before, method(embedding.clone(), shadow(&embedding), 2).finish().positions);
    }
}

#[test]
fn the_picture_faces_as_its_start_does() {
    let embedding = clustered(300, 3, 1, 30.0);
    for (method, mirror) in METHODS.into_iter().flat_map(|method| [(method, 1.0), (method, -1.0)]) {
        let start: Vec<f32> = shadow(&embedding).chunks(2).flat_map(|xy| [xy[0] * mirror, xy[1]]).collect();
        let end = method(embedding.clone(), start.clone(), 1).finish().positions;
        for axis in 0..2 {
            let [start, end] = [&start, &end].map(|positions| {
                let values = nalgebra::DVector::from_iterator(300, positions.chunks(2).map(|xy| xy[axis]));
                values.add_scalar(-values.mean()).normalize()
            });
            assert!(start.dot(&end) > 0.5, "{}", start.dot(&end));
        }
    }
}

#[test]
fn a_few_nodes_get_distinct_places_even_with_more_neighbours_asked_for_than_there_are() {
    for (method, nodes) in METHODS.into_iter().flat_map(|method| [0, 1, 2, 3, 5, 34].map(|n| (method, n))) {
        let points = points(&draw(method, &clustered(nodes, 6, 2, 1.0)));
        for (index, point) in points.iter().enumerate() {
            assert!(points[..index].iter().all(|other| (point - other).norm() > 1e-3), "{nodes} nodes");
        }
    }
}

#[test]
fn identical_vectors_stay_together_and_one_dimension_gives_a_cluster_for_each_sign() {
    for method in METHODS {
        assert_eq!(purity(&draw(method, &clustered(400, 5, 4, 0.0)), 4), 1.0);
        let vectors = (1..=200).map(|node| node as f32 * [1.0, -1.0][node % 2]).collect();
        assert_eq!(purity(&draw(method, &NodeVectors { dimensions: 1, vectors, untrained: vec![] }), 2), 1.0);
    }
}

#[test]
fn vectors_that_are_all_the_same_or_all_zero_are_spread_out() {
    for (method, value) in METHODS.into_iter().flat_map(|method| [(method, 0.0), (method, 0.5)]) {
        for nodes in [2, 5, 500] {
            let positions = draw(
                method,
                &NodeVectors { dimensions: 3, vectors: vec![value; 3 * nodes], untrained: vec![] },
            );
            assert!(positions.iter().any(|value| value.abs() > 0.99), "{nodes} of {value}");
        }
    }
}

#[test]
fn untrained_and_zero_vectors_stand_apart_and_leave_the_picture_alone() {
    let plain = clustered(100, 8, 4, 0.8);
    let vectors = [&[9.0; 8], &plain.vectors[..], &[0.0; 8]].concat();
    let padded = NodeVectors { dimensions: 8, vectors, untrained: vec![0] };
    for method in METHODS {
        let (alone, all) = (points(&draw(method, &plain)), points(&draw(method, &padded)));
        let own = &all[1..101];
        let scale = (own[1] - own[0]).norm() / (alone[1] - alone[0]).norm();
        for (point, expected) in own.iter().zip(&alone) {
            assert!((point - own[0] - (expected - alone[0]) * scale).norm() < 1e-4);
            assert!(point.y + 0.1 < all[0].y.min(all[101].y));
        }
        assert!((all[0] - all[101]).norm() > 0.1);
    }
}

#[test]
fn a_start_that_does_not_fit_the_embedding_is_refused() {
    for start in [vec![0.0; 8], vec![f32::NAN; 10]] {
        let options = TsneOptions { embedding: clustered(5, 3, 1, 1.0), start, seed: 1, perplexity: 2.0 };
        assert!(tsne(options).is_err());
    }
}
