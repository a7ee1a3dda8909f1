use std::collections::BTreeSet;

use walkscope::graph::Generator::{self, Barbell, Communities, Grid, Roles, ScaleFree, SmallWorld};
use walkscope::graph::{Graph, NamedGraph, Values};

/// Also checks what every model promises: ids from 1, and distinct edges between distinct nodes.
fn generate(generator: Generator) -> NamedGraph {
    let graph = generator.generate();
    let nodes = graph.edges.nodes;
    assert!(nodes > 0 && graph.ids.iter().map(|id| id.parse::<u32>().unwrap()).eq(1..=nodes));
    assert!(labels_of(&graph).is_none_or(|labels| labels.len() == graph.ids.len()));
    let mut seen = BTreeSet::new();
    for (a, b) in graph.edges.pairs() {
        assert!(a != b && a.max(b) < nodes && seen.insert((a.min(b), a.max(b))), "{a}-{b} in {generator:?}");
    }
    graph
}

/// Each node's label and degree, as a count for each pair that occurs.
fn census(graph: &NamedGraph) -> Vec<(&str, u32, usize)> {
    let labels = labels_of(graph).into_iter().flatten().map(String::as_str);
    let mut roles: Vec<_> = labels.zip(Graph::new(&graph.edges).degrees()).collect();
    roles.sort_unstable();
    roles.chunk_by(|a, b| a == b).map(|run| (run[0].0, run[0].1, run.len())).collect()
}

fn assert_binomial(count: usize, trials: f64, chance: f64) {
    let (mean, deviation) = (trials * chance, (trials * chance * (1.0 - chance)).sqrt());
    assert!((count as f64 - mean).abs() < 4.0 * deviation, "{count} is far from {mean}");
}

#[test]
fn a_barbell_has_two_cliques_joined_through_gateways() {
    let graph = generate(Barbell { clique: 5, path: 3 });
    assert_eq!(census(&graph), [("Clique", 4, 8), ("Gateway", 5, 2), ("Path", 2, 3)]);
    assert_eq!(census(&generate(Barbell { clique: 3, path: 0 })), [("Clique", 2, 4), ("Gateway", 3, 2)]);
}

#[test]
fn each_planted_role_has_the_degrees_of_its_shape() {
    let graph = generate(Roles { shapes: 200, seed: 1 });
    let census = census(&graph);
    let degrees = |role| census.iter().filter(|run| run.0 == role).map(|run| run.1).collect::<Vec<_>>();
    assert_eq!(degrees("Leaf"), [1]);
    assert_eq!(degrees("Hub"), [4, 5, 6, 7]);
    assert_eq!(degrees("Clique"), [3, 4, 5]);
    assert!(census.ends_with(&[("Ring", 2, 200), ("Ring", 3, 200)]));
}

#[test]
fn a_grids_labels_follow_its_degrees() {
    let graph = generate(Grid { rows: 4, columns: 6 });
    assert_eq!(census(&graph), [("Corner", 2, 4), ("Inside", 4, 8), ("Side", 3, 12)]);
}

#[test]
fn communities_join_pairs_with_the_stated_chances() {
    let graph = generate(Communities { communities: 10, size: 10_000, inside: 8e-4, between: 2e-5, seed: 1 });
    let labels = labels_of(&graph).unwrap();
    let inside = graph.edges.pairs().filter(|&(a, b)| labels[a as usize] == labels[b as usize]).count();
    assert_binomial(inside, 10.0 * 10_000.0 * 9_999.0 / 2.0, 8e-4);
    assert_binomial(graph.edges.sources.len() - inside, 45.0 * 1e8, 2e-5);
}

#[test]
fn certain_communities_are_separate_cliques() {
    let graph = generate(Communities { communities: 2, size: 5, inside: 1.0, between: 0.0, seed: 1 });
    assert_eq!(census(&graph), [("Community 1", 4, 5), ("Community 2", 4, 5)]);
}

#[test]
fn scale_free_degrees_follow_the_power_law() {
    let graph = generate(ScaleFree { nodes: 100_000, links: 3, seed: 1 });
    assert_eq!(graph.edges.sources.len(), 3 * 99_997);
    let degrees = Graph::new(&graph.edges).degrees();
    // With m links, a degree of k or more has probability m(m + 1) / k(k + 1).
    for k in [4, 6, 12, 50] {
        let count = degrees.iter().filter(|&&degree| degree >= k).count();
        assert_binomial(count, 100_000.0, 12.0 / f64::from(k * (k + 1)));
    }
}

#[test]
fn a_small_world_moves_the_stated_share_of_its_ring() {
    let far_edges = |rewiring| {
        let edges = generate(SmallWorld { nodes: 20_000, neighbours: 6, rewiring, seed: 1 }).edges;
        assert_eq!(edges.sources.len(), 60_000);
        edges.pairs().filter(|&(a, b)| (4..=19_996).contains(&a.abs_diff(b))).count()
    };
    assert_eq!(far_edges(0.0), 0);
    assert_binomial(far_edges(0.2), 60_000.0, 0.2);
}

#[test]
fn the_seed_decides_the_graph() {
    let models: [fn(u32) -> Generator; 3] = [
        |seed| Communities { communities: 3, size: 20, inside: 0.3, between: 0.02, seed },
        |seed| ScaleFree { nodes: 60, links: 2, seed },
        |seed| SmallWorld { nodes: 60, neighbours: 4, rewiring: 0.2, seed },
    ];
    for model in models {
        assert_eq!(generate(model(1)), generate(model(1)));
        assert_ne!(generate(model(1)), generate(model(2)));
    }
}

#[test]
fn degenerate_settings_give_simple_graphs() {
    for (a, b) in (0..8).flat_map(|a| (0..8).map(move |b| (a, b))) {
        generate(Barbell { clique: a, path: b });
        generate(Grid { rows: a, columns: b });
        generate(ScaleFree { nodes: a, links: b, seed: 1 });
        for chance in [f64::NAN, -1.0, 0.0, 1e-320, 0.5, 1.0, f64::INFINITY] {
            generate(Communities { communities: a, size: b, inside: chance, between: chance, seed: 1 });
            generate(SmallWorld { nodes: a, neighbours: b, rewiring: chance, seed: 1 });
        }
    }
}

#[test]
fn enormous_settings_are_cut_down_with_a_note() {
    let huge = u32::MAX;
    for generator in [
        Communities { communities: 1000, size: huge, inside: 1.0, between: 1.0, seed: huge },
        Barbell { clique: huge, path: huge },
        Grid { rows: huge, columns: huge },
        ScaleFree { nodes: 2000, links: huge, seed: huge },
        SmallWorld { nodes: 300, neighbours: huge, rewiring: 1.0, seed: huge },
    ] {
        let graph = generator.generate();
        assert!(graph.ids.len() <= 1_000_000 && graph.edges.sources.len() < 5_050_000, "{generator:?}");
        assert!(!graph.notes.is_empty());
    }
    let odd = generate(SmallWorld { nodes: 10, neighbours: 5, rewiring: 0.0, seed: 1 });
    assert_eq!(odd.notes, ["This graph can't have \"neighbours\" at 5, so 4 is used."]);
}

fn labels_of(graph: &NamedGraph) -> Option<&Vec<String>> {
    let Values::Text(labels) = graph.data.column(graph.data.roles.labels.as_ref()?)? else { return None };
    Some(labels)
}
