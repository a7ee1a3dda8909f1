//! Fixed weights against tests/fixtures/gnn.py.

use serde_json::Value;
use walkscope::math::adam::Adam;
use walkscope::math::matrix::Matrix;

use super::*;

fn read<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    serde_json::from_value(value.clone()).unwrap()
}

fn fixture() -> (Value, Arc<Graph>, Features) {
    let fixture: Value = serde_json::from_str(include_str!("../fixtures/gnn.json")).unwrap();
    let graph = support::unweighted(7, false, &read::<Vec<_>>(&fixture["pairs"]));
    let features = features(3, &read::<Vec<_>>(&fixture["features"]));
    (fixture, graph, features)
}

fn parameters(case: &Value) -> Option<Vec<Parameter>> {
    let parameter = |given: &Value| {
        let (rows, values): (usize, Vec<f32>) = (read(&given["rows"]), read(&given["values"]));
        Parameter { name: read(&given["name"]), matrix: Matrix::new(rows, values.len() / rows, values) }
    };
    Some(case["parameters"].as_array()?.iter().map(parameter).collect())
}

#[test]
fn outputs_losses_and_gradients_match_pytorch() {
    let (fixture, graph, features) = fixture();
    for case in &read::<Vec<Value>>(&fixture["cases"]) {
        let name: String = read(&case["kind"]);
        let mut options = options(&name, features.clone(), Some(labels(&read::<Vec<_>>(&case["labels"]))));
        (options.architecture.normalise, options.parameters) = (read(&case["normalise"]), parameters(case));
        assert_near(
            &train(&graph, options.clone()).outputs.vectors,
            &read::<Vec<_>>(&case["outputs"]),
            &name,
        );
        let (loss, gradients) = first_gradient(graph.clone(), options).unwrap();
        assert_near(&[loss as f32], &[read(&case["loss"])], &name);
        for (at, gradient) in gradients.iter().enumerate() {
            assert_near(&gradient.values, &read::<Vec<_>>(&case["gradients"][at]), &name);
        }
    }
}

#[test]
fn the_lstm_matches_pytorch_for_some_order_of_each_nodes_neighbours() {
    let (fixture, graph, features) = fixture();
    let mut options = options("lstm", features, Some(labels_in_turn(7)));
    (options.architecture.depth, options.parameters) = (1, parameters(&fixture["lstm"]));
    let by_order: Vec<Vec<Vec<f32>>> = read(&fixture["lstm"]["outputs"]);
    for (found, expected) in train(&graph, options).outputs.vectors.chunks(3).zip(by_order) {
        assert!(expected.iter().any(|expected| is_near(found, expected, 3e-5)), "{found:?} in {expected:?}");
    }
}

#[test]
fn adam_matches_pytorch() {
    let case = &fixture().0["adam"];
    let (mut weights, mut adam): (Vec<f32>, _) = (read(&case["start"]), Adam::new(5, 0.1, 0.05));
    for _ in 0..10 {
        let mut gradient: Vec<f32> = weights.iter().map(|weight| 3.0 * weight * weight).collect();
        adam.step(&mut weights, &mut gradient);
        assert_eq!(gradient, [0.0; 5]);
    }
    assert_near(&weights, &read::<Vec<_>>(&case["end"]), "weights");
}
