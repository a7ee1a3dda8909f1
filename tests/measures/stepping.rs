//! The jobs that are watched: power iteration, the surfer, and progress.

use walkscope::job::{Goal, Phase};
use walkscope::measure::{Arcs, Iteration, PowerIteration, Surfer, SurferOptions};

use crate::support::unweighted;
use crate::*;

fn iterate(graph: &Arc<Graph>, measure: MeasureName, steps: u32) -> Iteration {
    let mut job = PowerIteration::new(graph.clone(), options(measure));
    job.advance(Goal::Steps(steps), || true);
    job.snapshot()
}

#[test]
fn one_step_of_pagerank_is_the_textbook_s_first_iteration() {
    let graph = unweighted(4, true, &[(0, 1), (0, 2), (1, 2), (3, 0)]);
    let start = iterate(&graph, Pagerank, 0);
    assert_eq!((start.values, start.flows, start.changes), (vec![0.25; 4], Arcs::default(), vec![]));
    // Each node gets 0.15/4 from jumps, and 0.85/16 from the dead end.
    let first = iterate(&graph, Pagerank, 1);
    assert_near(&first.values, &[0.303125, 0.196875, 0.409375, 0.090625], 1e-15);
    assert_eq!(first.flows, vec![(3, 0, 0.2125), (1, 2, 0.2125), (0, 1, 0.10625), (0, 2, 0.10625)].into());
    assert_near(&first.changes, &[0.425], 1e-15);
}

#[test]
fn hub_scores_flow_against_the_edges() {
    let graph = unweighted(3, true, &[(0, 1), (0, 2), (1, 2)]);
    assert_near(&iterate(&graph, Authority, 1).values, &[0.0, 1.0 / 3.0, 2.0 / 3.0], 1e-15);
    let Iteration { values, flows, .. } = iterate(&graph, Hub, 1);
    assert_near(&values, &[0.6, 0.4, 0.0], 1e-15);
    assert_eq!((flows.sources, flows.targets), (vec![2, 2, 1], vec![0, 1, 0]));
}

#[test]
fn the_identity_is_added_only_where_the_dominant_part_needs_it() {
    let shifted = |directed, edges: &[_]| iterate(&unweighted(9, directed, edges), Eigenvector, 0).shifted;
    let triangle = [(0, 1), (1, 2), (2, 0)];
    assert!(shifted(true, &triangle) && shifted(true, &path(0..3)) && !shifted(false, &triangle));
    assert!(!shifted(false, &[&triangle[..], &[(3, 4)]].concat()));
    assert!(shifted(false, &[&triangle[..], &[(3, 4), (3, 5), (3, 6), (3, 7), (3, 8)]].concat()));
}

#[test]
fn iteration_that_settles_arrives_at_the_measure() {
    let mut settled = 0;
    let in_regular = unweighted(3, true, &[(0, 1), (0, 2), (1, 0)]);
    for graph in random_graphs().chain([in_regular]) {
        for name in [Eigenvector, Pagerank, Hub, Authority] {
            let Iteration { values, changes, .. } = iterate(&graph, name, u32::MAX);
            if changes.len() < 500 {
                assert_near(&values, &measure(&graph, name).values, 1e-7);
                settled += 1;
            }
        }
    }
    assert!(settled > 200, "{settled}");
}

#[test]
fn iteration_that_oscillates_stops_after_500_steps() {
    let undamped = MeasureOptions { damping: 1.0, ..options(Pagerank) };
    let Iteration { changes, .. } = PowerIteration::new(unweighted(3, false, &path(0..3)), undamped).finish();
    assert_near(&changes, &[2.0 / 3.0; 500], 1e-12);
}

#[test]
fn the_surfer_s_visits_approach_pagerank() {
    for (graph, seed) in random_graphs().zip(0..12) {
        let options =
            MeasureOptions { teleport: (0..seed % 5).map(f64::from).collect(), ..options(Pagerank) };
        let exact = scores(graph.clone(), options.clone()).finish().values;
        let surf = Surfer::new(graph, SurferOptions { options, hops: 2_000_000, seed }).finish();
        let shares: Vec<f64> = surf.visits.iter().map(|&visits| f64::from(visits) / 2e6).collect();
        // Visits are correlated over about 12 hops, so a share's deviation is at most 0.0013.
        assert_near(&shares, &exact, 0.005);
    }
}

#[test]
fn the_surfer_s_first_steps_are_single_hops_along_links_or_marked_jumps() {
    let graph = unweighted(5, true, &path(0..5));
    let mut surfer =
        Surfer::new(graph.clone(), SurferOptions { options: options(Pagerank), hops: 1000, seed: 1 });
    surfer.advance(Goal::Steps(300), || true);
    let surf = surfer.snapshot();
    assert_eq!(
        (surf.hops, surf.visits.iter().sum(), surf.jumped[0], surfer.progress().fraction),
        (300, 300, 1, 0.3)
    );
    assert!(
        surf.first
            .windows(2)
            .zip(&surf.jumped[1..])
            .all(|(hop, &jumped)| jumped == 1 || graph.has_edge(hop[0], hop[1]))
    );
    assert!(surf.jumped.contains(&0));
    assert_eq!(surfer.finish().first, surf.first);
}

#[test]
fn a_graph_without_nodes_finishes_at_once() {
    let graph = unweighted(0, false, &[]);
    assert_eq!(iterate(&graph, Eigenvector, 5).changes, [0.0; 0]);
    assert_eq!(
        Surfer::new(graph, SurferOptions { options: options(Pagerank), hops: 9, seed: 1 }).finish().hops,
        0
    );
}

#[test]
fn long_measures_take_many_steps_and_their_progress_only_rises() {
    let graph = unweighted(
        3000,
        true,
        &path(0..3000).into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).collect::<Vec<_>>(),
    );
    for name in [Betweenness, Closeness, Eigenvector] {
        let (mut job, mut fractions) = (scores(graph.clone(), options(name)), Vec::new());
        while job.progress().phase != Phase::Finished {
            fractions.push(job.progress().fraction);
            job.step();
        }
        assert!(fractions.len() > 20 && fractions.is_sorted() && fractions[fractions.len() - 1] > 0.8);
    }
}
