use walkscope::math::vectors::NodeVectors;

use crate::{clustered, fixture, fixture_vectors, shadow, trust};

#[test]
fn trustworthiness_equals_scikit_learns() {
    for &[nodes, neighbours, expected] in fixture("trustworthiness").as_chunks().0 {
        let nodes = nodes as usize;
        let found = trust(&fixture_vectors(nodes), &fixture("positions")[..2 * nodes]);
        assert_eq!((found.nodes, found.neighbours, found.sampled), (nodes, neighbours as usize, false));
        assert!((found.value.unwrap() - f64::from(expected)).abs() < 1e-7, "{found:?}");
    }
}

#[test]
fn fewer_than_three_nodes_have_no_trustworthiness() {
    for nodes in 0..3 {
        let embedding = fixture_vectors(nodes);
        assert_eq!(trust(&embedding, &shadow(&embedding)).value, None);
    }
}

#[test]
fn untrained_and_zero_vectors_are_not_scored() {
    let (mut embedding, positions) = (fixture_vectors(36), fixture("positions"));
    embedding.untrained = vec![34];
    embedding.vectors[4 * 35..].fill(0.0);
    assert_eq!(trust(&embedding, &positions[..72]), trust(&fixture_vectors(34), &positions[..68]));
}

#[test]
fn any_picture_of_identical_vectors_is_true_to_them() {
    let embedding = NodeVectors { dimensions: 300, vectors: vec![0.7; 300 * 50], untrained: vec![] };
    assert_eq!(trust(&embedding, &fixture("positions")[..100]).value, Some(1.0));
}

#[test]
fn a_sample_is_flagged_and_comes_near_the_full_score() {
    let [whole, sampled] = [4000, 4001].map(|nodes| {
        let embedding = clustered(nodes, 6, 16, 0.5);
        trust(&embedding, &shadow(&embedding))
    });
    assert!(!whole.sampled && sampled.sampled);
    assert!((whole.value.unwrap() - sampled.value.unwrap()).abs() < 0.01, "{whole:?}, {sampled:?}");
}
