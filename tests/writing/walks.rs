use std::sync::Arc;

use walkscope::formats::writing::{WalkText, WalkTextOptions};
use walkscope::graph::{EdgeList, Graph};
use walkscope::job::{Job, Phase};
use walkscope::walk::{Law, WalkOptions, Walks};

use crate::{strings, text_of};

#[test]
fn the_pieces_add_up_to_the_walks_that_training_reads() {
    let graph = Arc::new(Graph::new(&EdgeList::unweighted(4, false, [(0, 1), (1, 2)])));
    let law = Law { p: 0.5, q: 2.0, weighted: false };
    let walks = WalkOptions { law, walks_per_node: 1000, walk_length: 50, seed: 3 };
    let ids = strings(&["a b", "a_b", "007", "alone"]);
    let mut job = WalkText::new(graph.clone(), WalkTextOptions { walks, ids, starts: None });
    assert_eq!(job.snapshot().changed_ids, [("a b".into(), "a_b_2".into())]);

    let mut pieces = Vec::new();
    while job.progress().phase != Phase::Finished {
        job.step();
        pieces.push(job.snapshot().bytes);
    }
    let names = ["a_b_2", "a_b", "007", "alone"];
    let line =
        |walk: &[u32]| walk.iter().map(|&node| names[node as usize]).collect::<Vec<_>>().join(" ") + "\n";
    assert!(pieces.len() > 1);
    assert_eq!(
        text_of(&pieces.concat()),
        Walks::new(graph, walks).finish().iter().map(line).collect::<String>()
    );
}
