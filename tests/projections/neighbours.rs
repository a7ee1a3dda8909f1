use walkscope::math::neighbours::{Directions, EXACT_UP_TO, Neighbour, exact_neighbours};
use walkscope::math::vectors::NodeVectors;
use walkscope::paced::at_once;

use crate::{clustered, cosine};

fn exact(embedding: &NodeVectors, queries: &[(u32, usize)]) -> Vec<Vec<Neighbour>> {
    at_once(async |pace| exact_neighbours(embedding, queries, pace).await)
}

fn nodes(list: &[Neighbour]) -> Vec<u32> {
    list.iter().map(|neighbour| neighbour.node).collect()
}

#[test]
fn the_exact_search_agrees_with_sorting_every_cosine() {
    let mut embedding = clustered(700, 19, 4, 1.0);
    embedding.untrained = (0..700).step_by(9).collect();
    let queries: Vec<_> = (0..300).map(|query| (query * 37 % 700, query as usize * 3)).collect();
    for (&(node, count), found) in queries.iter().zip(exact(&embedding, &queries)) {
        let others = (0..700).filter(|&other| other % 9 != 0 && other != node as usize);
        let mut plain: Vec<f64> = others.map(|other| cosine(&embedding, node as usize, other)).collect();
        plain.sort_by(|a, b| b.total_cmp(a));
        assert_eq!(found.len(), count.min(plain.len()));
        for (neighbour, expected) in found.iter().zip(plain) {
            assert!((cosine(&embedding, node as usize, neighbour.node as usize) - expected).abs() < 1e-6);
            assert!((f64::from(neighbour.cosine) - expected).abs() < 1e-6);
        }
    }
}

#[test]
fn of_equally_near_nodes_the_lowest_numbers_are_kept() {
    for value in [0.0, 0.3] {
        let embedding = NodeVectors { dimensions: 3, vectors: vec![value; 3 * 600], untrained: vec![1] };
        let found = exact(&embedding, &[(2, 3), (599, 2)]);
        assert_eq!([nodes(&found[0]), nodes(&found[1])], [vec![0, 3, 4], vec![0, 2]]);
    }
}

#[test]
fn the_lengths_of_vectors_play_no_part_however_extreme() {
    let mut embedding = clustered(60, 5, 3, 0.5);
    let before = exact(&embedding, &[(0, 59), (1, 59)]);
    for (row, power) in embedding.vectors.chunks_mut(5).zip([100, -100, 0].iter().cycle()) {
        row.iter_mut().for_each(|value| *value *= 2.0_f32.powi(*power));
    }
    assert_eq!(exact(&embedding, &[(0, 59), (1, 59)]), before);
}

#[test]
fn the_approximate_search_finds_nine_in_ten_of_the_true_neighbours_and_repeats_with_its_seed() {
    // Tight clusters, and a cloud with none, which is the hard case.
    for (embedding, count) in [(clustered(8000, 32, 40, 0.5), 90), (clustered(6000, 16, 1, 30.0), 14)] {
        assert!(embedding.node_count() > EXACT_UP_TO);
        let search = || {
            at_once(async |pace| {
                Directions::new(&embedding, pace).await.neighbour_lists(count, 1, pace).await
            })
        };
        let lists = search();
        let queries: Vec<_> = (0..300).map(|query| (query * 19, count)).collect();
        let mut hits = 0;
        for (&(node, _), truth) in queries.iter().zip(exact(&embedding, &queries)) {
            let found = &lists[node as usize];
            assert!(found.is_sorted_by(|a, b| a.cosine >= b.cosine && a.node != b.node));
            assert!(found.len() == count && !nodes(found).contains(&node));
            hits += truth.iter().filter(|neighbour| found.contains(neighbour)).count();
        }
        assert!(10 * hits > 9 * 300 * count, "{hits} of {}", 300 * count);
        assert!(lists == search());
    }
}
