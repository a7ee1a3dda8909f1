//! Graphs on which plain power iteration is slow, or never settles.

use std::f64::consts::PI;

use walkscope::graph::Generator;

use crate::support::{unweighted, weighted};
use crate::*;

/// A path's leading eigenvector.
fn arch(nodes: u32) -> Vec<f64> {
    (1..=nodes).map(|at| (PI * f64::from(at) / f64::from(nodes + 1)).sin()).collect()
}

#[test]
fn a_long_path_has_a_sine_for_its_eigenvector() {
    for nodes in [2, 8, 100, 600, 10_000] {
        let graph = unweighted(nodes, false, &path(0..nodes));
        assert_shape(&measure(&graph, Eigenvector), &arch(nodes));
        assert_shape(&measure(&graph, Hub), &arch(nodes));
    }
}

#[test]
fn a_large_grid_has_a_product_of_sines_for_its_eigenvector() {
    let graph = Arc::new(Graph::new(&Generator::Grid { rows: 200, columns: 200 }.generate().edges));
    let shape: Vec<f64> =
        arch(200).iter().flat_map(|row| arch(200).into_iter().map(move |column| row * column)).collect();
    assert_shape(&measure(&graph, Eigenvector), &shape);
}

#[test]
fn the_two_ends_of_a_barbell_score_alike() {
    for (clique, path) in [(3, 40), (3, 2000), (5, 12), (10, 10), (10, 13), (50, 5), (50, 300)] {
        let graph = Arc::new(Graph::new(&Generator::Barbell { clique, path }.generate().edges));
        for name in [Eigenvector, Hub] {
            let scores = measure(&graph, name);
            assert_shape(&scores, &scores.values.iter().rev().copied().collect::<Vec<_>>());
        }
    }
}

#[test]
fn the_longer_of_two_nearly_equal_paths_takes_all() {
    let scores = measure(&unweighted(2001, false, &[path(0..1000), path(1000..2001)].concat()), Eigenvector);
    assert_shape(&scores, &[vec![0.0; 1000], arch(1001)].concat());
    assert!(says(&scores, "0 for 1000 nodes") && !says(&scores, "not unique"));
}

#[test]
fn components_with_equal_eigenvalues_share_as_an_even_start_does() {
    // A star's (2, 1, 1, 1, 1) takes 6/8 of the start, and a triangle's (1, 1, 1) takes 3/3.
    let graph = unweighted(8, false, &[(0, 1), (0, 2), (0, 3), (0, 4), (5, 6), (6, 7), (7, 5)]);
    let scores = measure(&graph, Eigenvector);
    assert_shape(&scores, &[1.5, 0.75, 0.75, 0.75, 0.75, 1.0, 1.0, 1.0]);
    assert!(says(&scores, "not unique"));
}

#[test]
fn a_cycle_that_feeds_an_equal_one_loses_everything_to_it() {
    let scores =
        measure(&unweighted(5, true, &[(0, 1), (1, 0), (1, 2), (2, 3), (3, 2), (3, 4)]), Eigenvector);
    assert_shape(&scores, &[0.0, 0.0, 1.0, 1.0, 1.0]);
    assert!(!says(&scores, "not unique"));
}

#[test]
fn an_acyclic_graph_is_said_to_have_no_eigenvector_centrality() {
    let scores =
        measure(&unweighted(6, true, &[(0, 1), (0, 2), (1, 3), (2, 3), (2, 4), (0, 5)]), Eigenvector);
    assert_shape(&scores, &[0.0, 0.0, 0.0, 2.0, 1.0, 0.0]);
    assert!(says(&scores, "does not exist"));
}

#[test]
fn a_long_weighted_directed_cycle_has_its_exact_eigenvector() {
    // The weights multiply to 1, so the eigenvalue is 1 and each score is the last times the weight.
    let shape: Vec<f64> = (0..3000).map(|at| f64::from(1 + at * at % 17)).collect();
    let edges: Vec<_> =
        (0..3000).map(|at| (at as u32, (at as u32 + 1) % 3000, shape[(at + 1) % 3000] / shape[at])).collect();
    assert_shape(&measure(&weighted(3000, true, &edges), Eigenvector), &shape);
}

#[test]
fn scores_that_double_along_a_long_chain_do_not_overflow() {
    let edges: Vec<_> = path(0..2000).into_iter().map(|(a, b)| (a, b, 2.0)).chain([(0, 0, 1.0)]).collect();
    let shape: Vec<f64> = (0..2000).map(|at| 0.5f64.powi(1999 - at)).collect();
    assert_shape(&measure(&weighted(2000, true, &edges), Eigenvector), &shape);
}

#[test]
fn an_eigenvector_beyond_the_range_of_numbers_is_said_not_to_have_converged() {
    let edges: Vec<_> = path(0..400).into_iter().flat_map(|(a, b)| [(a, b, 1e6), (b, a, 1.0)]).collect();
    assert!(says(&measure(&weighted(400, true, &edges), Eigenvector), "did not converge"));
}

#[test]
fn a_star_with_50_000_leaves_converges() {
    let graph = unweighted(50_001, false, &(1..=50_000).map(|leaf| (0, leaf)).collect::<Vec<_>>());
    let shape = |centre| [vec![centre], vec![1.0; 50_000]].concat();
    assert_shape(&measure(&graph, Eigenvector), &shape(50_000f64.sqrt()));
    assert_shape(&measure(&graph, Authority), &shape(50_000.0));
    for d in [0.85, 0.95, 0.99, 1.0] {
        assert_shape(&damped(&graph, d), &shape((1.0 + d * 50_000.0) / (1.0 + d / 50_000.0)));
    }
}

#[test]
fn undamped_pagerank_is_shared_between_traps_by_the_chance_of_falling_in() {
    // Node 0 leads to the loop at 1, or to the pair 2 and 3.
    let graph = unweighted(4, true, &[(0, 1), (0, 2), (1, 1), (2, 3), (3, 2)]);
    let scores = damped(&graph, 1.0);
    assert_near(&scores.values, &[0.0, 0.375, 0.3125, 0.3125], 1e-12);
    assert!(says(&scores, "trap") && says(&scores, "not unique") && says(&scores, "oscillate"));
    assert_near(&damped(&graph, 1.0 - 1e-12).values, &scores.values, 1e-9);
}

#[test]
fn undamped_pagerank_still_jumps_from_a_dead_end() {
    let scores = damped(&unweighted(3, true, &path(0..3)), 1.0);
    assert_near(&scores.values, &[1.0 / 6.0, 2.0 / 6.0, 3.0 / 6.0], 1e-12);
    assert_eq!(scores.notes, [""; 0]);
}

#[test]
fn undamped_pagerank_on_a_long_two_way_path_follows_the_degrees() {
    let edges: Vec<_> = path(0..5000).into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).collect();
    assert_shape(
        &damped(&unweighted(5000, true, &edges), 1.0),
        &[vec![1.0], vec![2.0; 4998], vec![1.0]].concat(),
    );
}

#[test]
fn pagerank_is_right_on_long_chains_where_its_quick_start_gains_nothing() {
    for damping in [0.0, 0.5, 0.85, 0.95_f64] {
        // Each node of a path has its own jumps, and d of what the one before has.
        let sums = Vec::from_iter((1..=3000).map(|count| 1.0 - damping.powi(count)));
        assert_shape(&damped(&unweighted(3000, true, &path(0..3000)), damping), &sums);

        let cycle = unweighted(3000, true, &[path(0..3000), vec![(2999, 0)]].concat());
        let from_first = MeasureOptions { damping, teleport: vec![1.0], ..options(Pagerank) };
        let shares = Vec::from_iter((0..3000).map(|hops| (1.0 - damping) * damping.powi(hops)));
        assert_near(&scores(cycle, from_first).finish().values, &shares, 1e-10);
    }
}
