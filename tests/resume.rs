mod support;

use std::sync::Arc;

use support::{cosine, law, walk_options};
use walkscope::embed::{EmbedOptions, Embedding, HuffmanTree, ObjectiveOptions, ResumeOptions, SkipGram};
use walkscope::graph::{EdgeList, Graph};
use walkscope::job::Job;
use walkscope::math::vectors::NodeVectors;

const NEW: u32 = u32::MAX;
const BOTH: [ObjectiveOptions; 2] =
    [ObjectiveOptions::NegativeSampling(5), ObjectiveOptions::HierarchicalSoftmax];

/// Cliques 0..5 and 5..10, and whatever else is given.
fn cliques(nodes: u32, more: &[(u32, u32)]) -> EdgeList {
    let inside = (0..10).flat_map(|a| (a + 1..(a / 5 + 1) * 5).map(move |b| (a, b)));
    EdgeList::unweighted(nodes, false, inside.chain(more.iter().copied()))
}

fn continued(
    objective: ObjectiveOptions,
    before: EdgeList,
    after: &EdgeList,
    origins: Vec<u32>,
) -> [Embedding; 2] {
    let walks = walk_options(law(1.0, 1.0), 40, 10);
    let options =
        EmbedOptions { walks, objective, dimensions: 8, window: 5, epochs: 1, learning_rate: 0.025 };
    let first = SkipGram::new(Arc::new(Graph::new(&before)), options).finish();
    let embedding =
        NodeVectors { dimensions: 8, vectors: first.vectors.clone(), untrained: first.untrained.clone() };
    let from =
        ResumeOptions { options, edges: before, embedding, memory: first.memory.clone().unwrap(), origins };
    [first, SkipGram::resume(Arc::new(Graph::new(after)), from).finish()]
}

#[test]
fn a_new_node_joins_its_clique_and_the_other_clique_is_left_alone() {
    for objective in BOTH {
        let after = cliques(11, &[(10, 0), (10, 1)]);
        let [first, second] = continued(objective, cliques(10, &[]), &after, (0..10).chain([NEW]).collect());
        assert_eq!(second.resumed.as_ref().unwrap().starts, [0, 1, 10]);
        assert_eq!(second.vectors[40..80], first.vectors[40..80]);
        assert_ne!(second.vectors[..40], first.vectors[..40]);
        assert!(cosine(&second, 10, 3) > 0.8 && cosine(&second, 10, 7) < 0.5 && second.untrained.is_empty());
    }
}

#[test]
fn without_a_change_the_vectors_only_move_to_their_nodes_new_rows() {
    for objective in BOTH {
        // The same graph, with its two cliques swapped and an isolated node gone.
        let origins = (5..10).chain(0..5).collect();
        let [first, second] = continued(objective, cliques(11, &[]), &cliques(10, &[]), origins);
        assert_eq!(second.vectors, [&first.vectors[40..80], &first.vectors[..40]].concat());
        assert!(second.resumed.unwrap().starts.is_empty());
    }
}

#[test]
fn removing_a_node_or_reweighting_an_edge_changes_their_ends() {
    let [_, second] =
        continued(BOTH[0], cliques(11, &[(10, 2), (10, 7)]), &cliques(10, &[]), (0..10).collect());
    assert_eq!(second.resumed.unwrap().changed, [2, 7]);

    let mut heavier = cliques(10, &[]);
    heavier.weights = (0..20).map(|edge| if edge == 0 { 3.0 } else { 1.0 }).collect();
    let [_, second] = continued(BOTH[0], cliques(10, &[]), &heavier, (0..10).collect());
    assert_eq!(second.resumed.unwrap().changed, [0, 1]);
}

#[test]
fn in_a_directed_graph_walks_also_start_just_before_the_change() {
    let path = |edges: u32| EdgeList::unweighted(5, true, (0..edges).map(|node| (node, node + 1)));
    let [_, second] = continued(BOTH[0], path(3), &path(4), (0..5).collect());
    let resumed = second.resumed.unwrap();
    assert_eq!((resumed.changed, resumed.starts), (vec![3], vec![2, 3]));
}

#[test]
fn with_no_node_in_common_training_starts_afresh() {
    for objective in BOTH {
        let [first, second] = continued(objective, cliques(10, &[]), &cliques(10, &[]), vec![NEW; 10]);
        assert!(second.resumed.is_none() && second.vectors == first.vectors);
    }
}

#[test]
fn a_regrown_tree_keeps_old_paths_and_stays_a_shallow_prefix_code() {
    for old_count in [1, 6] {
        let tree = HuffmanTree::new(&(1..=old_count).collect::<Vec<u64>>());
        let origins: Vec<_> = (0..old_count as u32).map(Some).chain([None; 100]).collect();
        let regrown = tree.regrown(&origins, &vec![1; origins.len()]);
        let path = |tree: &HuffmanTree, leaf| tree.branches_above(leaf).collect::<Vec<_>>();
        assert!((0..old_count as u32).all(|leaf| path(&regrown, leaf).ends_with(&path(&tree, leaf))));
        let depths = (0..origins.len() as u32).map(|leaf| path(&regrown, leaf).len() as i32);
        // Kraft's equality.
        assert_eq!(depths.clone().map(|depth| 0.5f64.powi(depth)).sum::<f64>(), 1.0);
        assert!(depths.max() < Some(11));
    }
}
