//! Trees, their counts, and structural features.

use walkscope::math::matrix::Matrix;

use super::*;

fn five_nodes() -> Arc<Graph> {
    support::unweighted(5, false, &[(0, 1), (0, 3), (0, 4), (1, 2), (2, 4), (3, 4)])
}

fn star(leaves: u32) -> Arc<Graph> {
    support::unweighted(leaves + 1, false, &(1..=leaves).map(|leaf| (0, leaf)).collect::<Vec<_>>())
}

/// Of the untrained network.
fn traced(graph: &Arc<Graph>, options: &TrainOptions, node: u32, samples: &[u32], draw: u32) -> SageTrace {
    let (model, features) = (train(graph, options.clone()).model, options.features.clone());
    let options = SageTraceOptions { model, features, node, samples: samples.to_vec(), seed: 1, draw };
    trace(graph.clone(), options).unwrap().finish()
}

fn counts(graph: &Arc<Graph>, node: Option<u32>, depth: usize, samples: &[u32]) -> TreeCounts {
    let options = CountOptions {
        node,
        depth,
        direction: EdgeDirection::Both,
        samples: samples.to_vec(),
        seed: 1,
        draw: 0,
    };
    count_trees(graph.clone(), options).unwrap().finish()
}

#[test]
fn a_trace_has_each_stage_of_a_layer_worked_by_hand() {
    let mut options = options("mean", features(2, &[1.0, 2.0, 3.0, 0.0, 9.0, 9.0, 0.0, 1.0, 3.0, 2.0]), None);
    options.architecture =
        Architecture { depth: 1, bias: false, activate_last: true, ..options.architecture };
    let weights = vec![1.0, 0.0, 0.0, 0.0, 1.0, -1.0, 1.0, 0.0, 0.0, 0.0, 2.0, 1.0];
    options.parameters = Some(vec![Parameter { name: "W1".into(), matrix: Matrix::new(4, 3, weights) }]);
    let SageTrace { nodes, parents, layers, .. } = traced(&five_nodes(), &options, 0, &[], 0);
    assert_eq!((nodes, parents), (vec![0, 1, 3, 4], vec![0; 4]));
    assert_near(&layers[0].concatenated.as_ref().unwrap().values, &[1.0, 2.0, 2.0, 1.0], "concatenated");
    assert_near(&layers[0].multiplied.values, &[3.0, 4.0, -1.0], "multiplied");
    assert_near(&layers[0].activated.as_ref().unwrap().values, &[3.0, 4.0, 0.0], "activated");
    assert_near(&layers[0].output.values, &[0.6, 0.8, 0.0], "normalised");
}

#[test]
fn a_tree_of_every_neighbour_gives_the_models_output() {
    let graph = support::weighted(20, true, &support::random_edges(19, true, 0.1, 4));
    for (name, direction) in [
        ("mean", EdgeDirection::In),
        ("gcn", EdgeDirection::Out),
        ("pool", EdgeDirection::Both),
        ("features", EdgeDirection::Both),
    ] {
        let mut options = options(name, random_features(20, 30, 0.2), Some(labels_in_turn(20)));
        options.architecture = Architecture { depth: 3, direction, ..options.architecture };
        for (node, expected) in (0..).zip(train(&graph, options.clone()).outputs.probabilities.chunks(3)) {
            assert_near(&traced(&graph, &options, node, &[], 0).probabilities, expected, name);
        }
    }
}

#[test]
fn an_lstms_aggregate_is_its_state_after_the_last_child() {
    let layer =
        &traced(&five_nodes(), &options("lstm", random_features(5, 4, 1.0), None), 0, &[], 0).layers[1];
    assert_eq!(layer.aggregated.as_ref().unwrap().values, layer.states.as_ref().unwrap().row(3)[25..]);
}

#[test]
fn samples_are_uniform_and_without_replacement() {
    let (graph, mut times) = (star(10), [0; 11]);
    for draw in 0..2000 {
        let tree = traced(&graph, &options("mean", random_features(11, 2, 1.0), None), 0, &[3, 1], draw);
        assert_eq!(tree.within, [1, 4, 7]);
        assert!(
            tree.nodes[1] != tree.nodes[2]
                && tree.nodes[2] != tree.nodes[3]
                && tree.nodes[1] != tree.nodes[3]
        );
        tree.nodes[1..4].iter().for_each(|&leaf| times[leaf as usize] += 1);
    }
    // Four standard deviations either side of 600.
    assert!(times[1..].iter().all(|times| (518..=682).contains(times)), "{times:?}");
}

#[test]
fn a_hubs_tree_is_cut_down_with_a_note() {
    let tree = traced(&star(50_000), &options("mean", random_features(50_001, 2, 1.0), None), 1, &[], 0);
    assert!((1000..=3000).contains(&tree.nodes.len()) && tree.notes[0].contains("too large"));
}

#[test]
fn trees_in_a_complete_graph_grow_by_powers() {
    let pairs: Vec<_> = (0..5).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    let graph = support::unweighted(5, false, &pairs);
    let TreeCounts { full, sampled, deep } = counts(&graph, Some(0), 3, &[2]);
    assert_eq!([full.nodes, full.distinct], [[1.0, 5.0, 21.0, 85.0], [1.0, 5.0, 5.0, 5.0]]);
    assert_eq!(
        [full.aggregations, sampled.aggregations, deep],
        [[0.0, 1.0, 6.0, 27.0], [0.0, 1.0, 4.0, 11.0], [0.0, 1.0, 6.0, 11.0]]
    );
    let whole = counts(&graph, None, 32, &[2]);
    assert_eq!([whole.sampled.nodes[32], whole.deep[32]], [5.0 * (2f64.powi(33) - 1.0), 160.0]);
}

#[test]
fn the_counted_sample_is_the_traced_one() {
    let graph = support::weighted(40, false, &support::random_edges(40, false, 0.1, 5));
    let mut options = options("mean", random_features(40, 2, 1.0), None);
    options.architecture.depth = 3;
    let (mut nodes, counted) =
        (traced(&graph, &options, 7, &[3, 4, 2], 0).nodes, counts(&graph, Some(7), 3, &[3, 4, 2]));
    assert_eq!(nodes.len() as f64, counted.sampled.nodes[3]);
    nodes.sort_unstable();
    nodes.dedup();
    assert_eq!(nodes.len() as f64, counted.sampled.distinct[3]);
}

#[test]
fn structural_features_of_a_triangle_with_a_tail_are_those_worked_by_hand() {
    let graph = support::unweighted(5, true, &[(0, 1), (1, 2), (2, 0), (2, 3), (3, 3)]);
    let [l1, l2, l3] = [2f32.ln(), 3f32.ln(), 4f32.ln()];
    let corner = [l2, (l2 + l3) / 2.0, l2, l3, (l3 - l2) / 2.0, 1.0, l1, l2, 0.5];
    let joint =
        [l3, (l1 + 2.0 * l2) / 3.0, l1, l2, (l2 - l1) * 2f32.sqrt() / 3.0, 1.0 / 3.0, l1, l2, 1.0 / 3.0];
    let (tail, alone) =
        ([l1, l3, l3, l3, 0.0, 0.0, 0.0, l1, 1.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5]);
    let options = TrainOptions { features: None, ..options("features", features(1, &[]), None) };
    for (node, expected) in (0..).zip([corner, corner, joint, tail, alone]) {
        let found = traced(&graph, &options, node, &[], 0).input.values;
        assert_near(&found, &expected, "values");
        assert!(found.iter().zip(expected).all(|(&found, expected)| (found == 0.0) == (expected == 0.0)));
    }
}
