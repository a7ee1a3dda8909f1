mod support;

use std::sync::Arc;

use support::{cosine, random_edges, unweighted, weighted};
use walkscope::embed::{Embedding, Line, LineOptions, Order};
use walkscope::graph::Graph;
use walkscope::job::{Goal, Job};

const ORDERS: [Order; 3] = [Order::First, Order::Second, Order::Both];

fn options(order: Order) -> LineOptions {
    let (samples, learning_rate) = (20_000, 0.025);
    LineOptions {
        order,
        dimensions: 16,
        samples,
        negatives: 5,
        two_hop: 0,
        weighted: true,
        learning_rate,
        seed: 1,
    }
}

fn train(graph: &Arc<Graph>, options: LineOptions) -> Embedding {
    Line::new(graph.clone(), options).unwrap().finish()
}

/// The paper's node k is node k here, and 0 stands apart.
fn figure_one() -> Arc<Graph> {
    let shared = (1..=4).flat_map(|node| [(node, 5, 1.0), (node, 6, 1.0)]);
    let edges: Vec<_> = shared.chain([(6, 7, 5.0), (7, 8, 1.0), (7, 9, 1.0), (7, 10, 1.0)]).collect();
    weighted(11, false, &edges)
}

#[test]
fn on_figure_one_first_order_puts_6_by_7_and_second_order_puts_it_by_5() {
    for seed in 1..=20 {
        let [first, second] = [Order::First, Order::Second]
            .map(|order| train(&figure_one(), LineOptions { seed, ..options(order) }));
        assert!(cosine(&first, 6, 7) > cosine(&first, 6, 5), "seed {seed}");
        assert!(cosine(&second, 6, 5) > cosine(&second, 6, 7), "seed {seed}");
        assert_eq!(first.untrained, [0]);
    }
}

#[test]
fn edges_are_drawn_in_proportion_to_weight_or_equally_without_weights() {
    let graph = weighted(4, false, &[(0, 1, 1.0), (1, 2, 6.0), (2, 2, 3.0), (2, 3, 0.0)]);
    for (weighted, chances) in [(true, vec![0.6, 0.3, 0.1]), (false, vec![0.25; 4])] {
        let draws = train(&graph, LineOptions { weighted, ..options(Order::Second) }).draws.unwrap();
        assert_eq!((draws.drawn, draws.likeliest.len()), (20_000.0, chances.len()));
        for (edge, chance) in draws.likeliest.iter().zip(chances) {
            assert!((edge.chance - chance).abs() < 1e-12);
            let deviation = (20_000.0 * chance * (1.0 - chance)).sqrt();
            assert!((f64::from(edge.drawn) - 20_000.0 * chance).abs() < 4.0 * deviation, "{edge:?}");
        }
    }
}

#[test]
fn negatives_follow_weighted_degree_to_the_three_quarters_and_may_hit_an_end() {
    // Degrees 16, 17 and 1.
    let mut job =
        Line::new(weighted(3, false, &[(0, 1, 16.0), (1, 2, 1.0)]), options(Order::Second)).unwrap();
    let mut pushes = [0.0; 3];
    for step in 0..2000 {
        job.advance(Goal::Steps(step), || true);
        for pair in job.snapshot().next.unwrap().pairs.iter().filter(|pair| pair.label == 0) {
            pushes[pair.target as usize] += f64::from(pair.weight) / (2000.0 * 4.0);
        }
    }
    let shares = [8.0, 17f64.powf(0.75), 1.0];
    for (pushed, share) in pushes.iter().zip(shares) {
        assert!((pushed - 5.0 * share / shares.iter().sum::<f64>()).abs() < 0.02, "{pushes:?}");
    }
}

#[test]
fn a_first_order_update_is_its_listed_pairs_added_to_one_table() {
    let mut job = Line::new(figure_one(), options(Order::First)).unwrap();
    job.advance(Goal::Steps(300), || true);
    let Embedding { vectors, next, .. } = job.snapshot();
    let (update, mut expected) = (next.unwrap(), vectors.clone());
    for pair in &update.pairs {
        let (at_u, at_v) = (16 * update.sentence[pair.centre] as usize, 16 * pair.target as usize);
        let score: f32 = (0..16).map(|at| vectors[at_u + at] * vectors[at_v + at]).sum();
        let gain = update.rate * pair.weight * (f32::from(pair.label) - 1.0 / (1.0 + (-score).exp()));
        for at in 0..16 {
            expected[at_u + at] += gain * vectors[at_v + at];
            expected[at_v + at] += gain * vectors[at_u + at];
        }
    }
    job.step();
    assert_ne!(expected, vectors);
    assert!(job.snapshot().vectors.iter().zip(expected).all(|(real, by_hand)| (real - by_hand).abs() < 2e-6));
}

#[test]
fn both_is_the_two_orders_each_scaled_to_length_one() {
    let halves = [(Order::First, 5), (Order::Second, 4)]
        .map(|(order, dimensions)| train(&figure_one(), LineOptions { dimensions, ..options(order) }));
    let both = train(&figure_one(), LineOptions { dimensions: 9, ..options(Order::Both) });
    for (node, row) in both.vectors.chunks(9).enumerate() {
        let expected = halves.iter().flat_map(|half| {
            let row = half.vectors.chunks(half.dimensions as usize).nth(node).unwrap();
            row.iter().map(|value| value / row.iter().map(|value| value * value).sum::<f32>().sqrt())
        });
        assert!(row.iter().zip(expected).all(|(real, expected)| (real - expected).abs() < 1e-6));
    }
    assert!(Line::new(figure_one(), LineOptions { dimensions: 1, ..options(Order::Both) }).is_err());
}

#[test]
fn first_order_ignores_direction_and_second_order_respects_it() {
    let [directed, undirected] = [true, false].map(|directed| unweighted(3, directed, &[(0, 1), (1, 2)]));
    assert_eq!(
        train(&directed, options(Order::First)).vectors,
        train(&undirected, options(Order::First)).vectors
    );
    assert_eq!(train(&directed, options(Order::Second)).untrained, [2]);
    let both = train(&directed, options(Order::Both));
    assert_eq!((both.untrained.len(), &both.vectors[40..]), (0, &[0.0; 8][..]));
}

#[test]
fn two_hop_neighbours_have_the_papers_weights_and_go_to_sparse_nodes_alone() {
    // 0 reaches 3 through 1 (2 × 4/7) and 2 (1 × 3/4), and 4 through 1 (2 × 1/7).
    let graph = weighted(5, false, &[(0, 1, 2.0), (0, 2, 1.0), (1, 3, 4.0), (2, 3, 3.0), (1, 4, 1.0)]);
    let added = |two_hop, from| {
        let edges = train(&graph, LineOptions { two_hop, ..options(Order::Second) }).draws.unwrap().likeliest;
        let own = edges.into_iter().filter(move |edge| edge.is_two_hop && edge.source == from);
        own.map(|edge| (edge.target, (edge.weight * 28.0).round())).collect::<Vec<_>>()
    };
    assert_eq!(added(10, 0), [(3, 53.0), (4, 8.0)]);
    assert_eq!(added(3, 0), [(3, 53.0)]);
    assert_eq!((added(3, 1), added(2, 0)), (vec![], vec![]));
}

#[test]
fn every_leaf_of_a_large_star_gets_its_two_hop_neighbours() {
    let star = unweighted(5001, false, &(1..=5000).map(|leaf| (0, leaf)).collect::<Vec<_>>());
    let embedding = train(&star, LineOptions { two_hop: 4, samples: 400_000, ..options(Order::Both) });
    assert!(!embedding.diverged);
    assert_eq!(embedding.draws.unwrap().two_hop_count, 3 * 5000);
}

#[test]
fn the_bytes_do_not_depend_on_slices_or_snapshots() {
    let graph = weighted(300, true, &random_edges(300, true, 0.01, 3));
    for order in ORDERS {
        let options = LineOptions { two_hop: 5, ..options(order) };
        let mut job = Line::new(graph.clone(), options).unwrap();
        for step in (0..400).step_by(37) {
            job.advance(Goal::Steps(step), || true);
            job.snapshot();
        }
        assert_eq!(job.finish().vectors, train(&graph, options).vectors);
    }
}

#[test]
fn graphs_with_next_to_nothing_give_finite_vectors() {
    let graphs = [
        (unweighted(0, false, &[]), 0),
        (unweighted(2, false, &[]), 2),
        (weighted(2, false, &[(0, 1, 0.0)]), 2),
        (unweighted(1, false, &[(0, 0)]), 0),
        (weighted(3, false, &[(0, 1, 1e300), (1, 2, 1e-300)]), 1),
    ];
    for (graph, untrained) in graphs {
        for order in ORDERS {
            let embedding = train(&graph, LineOptions { samples: 200_000, ..options(order) });
            assert!(!embedding.diverged && embedding.vectors.iter().all(|value| value.is_finite()));
            assert_eq!(
                (embedding.vectors.len(), embedding.untrained.len()),
                (16 * graph.node_count(), untrained)
            );
        }
    }
}
