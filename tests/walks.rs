mod support;

use std::collections::{BTreeMap, BTreeSet};

use support::{law, random_edges, unweighted, walk_options, weighted};
use walkscope::job::Job;
use walkscope::math::random::{Purpose, stream};
use walkscope::walk::{
    Law, StepKind, TransitionOptions, VisitOptions, Visits, WalkList, Walker, Walks, transitions,
};

const BIASES: [(f64, f64); 9] = [
    (1.0, 1.0),
    (0.25, 0.25),
    (4.0, 0.25),
    (0.25, 4.0),
    (4.0, 1.0),
    (0.01, 100.0),
    (100.0, 0.01),
    (1e3, 1e3),
    (1e-3, 1e-3),
];

/// The paper's definition, on a matrix. `None` is no edge.
fn textbook_law(matrix: &[Vec<Option<f64>>], law: Law, previous: usize, current: usize) -> Vec<f64> {
    let products: Vec<f64> = (0..matrix.len())
        .map(|next| {
            let weight = matrix[current][next].map_or(0.0, |weight| if law.weighted { weight } else { 1.0 });
            match (next == previous, matrix[previous][next]) {
                (true, _) => weight / law.p,
                (false, Some(_)) => weight,
                (false, None) => weight / law.q,
            }
        })
        .collect();
    let total: f64 = products.iter().sum();
    products.iter().map(|product| product / total).collect()
}

/// Pearson's χ² over many distributions. Cells that expect few draws are pooled, as the test requires.
#[derive(Default)]
struct ChiSquared {
    sum: f64,
    freedom: f64,
}

impl ChiSquared {
    fn add(&mut self, counts: &[u32], chances: &[f64]) {
        let draws: f64 = counts.iter().map(|&count| f64::from(count)).sum();
        let mut cells: Vec<(f64, f64)> = Vec::new();
        let mut pool = (0.0, 0.0);
        for (&count, &chance) in counts.iter().zip(chances) {
            assert!(chance > 0.0 || count == 0, "an impossible step was taken");
            pool = (pool.0 + f64::from(count), pool.1 + chance * draws);
            if pool.1 >= 10.0 {
                cells.push(std::mem::take(&mut pool));
            }
        }
        let Some(last) = cells.last_mut() else { return };
        *last = (last.0 + pool.0, last.1 + pool.1);
        self.sum += cells.iter().map(|(seen, expected)| (seen - expected).powi(2) / expected).sum::<f64>();
        self.freedom += cells.len() as f64 - 1.0;
    }

    /// Fails by chance about once in 100,000 tests.
    fn assert_fits(&self, what: &str) {
        assert!(self.freedom >= 1.0, "{what}: nothing was tested");
        let spread = 2.0 / (9.0 * self.freedom);
        let z = ((self.sum / self.freedom).cbrt() - 1.0 + spread) / spread.sqrt();
        assert!(z < 4.27, "{what}: χ² = {} on {} degrees of freedom", self.sum, self.freedom);
    }
}

#[test]
fn steps_follow_the_exact_law_on_directed_and_weighted_graphs_at_any_p_and_q() {
    const NODES: usize = 12;
    for (directed, is_weighted) in [(false, false), (false, true), (true, false), (true, true)] {
        let edges = random_edges(NODES as u32, directed, 0.45, 3);
        let graph = weighted(NODES as u32, directed, &edges);
        let mut matrix = vec![vec![None; NODES]; NODES];
        for &(a, b, weight) in &edges {
            matrix[a as usize][b as usize] = Some(weight);
            if !directed {
                matrix[b as usize][a as usize] = Some(weight);
            }
        }
        for (p, q) in BIASES {
            let law = Law { p, q, weighted: is_weighted };
            let walker = Walker::new(graph.clone(), law);
            let mut random = stream(1, Purpose::Walk, 0);
            let mut test = ChiSquared::default();
            for previous in graph.nodes() {
                for &current in graph.neighbours(previous) {
                    let chances = textbook_law(&matrix, law, previous as usize, current as usize);
                    if chances[0].is_nan() {
                        assert_eq!(walker.step(Some(previous), current, &mut random), None);
                        continue;
                    }
                    let shown =
                        transitions(&graph, TransitionOptions { law, previous: Some(previous), current });
                    for option in shown.options {
                        assert!((option.probability - chances[option.node as usize]).abs() < 1e-12);
                    }
                    let mut counts = [0; NODES];
                    for _ in 0..20_000 {
                        counts[walker.step(Some(previous), current, &mut random).unwrap() as usize] += 1;
                    }
                    test.add(&counts, &chances);
                }
            }
            test.assert_fits(&format!("directed {directed}, {law:?}"));
        }
    }
}

#[test]
fn whole_walks_follow_the_law_and_their_first_step_has_no_bias() {
    // The triangle 0-1-2, with a tail 2-3.
    let graph = weighted(4, false, &[(0, 1, 1.0), (0, 2, 3.0), (1, 2, 1.0), (2, 3, 2.0)]);
    let list = Walks::new(graph, walk_options(law(0.5, 4.0), 40_000, 3)).finish();
    let mut counts = BTreeMap::new();
    list.iter()
        .filter(|walk| walk[0] == 0)
        .for_each(|walk| *counts.entry([walk[1], walk[2]]).or_insert(0) += 1);
    assert!(counts.keys().eq(&[[1, 0], [1, 2], [2, 0], [2, 1], [2, 3]]));

    // By hand: 1/4 to node 1, then 2 : 1; and 3/4 to node 2, then 6 : 1 : 0.5.
    let chances = [0.25 * 2.0 / 3.0, 0.25 / 3.0, 0.75 * 6.0 / 7.5, 0.75 / 7.5, 0.75 * 0.5 / 7.5];
    let mut test = ChiSquared::default();
    test.add(&counts.into_values().collect::<Vec<_>>(), &chances);
    test.assert_fits("walks from node 0");
}

#[test]
fn each_neighbour_has_its_kind_weight_bias_and_probability() {
    let graph = weighted(4, false, &[(0, 1, 1.0), (0, 2, 3.0), (1, 2, 1.0), (2, 3, 2.0)]);
    let found = transitions(&graph, TransitionOptions { law: law(0.5, 4.0), previous: Some(0), current: 2 });
    let rows: Vec<_> =
        found.options.iter().map(|step| (step.node, step.kind, step.weight, step.bias)).collect();
    assert_eq!(
        rows,
        [
            (0, StepKind::Return, 3.0, 2.0),
            (1, StepKind::StayClose, 1.0, 1.0),
            (3, StepKind::MoveOut, 2.0, 0.25)
        ]
    );
    assert_eq!(found.total, 7.5);
    assert!((found.options[0].probability - 0.8).abs() < 1e-12);
}

#[test]
fn every_pass_starts_one_walk_at_each_node_in_a_new_order() {
    let ring: Vec<_> = (0..30).map(|node| (node, (node + 1) % 30)).collect();
    let list = Walks::new(unweighted(30, false, &ring), walk_options(law(1.0, 1.0), 3, 7)).finish();
    assert!(list.iter().all(|walk| walk.len() == 7));
    let starts: Vec<u32> = list.iter().map(|walk| walk[0]).collect();
    let passes: BTreeSet<&[u32]> = starts.chunks(30).collect();
    assert_eq!(passes.len(), 3);
    assert!(passes.iter().all(|pass| pass.iter().collect::<BTreeSet<_>>().len() == 30));
}

#[test]
fn a_dead_end_ends_the_walk() {
    let list = Walks::new(unweighted(4, true, &[(0, 1), (2, 3)]), walk_options(law(1.0, 1.0), 1, 5)).finish();
    assert_eq!(list.iter().collect::<BTreeSet<_>>(), BTreeSet::from([&[0, 1][..], &[1], &[2, 3], &[3]]));
}

#[test]
fn an_edge_of_weight_zero_is_never_walked() {
    let graph = weighted(4, false, &[(0, 1, 0.0), (1, 2, 1.0), (1, 3, 0.0)]);
    for (p, q) in BIASES {
        let list = Walks::new(graph.clone(), walk_options(law(p, q), 200, 4)).finish();
        let walks: BTreeSet<_> = list.iter().collect();
        assert_eq!(walks, BTreeSet::from([&[0][..], &[1, 2, 1, 2], &[2, 1, 2, 1], &[3]]));
    }
}

#[test]
fn weights_at_the_ends_of_the_number_range_keep_their_proportions() {
    for unit in [1e-300, 5e307] {
        let graph = weighted(3, true, &[(0, 1, unit), (0, 2, 3.0 * unit)]);
        let options = VisitOptions { start: 0, walks: walk_options(law(1.0, 1.0), 20_000, 2) };
        let mut test = ChiSquared::default();
        test.add(&Visits::new(graph, options).finish().visits, &[0.0, 0.25, 0.75]);
        test.assert_fits("extreme weights");
    }
}

/// Scanning the hub's edges at each step would take 10¹⁰ operations here.
#[test]
fn a_star_with_50_000_leaves_is_walked_exactly_at_extreme_p_and_q() {
    let star = unweighted(50_001, false, &(1..=50_000).map(|leaf| (0, leaf)).collect::<Vec<_>>());
    for (p, q) in [(0.01, 100.0), (100.0, 0.01), (1e6, 1e6)] {
        let list = Walks::new(star.clone(), walk_options(law(p, q), 1, 21)).finish();
        let mut counts = [0, 0];
        for steps in list.iter().flat_map(|walk| walk.windows(3)).filter(|steps| steps[1] == 0) {
            counts[usize::from(steps[0] == steps[2])] += 1;
        }
        let returns = (1.0 / p) / (1.0 / p + 49_999.0 / q);
        let expected = returns * f64::from(counts[0] + counts[1]);
        assert!((f64::from(counts[1]) - expected).abs() < 4.5 * expected.sqrt() + 0.5, "p {p}: {counts:?}");
    }
}

#[test]
fn visits_count_every_step_of_the_walks_from_one_node() {
    let graph = unweighted(4, true, &[(0, 1), (1, 2), (2, 1)]);
    let counts =
        Visits::new(graph, VisitOptions { start: 0, walks: walk_options(law(1.0, 1.0), 10, 6) }).finish();
    assert_eq!((counts.walks, counts.visits), (10, vec![0, 30, 20, 0]));
    assert!(counts.shown.iter().all(|walk| walk == [0, 1, 2, 1, 2, 1]));
}

#[test]
fn walks_taken_abreast_are_those_that_each_would_take_alone() {
    // The sparser directed graph has dead ends.
    for (directed, density) in [(false, 0.5), (true, 0.5), (true, 0.05)] {
        let graph = weighted(40, directed, &random_edges(40, directed, density, 1));
        for ((p, q), weighted) in BIASES.into_iter().flat_map(|biases| [(biases, false), (biases, true)]) {
            let walker = Walker::new(graph.clone(), Law { p, q, weighted });
            let starts = graph.nodes().map(|node| (node, stream(1, Purpose::Walk, node.into())));
            let mut alone = WalkList::default();
            for (start, mut random) in starts.clone() {
                alone.push_with(|nodes| walker.walk(start, 30, &mut random, nodes));
            }
            assert_eq!(walker.walk_abreast(starts, 30), alone, "p = {p}, q = {q}");
        }
    }
}
