use walkscope::graph::{GraphBuilder, WeightError};

use super::*;

#[test]
fn ids_are_opaque_and_in_order_of_first_appearance() {
    let graph = open("007,7\n\"Hugo, V.\",曹操\n\"say \"\"hi\"\"\",Jean Valjean\n7.0,\" 7\"\n");
    assert_eq!(graph.ids, ["007", "7", "Hugo, V.", "曹操", "say \"hi\"", "Jean Valjean", "7.0", " 7"]);
}

#[test]
fn a_lone_id_is_a_node_without_edges() {
    for text in ["a b\nc\n", "a,b\nc\n", "a,b\nc,\n", "a,b,2\nc,,\n", "from;to\na;b\nc"] {
        let graph = open(text);
        assert_eq!(graph.ids, ["a", "b", "c"]);
        assert_noted(&graph, "Kept 1 node without edges.");
    }
    assert_eq!(open("New York,Oslo\nSan Jose\n").ids, ["New York", "Oslo", "San Jose"]);
}

#[test]
fn any_number_of_lone_ids_may_precede_the_edges() {
    let nodes: String = (0..3000).map(|node| format!("{node}\n")).collect();
    let graph = open(nodes + "1,2\n");
    assert_eq!((graph.ids.len(), edges(&graph).as_str()), (3000, "1-2"));
}

#[test]
fn repeated_unweighted_edges_become_one() {
    let text = "a b\nb a\na b\nc c\n";
    assert_eq!(edges(&open(text)), "a-b c-c");
    assert_noted(&open(text), "Merged 2 repeated edges.");
    assert_noted(&open(text), "Kept 1 self-loop.");
    assert_eq!(edges(&open_with(text, &directed(true))), "a>b b>a c>c");
}

#[test]
fn repeated_weighted_edges_add_up_even_when_each_is_one() {
    assert_edges(&[("a b 2\nb a 3\n", "a-b:5"), ("a b 1\na b 1\nb c 1\n", "a-b:2 b-c:1")]);
    assert_noted(&open("a b 2\nb a 3\n"), "Merged 1 repeated edge, adding up the weights.");
}

#[test]
fn weights_that_are_all_one_after_merging_mean_unweighted() {
    assert_edges(&[("a b 1\nb c 1.0\n", "a-b b-c"), ("a b 0.5\na b 0.5\n", "a-b")]);
}

#[test]
fn mirrors_count_once_only_when_every_edge_has_one() {
    assert_edges(&[
        ("a b 2\nb c 3\nb a 2\nc b 3\n", "a-b:2 b-c:3"),
        ("a b 2\nb a 2\nb c 3\n", "a-b:4 b-c:3"),
        ("a b 2\nb a 2\nb c 3\nc b 4\n", "a-b:4 b-c:7"),
        ("a b 2\nb a 2\na b 2\nb a 2\n", "a-b:4"),
        ("a b 2\nb a 2\na a 5\n", "a-b:2 a-a:5"),
        ("a b 2\nb a 2\na a 5\na a 5\n", "a-b:2 a-a:5"),
        ("a a 5\na a 5\n", "a-a:10"),
    ]);
    assert_noted(&open("a b 2\nb a 2\n"), "left out 1 mirrored edge.");
    assert_eq!(edges(&open_with("a b 2\nb a 2\n", &directed(true))), "a>b:2 b>a:2");
}

#[test]
fn an_edge_of_weight_zero_is_kept_and_noted() {
    let graph = open("a b 0\n");
    assert_eq!(edges(&graph), "a-b:0");
    assert_noted(&graph, "Kept 1 edge of weight 0");
}

#[test]
fn weights_must_have_a_finite_sum() {
    assert_eq!(refusal("a b 1e308\na b 1e308\n"), WeightError::Overflow.into());
    assert_eq!(refusal("a b 1e308\na c 1e308\n"), WeightError::Overflow.into());
}

#[test]
fn the_builder_refuses_weights_that_walks_cannot_use() {
    for weight in [-1.0, f64::NAN, f64::INFINITY] {
        let mut builder = GraphBuilder::default();
        let node = builder.add_node("a");
        builder.add_edge(node, node, Some(weight));
        assert_eq!(builder.build(true), Err(WeightError::Invalid));
    }
}

#[test]
fn ids_that_look_like_slips_are_kept_and_noted() {
    assert_noted(&open("ann,bob\nBob,cy\n"), "“bob” and “Bob”");
    assert_noted(&open("1,12\n12.0,3\n"), "“12” and “12.0”");
    assert_noted(&open("1,2\n2,NA\n"), "Kept “NA” as a node");
}
