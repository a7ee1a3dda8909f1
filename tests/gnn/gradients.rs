//! Every weight's gradient against a finite difference, with dropout and sampling on.

use super::*;

const NODES: u32 = 12;

/// A small step drowns in rounding and a large one may cross a ReLU's corner, so one of these must agree.
const STEPS: [f32; 5] = [1e-2, 3e-3, 1e-3, 3e-4, 3e-2];

fn check(graph: &Arc<Graph>, mut options: TrainOptions, what: &str, stride: usize) {
    let mut parameters = train(graph, options.clone()).model.parameters;
    // Biases start near 0, which would leave a node with no features on a corner.
    let mut random = stream(3, Purpose::Generator, 0);
    for bias in parameters.iter_mut().filter(|parameter| parameter.matrix.rows == 1) {
        bias.matrix.values.fill_with(|| random.random_range(0.2..0.6));
    }
    options.parameters = Some(parameters.clone());
    let gradients = first_gradient(graph.clone(), options.clone()).unwrap().1;
    for (index, (parameter, gradient)) in parameters.iter().zip(gradients).enumerate() {
        let largest = gradient.values.iter().fold(0.0f32, |largest, slope| largest.max(slope.abs()));
        assert!(largest > 1e-4, "{what}: {} has no gradient", parameter.name);
        for (at, &slope) in gradient.values.iter().enumerate().step_by(stride) {
            let loss = |step: f32| {
                let mut options = options.clone();
                options.parameters.as_mut().unwrap()[index].matrix.values[at] += step;
                first_gradient(graph.clone(), options).unwrap().0
            };
            let central = |step: f32| (loss(step) - loss(-step)) as f32 / (2.0 * step);
            // Right beside a corner, only a difference on its far side sees the slope.
            let one_sided =
                |step: f32| (4.0 * loss(step) - loss(2.0 * step) - 3.0 * loss(0.0)) as f32 / (2.0 * step);
            let sides = STEPS.into_iter().flat_map(|step| [step, -step]).map(one_sided);
            let mut differences = STEPS.into_iter().map(central).chain(sides);
            let agrees = differences.any(|difference| (difference - slope).abs() <= 2e-5 + 0.005 * largest);
            assert!(agrees, "{what}: {}[{at}] is {slope}, not {:?}", parameter.name, STEPS.map(central));
        }
    }
}

fn check_each_network(labels: Option<NodeLabels>) {
    // The last node is isolated.
    let graph = support::weighted(NODES, false, &support::random_edges(NODES - 1, false, 0.35, 1));
    for name in NETWORKS {
        for (density, depth, is_sampled) in [(1.0, 2, false), (0.2, 2, false), (1.0, 3, true), (0.2, 1, true)]
        {
            let mut options = options(name, random_features(NODES as usize, 8, density), labels.clone());
            options.architecture.depth = depth;
            if is_sampled {
                (options.samples, options.batch_size) = (vec![2, 3, 2], 7);
                (options.input_dropout, options.dropout, options.architecture.normalise) = (0.2, 0.2, true);
            }
            check(&graph, options, &format!("{name}, density {density}, depth {depth}"), 1);
        }
    }
}

#[test]
fn the_gradient_is_right_with_one_label_a_node() {
    check_each_network(Some(labels_in_turn(NODES)));
}

#[test]
fn the_gradient_is_right_with_several_labels_a_node() {
    let sets = (0..NODES).map(|node| (0..3).filter(|class| node >> class & 1 == 1).collect());
    check_each_network(Some(labels(&sets.collect::<Vec<_>>())));
}

#[test]
fn the_gradient_of_the_walk_loss_is_right() {
    check_each_network(None);
}

#[test]
fn the_gradient_is_right_where_operations_take_many_pieces() {
    let graph = support::weighted(300, false, &support::random_edges(300, false, 0.02, 2));
    for (name, hidden, density) in
        [("mean", 301, 0.25), ("pool", 131, 1.0), ("lstm", 31, 1.0), ("deep", 301, 1.0)]
    {
        let mut options = options(name, random_features(300, 151, density), Some(labels_in_turn(300)));
        (options.architecture.hidden, options.dropout, options.input_dropout) = (hidden, 0.3, 0.3);
        check(&graph, options, name, 15_013);
    }
}
