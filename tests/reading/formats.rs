//! The formats that announce themselves.

use super::*;

#[test]
fn every_format_keeps_names_classes_positions_and_edge_attributes() {
    let alone = [
        "friends.graphml",
        "friends.gexf",
        "friends.gml",
        "friends.net",
        "friends.dot",
        "node-link.json",
        "graphology.json",
        "cytoscape.json",
        "neo4j.csv",
        "friends.xlsx",
    ];
    for names in alone.chunks(1).chain([&["nodes.csv", "edges.csv"][..]]) {
        for pack in [<[u8]>::to_vec, gzip] {
            // Without their names, so that the content has to tell.
            let files: Vec<_> = names.iter().map(|name| ("", pack(&sample(name)))).collect();
            let Import { graph, report } =
                open_files(&files).unwrap_or_else(|refusal| panic!("{names:?}: {}", refusal.error));
            let roles = &graph.data.roles;
            assert_eq!(edges(&graph), "a>b:1.5 b>c:2", "{names:?}");
            assert_eq!(
                column(&graph, roles.names.as_ref().unwrap()),
                ["Zoë", "<Bo> & co", "曹操"],
                "{names:?}"
            );
            assert_eq!(column(&graph, roles.labels.as_ref().unwrap()), ["chess", "chess", "go"], "{names:?}");
            assert_eq!(graph.data.positions, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0], "{names:?}");
            assert_eq!(edge_column(&graph, "since"), &Values::Numbers(vec![1999.0, 2004.0]), "{names:?}");
            assert_eq!(report.gzipped, files[0].1.starts_with(b"\x1f\x8b"));
        }
    }
}

#[test]
fn a_file_that_was_cut_short_is_refused() {
    for name in [
        "friends.graphml",
        "friends.gexf",
        "friends.gml",
        "friends.dot",
        "node-link.json",
        "path.mtx",
        "matrix.csv",
        "friends.xlsx",
    ] {
        let whole = sample(name);
        let last_line = whole.trim_ascii_end().iter().rposition(|&byte| byte == b'\n').unwrap();
        refusal(&whole[..last_line]);
    }
    let packed = gzip(b"a b\nb c\n");
    assert_refused(&[(&packed[..packed.len() - 5], "The gzip file can't be read")]);
}

fn graphml(inside: &str) -> String {
    format!("<graphml><graph edgedefault='undirected'>{inside}</graph></graphml>")
}

#[test]
fn undirected_edges_run_both_ways_in_a_mixed_file() {
    let files = [
        &graphml("<edge source='1' target='2' directed='true'/><edge source='2' target='3'/>"),
        "<gexf><graph defaultedgetype='directed'><edges><edge source='1' target='2'/><edge source='2' target='3' type='mutual'/></edges></graph></gexf>",
        "*Vertices 3\n*Arcs\n1 2\n*Edges\n2 3\n",
        r#"{"options": {"type": "mixed"}, "edges": [{"source": 1, "target": 2}, {"source": 2, "target": 3, "undirected": true}]}"#,
    ];
    for text in files {
        let Import { graph, report } = open_files(&[("", text)]).unwrap();
        assert_eq!((edges(&graph).as_str(), report.reversed), ("1>2 2>3 3>2", 1), "{text}");
    }
}

#[test]
fn graphml_counts_what_it_flattens_merges_and_leaves_out() {
    let graph = open(graphml(
        "<edge source='a' target='ghost' sourceport='p'/><node id='a'><port name='p'/>\
         <graph><node id='a::b'><data key='age'>7</data></node></graph><data key='age'>30</data></node>\
         <node id='a'/><hyperedge><endpoint node='a'/><endpoint node='z'/></hyperedge></graph><graph><node id='z'/>",
    ));
    assert_eq!(graph.ids, ["a", "ghost", "a::b"]);
    assert_eq!(column(&graph, "age"), ["30", "NaN", "7"]);
    for note in [
        "1 nested graph",
        "1 edge to nodes instead of their ports",
        "Added 1 node",
        "Repeated nodes: merged 1",
        "Hyperedges: left out 1",
        "Further graphs: left out 1",
    ] {
        assert_noted(&graph, note);
    }
}

#[test]
fn a_graphml_key_may_be_declared_for_nodes_and_again_for_edges() {
    let graph = open(
        "<graphml><key id='k' for='node' attr.name='age'/><key id='k' for='edge' attr.name='weight'/><graph>\
         <node id='a'><data key='k'>30</data></node><edge source='a' target='a'><data key='k'>2</data></edge></graph></graphml>",
    );
    assert_eq!((edges(&graph), column(&graph, "age")), ("a-a:2".into(), vec!["30".into()]));
}

#[test]
fn yed_gives_labels_and_the_centres_of_its_shapes() {
    let node = |id, x| {
        format!(
            "<node id='{id}'><data key='g'><y:ShapeNode><y:Geometry x='{x}' y='0' width='10' height='4'/><y:NodeLabel>Room {id}<y:LabelModel/></y:NodeLabel></y:ShapeNode></data></node>"
        )
    };
    let graph = open(graphml(&(node(1, 0) + &node(2, 20))));
    assert_eq!(column(&graph, "label"), ["Room 1", "Room 2"]);
    assert_eq!(graph.data.positions, [5.0, 2.0, 25.0, 2.0]);
}

#[test]
fn xml_is_read_in_the_encoding_that_it_declares() {
    let text =
        b"<?xml version='1.0' encoding='ISO-8859-7'?><graphml><graph><node id='\xe1'/></graph></graphml>";
    assert_eq!(open(text).ids, ["α"]);
}

#[test]
fn gexf_keeps_lists_and_the_parents_of_nested_nodes() {
    let graph = open(
        "<gexf><graph><attributes class='node'><attribute id='t' title='tags' type='liststring'/></attributes><nodes>\
         <node id='a'><attvalues><attvalue for='t' value='[x, \"y, z\"]'/></attvalues><nodes><node id='b'>\
         <attvalues><attvalue for='t' value='x|w'/></attvalues></node></nodes></node><node id='c' pid='b'/></nodes></graph></gexf>",
    );
    assert_eq!(column(&graph, "tags"), ["x+y, z", "x+w", ""]);
    assert_eq!(column(&graph, "parent"), ["", "a", "b"]);
}

#[test]
fn labels_replace_serial_numbers_only_if_they_are_unique() {
    let graph =
        open("graph [ node [ id 7 label \"x\" ] node [ id 8 label \"x\" ] edge [ source 7 target 8 ] ]");
    assert_eq!((edges(&graph), column(&graph, "label")), ("7-8".into(), vec!["x".into(), "x".into()]));
    assert_edges(&[
        ("*Vertices 2\n1 \"Ann Lee\"\n2 Bo\n*Edges\n1 2\n", "Ann Lee-Bo"),
        ("*vertices 2\n1 x\n*edges\n1 2\n", "1-2"),
    ]);
}

#[test]
fn pajek_has_lists_matrices_two_modes_and_partitions() {
    assert_edges(&[
        ("*Vertices 3\n*Edgeslist\n1 2 3\n", "1-2 1-3"),
        ("*Network n\n*Vertices 2\n*Matrix\n0 2\n3 0\n", "1>2:2 2>1:3"),
        ("*Vertices 3 1\n*Matrix\n1 4\n", "1-2:1 1-3:4"),
        ("*Vertices 2\n*Arcs\n*Edges\n1 2 c Blue\n", "1-2"),
        ("*Network a\n*Vertices 2\n*Arcs\n1 2\n*Network b\n*Vertices 9\n*Arcs\n8 9\n", "1>2"),
    ]);
    let graph = open(
        "*Network n\n*Vertices 3\n*Edges\n1 2\n\n*Partition sides.clu\n*Vertices 3\n1\n1\n2\n*Vector size\n*Vertices 3\n0.5\n1\n2\n",
    );
    assert_eq!(
        (graph.data.roles.labels.as_deref(), column(&graph, "size")),
        (Some("partition"), vec!["0.5".into(), "1".into(), "2".into()])
    );
}

#[test]
fn matrix_market_has_arrays_triangles_and_rectangles() {
    let file = |kind: &str, rest: &str| format!("%%MatrixMarket matrix {kind}\n{rest}");
    assert_edges(&[
        (&file("array real general", "2 2\n0\n3\n4\n0\n"), "2>1:3 1>2:4"),
        (&file("array integer symmetric", "3 3\n0\n2\n0\n7\n5\n0\n"), "2-1:2 2-2:7 3-2:5"),
        (&file("array real skew-symmetric", "3 3\n2\n0\n5\n"), "2-1:2 3-2:5"),
        (&file("coordinate complex hermitian", "2 2 1\n2 1 3 -4\n"), "2-1:5"),
        (&file("coordinate pattern general", "2 3 2\n1 1\n2 3\n"), "L1>R1 L2>R3"),
    ]);
    assert_eq!(
        edges(&open_with(file("coordinate pattern symmetric", "2 2 1\n2 1\n"), &directed(true))),
        "2>1 1>2"
    );
}

#[test]
fn dot_joins_chains_and_subgraphs() {
    assert_edges(&[
        ("graph{a--b--c}", "a-b b-c"),
        ("DiGraph { {a b} -> {c; d} }", "a>c a>d b>c b>d"),
        ("digraph { a -> { b -> c } }", "b>c a>b a>c"),
        ("digraph { subgraph s { a } subgraph s { b } x -> subgraph s {} }", "x>a x>b"),
        ("digraph { a, b -> -1.5 }", "a>-1.5 b>-1.5"),
        ("graph { \"say \\\"hi\\\"\" -- \"node\" -- é:p:n }", "say \"hi\"-node node-é"),
        ("# made by cpp\nstrict graph { a -- b [weight=2]; b -- a [weight=3] }", "a-b:3"),
        ("graph { a -- b [weight=2]; a -- b [weight=3] }", "a-b:5"),
        ("graph { { edge [weight=4] a -- b } b -- c }", "a-b:4 b-c:1"),
    ]);
    let graph = open("graph { subgraph cluster_x { a; { b } } subgraph cluster_y { c } d }");
    assert_eq!(column(&graph, "cluster"), ["cluster_x", "cluster_x", "cluster_y", ""]);
}

#[test]
fn json_edges_name_their_nodes_by_id_or_by_place() {
    assert_edges(&[
        (
            r#"{"nodes": [{"name": "x"}, {"name": "y"}], "links": [{"source": 1, "target": 0, "value": 3}]}"#,
            "y-x:3",
        ),
        (r#"{"nodes": [{"id": 1}, {"id": 0}], "links": [{"source": 1, "target": 0}]}"#, "1-0"),
        (r#"{"nodes": [{"id": "x"}, {"id": "y"}], "links": [{"source": 0, "target": 1}]}"#, "x-y"),
        (r#"{"nodes": [{"name": "x"}, {"name": "x"}], "links": [{"source": 0, "target": 1}]}"#, "x-1"),
        (r#"{"nodes": ["x", "y"], "edges": [["x", "y", 2]]}"#, "x-y:2"),
        (r#"{"nodes": [{"id": "x"}], "links": [{"source": {"id": "x"}, "target": {"id": "y"}}]}"#, "x-y"),
        (
            r#"{"graph": {"directed": true, "nodes": {"x": {}, "y": {}}, "edges": [{"source": "x", "target": "y"}]}}"#,
            "x>y",
        ),
        (
            r#"{"elements": {"nodes": [{"data": {"id": "x"}}], "edges": [{"data": {"source": "x", "target": "x"}}]}}"#,
            "x-x",
        ),
        (
            r#"{"nodes": [{"id": 1}, {"id": 2}], "adjacency": [[{"id": 2, "weight": 3}], [{"id": 1, "weight": 3}]]}"#,
            "1-2:3",
        ),
        (r#"[{"from": 9007199254740993, "to": 9007199254740992}]"#, "9007199254740993-9007199254740992"),
        ("[\n [1, 2],\n [2, 3]\n]", "1-2 2-3"),
        ("```json\n[[1, 2]]\n```\n", "1-2"),
        (
            r#"{"nodes": [{"id": "\"NaN", "age": NaN, "far": -Infinity}], "edges": [["\"NaN", "x"]]}"#,
            "\"NaN-x",
        ),
        ("[[0, 1, 1], [1, 0, 0], [1, 0, 0]]", "0-1 0-2"),
        (r#"{"a": ["b", "c"], "b": ["c"], "c": []}"#, "a-b a-c b-c"),
    ]);
}

#[test]
fn a_fault_is_named_with_its_place() {
    assert_refused(&[
        ("<graphml>\n<graph>\n<node id='a'></edge>", "Line 3 is not valid XML"),
        ("<graphml>\n<graph>\n<edge source='a'/>", "Line 3 has an element “edge” without its target"),
        (
            "<!DOCTYPE g [<!ENTITY x 'y'>]>\n<graphml><graph><node id='a'><data key='k'>&x;</data>",
            "Line 2 is not valid XML",
        ),
        ("graph [\n node [ id 1 ]\n edge [ source 1 ]\n]", "Line 3 ends an edge that has no target"),
        ("*Vertices 2\n*Edges\n0 1\n", "Line 3 names the vertex “0”, but they are numbered from 1 to 2"),
        (
            "%%MatrixMarket matrix coordinate real general\n2 2 1\n3 1 1\n",
            "Line 3 is no entry of a matrix of 2 by 2",
        ),
        ("graph {\n a -> b }", "Line 2 is not valid DOT: a digraph's edges"),
        ("{\"nodes\": [\n{\"id\": 1},\n]}", "Line 3 is not valid JSON"),
        (
            "{\"nodes\": [{}],\n\"links\": [\n{\"source\": 0, \"target\": 1}]}",
            "Line 3 has an edge to “1”, which is no place",
        ),
        ("graph { a -- b [weight=-2] }", "The edge from “a” to “b” has the weight “-2”"),
        ("graph {}", "The file holds no nodes"),
    ]);
}

#[test]
fn styling_that_a_gexf_file_loses_is_noted() {
    let notes = |inside: &str| {
        let nodes = format!("<nodes><node id='a'>{inside}</node></nodes>");
        open(format!("<gexf xmlns:viz='http://gexf.net/1.3/viz'><graph>{nodes}</graph></gexf>"))
            .notes
            .concat()
    };
    assert!(notes("<viz:color r='255' g='0' b='0'/>").contains("colours, sizes"));
    assert!(notes("<viz:size value='3'/>").contains("colours, sizes"));
    assert!(!notes("<viz:position x='1' y='2'/>").contains("colours, sizes"));
}

#[test]
fn a_matrix_in_json_has_the_direction_that_it_has_in_a_table() {
    for (rows, expected) in [
        (["0,1,0", "1,0,1", "0,0,0"], "0>1 1>0 1>2"),
        (["0,2,0", "3,0,1", "0,1,0"], "0>1:2 1>0:3 1>2:1 2>1:1"),
        (["0,2,0", "2,0,1", "0,1,0"], "0-1:2 1-2:1"),
    ] {
        assert_edges(&[(&rows.join("\n"), expected), (&format!("[[{}]]", rows.join("],[")), expected)]);
    }
}

#[test]
fn a_gml_edge_that_states_no_direction_has_its_graphs() {
    let gml = |graph: &str, edge: &str| {
        format!(
            "graph [ directed {graph} edge [ source 1 target 2 ] edge [ source 2 target 3 directed {edge} ] ]"
        )
    };
    assert_edges(&[
        (&gml("1", "0"), "1>2 2>3 3>2"),
        (&gml("0", "1"), "1>2 2>3 2>1"),
        (&gml("true", "true"), "1>2 2>3"),
    ]);
}

#[test]
fn a_further_gml_graph_is_noted_in_any_case() {
    assert_noted(&open("Graph [ node [ id 1 ] ]\nGraph [ node [ id 2 ] ]"), "Further graphs: left out 1");
}
