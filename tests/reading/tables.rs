//! Joining node tables.

use walkscope::formats::join_table;

use super::*;

fn join(name: &str, table: &str, given: &str) -> Result<Import, Box<Refusal>> {
    let options = ReadOptions { name: Some(name.into()), ..options(given) };
    join_table(open("1 2\n2 3\n"), &InputFile { bytes: table.as_bytes(), options })
}

fn joined(name: &str, table: &str) -> NamedGraph {
    join(name, table, "{}").unwrap_or_else(|refusal| panic!("{table:?}: {}", refusal.error)).graph
}

fn labels(graph: &NamedGraph) -> Vec<String> {
    column(graph, graph.data.roles.labels.as_ref().expect("there are labels"))
}

fn features(graph: &NamedGraph) -> Vec<Vec<f32>> {
    let features = graph.data.features.as_ref().expect("there are features");
    let row = |span: &[u32]| {
        let mut row = vec![0.0; features.names.len()];
        (span[0] as usize..span[1] as usize)
            .for_each(|at| row[features.indices[at] as usize] = features.values[at]);
        row
    };
    features.offsets.windows(2).map(row).collect()
}

#[test]
fn a_table_gives_names_labels_features_and_a_split_in_the_order_of_the_graph() {
    let graph = joined(
        "",
        "People;;;;;\n\nage;ID;Name;Class;set;height\n41;3;Cy;b;Test;1,5\n30;1;Ann;a;training;1,75\n;2;Bo;a;valid;2\n",
    );
    assert_eq!(column(&graph, graph.data.roles.names.as_ref().unwrap()), ["Ann", "Bo", "Cy"]);
    assert_eq!(column(&graph, graph.data.roles.split.as_ref().unwrap()), ["train", "val", "test"]);
    assert_eq!(labels(&graph), ["a", "a", "b"]);
    assert_eq!(features(&graph), [[30.0, 1.75], [0.0, 2.0], [41.0, 1.5]]);
    assert_noted(&graph, "Set 1 missing feature value to 0.");
}

#[test]
fn ids_that_do_not_match_are_listed_on_both_sides() {
    let table = "id,class\n1,a\n9,b\n2,b\n2,b\n,c\n";
    let Import { graph, report } = join("", table, "{}").unwrap();
    let found = report.join.unwrap();
    assert_eq!(
        (found.matched, found.only_in_table, found.only_in_graph),
        (2, vec!["9".into()], vec!["3".into()])
    );
    assert_eq!((labels(&graph), report.rows), (vec!["a".into(), "b".into(), String::new()], 6));

    let graph = open_files(&[("", table), ("", "1 2\n2 3\n")]).unwrap().graph;
    assert_eq!((graph.edges.nodes, labels(&graph).join(",")), (4, "a,b,,b".into()));
    let error = join("", "id,class\nx,a\n", "{}").unwrap_err().error.to_string();
    assert_eq!(
        error,
        "No id in “id” of the table is a node's. The table has “x”, and the graph has “1”, “2”, “3”."
    );
}

#[test]
fn labels_are_found_with_or_without_a_header_and_may_be_several() {
    for (name, table, expected) in [
        ("", "id,class\n1.0,x\n2.0,x\n3.0,y\nTotal,3\n", ["x", "x", "y"]),
        ("", "1\t0\n2\t1\n3\t0\n", ["0", "1", "0"]),
        ("", "1 Mr. Hi\n2 Officer\n3 Mr. Hi\n", ["Mr. Hi", "Officer", "Mr. Hi"]),
        ("labels.txt", "1,x\n2,y\n3,z\n", ["x", "y", "z"]),
        ("", "1\t4,7\n2\t7\n3\t1,4\n", ["4+7", "7", "1+4"]),
        ("", "node,group\n1,x\n1,y\n2,y\n", ["x+y", "y", ""]),
        ("", "id,label\n1,x|y\n2,x\n3,x\n", ["x+y", "x", "x"]),
        (
            "",
            "id\tgroup\n1\tSalem, OR\n2\tSalem, OR\n3\tAustin, TX\n",
            ["Salem, OR", "Salem, OR", "Austin, TX"],
        ),
        ("", "member,side\n1,left\n2,left\n3,right\n", ["left", "left", "right"]),
        ("", "\"\",\"id\",\"class\"\n\"1\",3,\"x\"\n\"2\",1,NA\n\"3\",2,\"y\"\n", ["", "y", "x"]),
        ("", "id,class\n1,EU\n2,NA\n3,AS\n", ["EU", "NA", "AS"]),
    ] {
        assert_eq!(labels(&joined(name, table)), expected, "{table:?}");
    }
}

#[test]
fn features_may_be_columns_indices_or_lists() {
    for table in [
        "1\t0 2\n2\t1\n3\t\n",
        "1\t2:1 0:1.0\n2\t1:1\n",
        "1 0:1 2:1\n2 1:1\n",
        "1 1 0 1\n2 0 1 0\n3 0 0 0\n",
        "id\tfeature\n1\t1,0,1\n2\t0,1,0\n",
        "id,vector\n1,\"[1.0, 0, 1]\"\n2,\"[0, 1, 0]\"\n",
        "paper,2019,2020,2021\n1,1,0,1\n2,0,1,NA\n",
    ] {
        assert_eq!(features(&joined("", table)), [[1.0, 0.0, 1.0], [0.0, 1.0, 0.0], [0.0; 3]], "{table:?}");
    }
    assert_eq!(features(&joined("", "id;pay;height\n1;1.200;1,5\n"))[0], [1200.0, 1.5]);
    assert_eq!(joined("", "id,phone,zip\n1,555 1234567,01234\n2,555 7654321,99501\n").data.features, None);
}

#[test]
fn a_feature_that_is_no_number_is_named() {
    let table = "id,age\n1,30\n2,forty\n3,41\n";
    assert_noted(
        &joined("", table),
        "Kept “age” as a column and not as a feature, since “forty” is not a number.",
    );
    for (table, given, cell) in [
        (table, r#"{"features": ["age"]}"#, "“forty”"),
        ("1\t0:1 2:1\n2\t1:x\n3\t1:2\n", "{}", "“1:x”"),
        ("id,a\n1,1e60\n", r#"{"features": ["a"]}"#, "“1e60”"),
    ] {
        let error = join("", table, given).unwrap_err().error;
        assert!(matches!(&error, ReadError::Feature(_, found) if found == cell), "{error}");
    }
}

#[test]
fn odd_cells_do_not_change_how_a_table_is_read() {
    assert_noted(&joined("", "id,a\n1,1e60\n"), "not as a feature, since “1e60” is too large.");
    assert_eq!(column(&joined("", "id,a\n\"1\",\"w\tz\"\n\"2\",\"w\tz\"\n"), "a"), ["w\tz", "w\tz", ""]);
    let graph = open_files(&[("edges", "from,to\nid,b\n"), ("", "id,note\nid,x\nb,y\n")]).unwrap().graph;
    assert_eq!(column(&graph, "note"), ["x", "y"]);
}

#[test]
fn options_say_which_column_is_which() {
    let graph = join(
        "",
        "a,b,c,d\n1,3,7,0.5\n2,1,8,1.5\n",
        r#"{"id": "b", "labels": "column 3", "features": ["D"]}"#,
    )
    .unwrap()
    .graph;
    assert_eq!(labels(&graph), ["8", "", "7"]);
    assert_eq!(features(&graph), [[1.5], [0.0], [0.5]]);
}

#[test]
fn a_second_row_for_an_id_is_counted_and_does_not_replace_the_first() {
    let graph = joined("", "id,name,age\n1,Ann,30\n1,Anna,31\n");
    assert_eq!(column(&graph, "name"), ["Ann", "", ""]);
    assert_noted(&graph, "Left out 1 row whose id has an earlier row with other values: “1”.");
}

#[test]
fn cites_and_content_give_citations_features_and_classes() {
    let files = [("x.content", "p\t1\t0\tTheory\nq\t0\t1\tAgents\n"), ("x.cites", "p\tq\n")];
    let graph = open_files_with(&files, &directed(true)).unwrap().graph;
    assert_eq!((edges(&graph).as_str(), labels(&graph).join(" ").as_str()), ("q>p", "Agents Theory"));
    assert_eq!(features(&graph), [[0.0, 1.0], [1.0, 0.0]]);
}

#[test]
fn several_neo4j_node_files_fill_the_same_columns() {
    let files = [
        ("people.csv", "id:ID(Person),name,:LABEL\n1,Ann,Person;Actor\n"),
        ("roles.csv", ":START_ID(Person),:END_ID(Film),:TYPE\n1,1,ACTED_IN\n"),
        ("films.csv", "id:ID(Film),name,:LABEL\n1,Heat,Film\n"),
    ];
    let graph = open_files(&files).unwrap().graph;
    assert_eq!(
        (column(&graph, "name").join(" "), labels(&graph).join(" ")),
        ("Ann Heat".into(), "Person+Actor Film".into())
    );
}

#[test]
fn a_table_may_call_the_nodes_by_their_names_and_loses_no_earlier_column() {
    let files = [("", sample("friends.graphml")), ("", "name,club\n曹操,ski\nZoë,judo\n".into())];
    let graph = open_files(&files).unwrap().graph;
    assert_eq!(labels(&graph), ["judo", "", "ski"]);
    assert_eq!(column(&graph, "club"), ["chess", "chess", "go"]);
}

#[test]
fn features_from_several_tables_stand_side_by_side_unless_they_share_a_name() {
    let files = [("edges", "1 2\n"), ("", "id,a,b\n1,1,2\n2,3,4\n"), ("", "id,b,c\n2,0,5\n")];
    let graph = open_files(&files).unwrap().graph;
    assert_eq!(features(&graph), [[1.0, 2.0, 0.0], [3.0, 0.0, 5.0]]);
    assert_noted(&graph, "replace those of 1 earlier feature");
}

#[test]
fn two_graphs_get_a_question() {
    let files = [("a.csv", "from,to\n1,2\n"), ("b.dot", "graph { 3 -- 4 }")];
    let answers = open_files(&files).unwrap_err().error.remedies();
    let graphs: Vec<_> =
        answers.iter().map(|answer| open_files_with(&files, &answer.options).unwrap().graph).collect();
    assert_eq!(graphs.iter().map(edges).collect::<Vec<_>>(), ["1-2", "3-4"]);
    assert_noted(&graphs[0], "Left out “b.dot”");
}

#[test]
fn a_node_that_is_added_by_name_never_repeats_an_id() {
    let nodes = r#"{"id": "A", "name": "Ann"}, {"id": "B", "name": "Bob"}, {"id": "C", "name": "Cy"}"#;
    let graph = format!(r#"{{"nodes": [{nodes}], "edges": [["A", "B"]]}}"#);
    let table = "name,age\nAnn,30\nBob,31\nCy,32\nB,33\n";
    let graph = open_files(&[("graph.json", &*graph), ("nodes.csv", table)]).unwrap().graph;
    assert_eq!(graph.ids, ["A", "B", "C", "B'"]);
    assert_eq!(column(&graph, "age"), ["30", "31", "32", "33"]);
}
