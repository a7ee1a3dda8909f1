mod support;

use support::{unweighted, weighted};
use walkscope::graph::{Generator, Graph};
use walkscope::job::Job;
use walkscope::measure::Louvain;

#[test]
fn a_degree_counts_both_directions_and_a_self_loop_twice() {
    for directed in [false, true] {
        assert_eq!(unweighted(4, directed, &[(0, 1), (2, 1), (1, 1)]).degrees(), [1, 4, 1, 0]);
    }
}

#[test]
fn dropping_direction_joins_opposite_arcs_and_adds_their_weights() {
    let edges = weighted(3, true, &[(1, 0, 2.0), (0, 1, 3.0), (2, 1, 4.0), (2, 2, 1.0)]).undirected();
    assert_eq!(edges.pairs().collect::<Vec<_>>(), [(0, 1), (2, 1), (2, 2)]);
    assert_eq!((edges.directed, edges.weights), (false, vec![5.0, 4.0, 1.0]));
    assert_eq!(weighted(2, false, &[(0, 1, 3.0)]).undirected().weights, [3.0]);
}

#[test]
fn communities_are_numbered_from_the_largest() {
    // A triangle joined to a clique of four, and a node alone.
    let edges = [(0, 1), (1, 2), (2, 0), (2, 3), (3, 4), (3, 5), (3, 6), (4, 5), (4, 6), (5, 6)];
    for directed in [false, true] {
        assert_eq!(Louvain::new(&unweighted(8, directed, &edges)).finish().values, [1, 1, 1, 0, 0, 0, 0, 2]);
    }
    assert!(Louvain::new(&unweighted(0, false, &[])).finish().values.is_empty());
}

#[test]
fn planted_communities_are_found() {
    let planted =
        Generator::Communities { communities: 6, size: 500, inside: 0.08, between: 0.0005, seed: 1 };
    let found = Louvain::new(&Graph::new(&planted.generate().edges)).finish().values;
    let mut numbers: Vec<u32> = found.chunks(500).map(|members| members[0]).collect();
    assert!(found.iter().enumerate().all(|(node, &number)| number == numbers[node / 500]));
    numbers.sort();
    assert_eq!(numbers, [0, 1, 2, 3, 4, 5]);
}
