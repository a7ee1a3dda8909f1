use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::{btree_map, btree_set, vec};
use proptest::prelude::*;
use proptest::sample::select;
use walkscope::formats::writing::{GraphExport, GraphFormat, WriteError, Written, write_graph};
use walkscope::formats::{InputFile, ReadOptions, import};
use walkscope::graph::{Column, EdgeList, Features, NamedGraph, NodeData, Values};

use crate::{numbers, seeded, strings, text_of, texts};

const FORMATS: [GraphFormat; 3] = [GraphFormat::Graphml, GraphFormat::Gexf, GraphFormat::EdgeList];
const ODD_IDS: &[&str] = &[
    "NA", "007", "7", "7.0", "=1+1", "'=1+1", "#x", "%x", "<b>", "&amp;", "source", "target", "id",
    "Directed", "", "_", "-5",
];

fn write(format: GraphFormat, graph: &NamedGraph, computed: &[Column]) -> Written {
    write_graph(format, GraphExport { graph: graph.clone(), computed: computed.into() }).unwrap()
}

fn read(file: &Written, options: &ReadOptions) -> NamedGraph {
    let parts = [&file.bytes, &file.node_table].into_iter().filter(|bytes| !bytes.is_empty());
    let files: Vec<_> = parts.map(|bytes| InputFile { bytes, options: ReadOptions::default() }).collect();
    let failure = |error| panic!("{error}\n{}\n{}", text_of(&file.bytes), text_of(&file.node_table));
    import(&files, options).map_err(|refusal| refusal.error).unwrap_or_else(failure).graph
}

fn path(ids: &[&str], columns: Vec<Column>) -> NamedGraph {
    let edges =
        EdgeList::unweighted(ids.len() as u32, false, (1..ids.len() as u32).map(|node| (node - 1, node)));
    let data = NodeData { columns, ..NodeData::default() };
    NamedGraph { ids: strings(ids), edges, data, edge_columns: Vec::new(), notes: Vec::new() }
}

/// A row's values by name, in a form in which NaN equals NaN. Missing ones are left out.
fn cells(columns: &[Column], row: usize) -> BTreeMap<String, String> {
    let cell = |column: &Column| match &column.values {
        Values::Text(texts) => texts[row].clone(),
        Values::Numbers(numbers) if numbers[row].is_nan() => String::new(),
        Values::Numbers(numbers) => format!("the number {}", numbers[row]),
        Values::Sets(sets) => format!("{:?}", sets[row]),
    };
    columns
        .iter()
        .map(|column| (column.name.clone(), cell(column)))
        .filter(|(_, cell)| !cell.is_empty())
        .collect()
}

/// All that a graph says, by id, whatever the order of its nodes.
fn facts(NamedGraph { ids, edges, data, edge_columns, .. }: &NamedGraph) -> BTreeSet<String> {
    let own: Vec<_> =
        data.columns.iter().filter(|column| !["x", "y"].contains(&&*column.name)).cloned().collect();
    let node = |(node, id)| {
        format!("{id:?} {:?} {:?}", cells(&own, node), data.positions.get(2 * node..2 * node + 2))
    };
    let edge = |(edge, (source, target)): (usize, (u32, u32))| {
        let mut ends = [&ids[source as usize], &ids[target as usize]];
        ends.sort_by_key(|&id| (!edges.directed).then_some(id));
        format!("{ends:?} {} {:?}", edges.weights.get(edge).unwrap_or(&1.0), cells(edge_columns, edge))
    };
    let direction = format!("directed: {}", edges.directed);
    ids.iter().enumerate().map(node).chain(edges.pairs().enumerate().map(edge)).chain([direction]).collect()
}

fn columns(rows: usize, names: [&'static str; 2]) -> impl Strategy<Value = Vec<Column>> {
    // A node table's numbers become features, which are 32-bit floats.
    let number = prop_oneof![
        (-1.0..1.0, -38..38).prop_map(|(digits, power): (f64, i32)| digits * 10f64.powi(power)),
        (-9..9).prop_map(f64::from),
        Just(f64::NAN)
    ];
    (vec("(w[<&,;\"' \t\n曹]{0,3}z)?", rows), vec(number, rows), 0..=2usize).prop_map(
        move |(words, amounts, count)| {
            let both =
                [Column { name: names[0].into(), values: Values::Text(words) }, numbers(names[1], &amounts)];
            both[..count].to_vec()
        },
    )
}

fn graphs() -> impl Strategy<Value = NamedGraph> {
    let id = prop_oneof![select(ODD_IDS).prop_map(String::from), "[a1_ \t\n\r\x01=',;|\"#<&曹]{1,3}"];
    let weight = prop_oneof![0.0..1e-300, 0.0..1.0, 0.0..1e300, (0..4).prop_map(f64::from)];
    let pairs = btree_map((0..12u32, 0..12u32), weight, 0..20);
    (btree_set(id, 1..12), pairs, any::<[bool; 3]>()).prop_flat_map(
        |(ids, pairs, [directed, weighted, placed])| {
            let nodes = ids.len() as u32;
            let ends = |(a, b): (u32, u32)| (a % nodes, b % nodes);
            let pairs: BTreeMap<_, _> = pairs
                .into_iter()
                .map(|(pair, weight)| (ends(pair), weight))
                .filter(|((a, b), _)| directed || a <= b)
                .collect();
            let mut edges = EdgeList::unweighted(nodes, directed, pairs.keys().copied());
            edges.weights.extend(pairs.values().filter(|_| weighted));
            // Positions that are all the same count as none.
            let positions = vec(-1e4f32..1e4, if placed && nodes > 1 { 2 * ids.len() } else { 0 });
            let parts = (
                columns(ids.len(), ["a <note>", "size, in m"]),
                columns(pairs.len(), ["type", "value"]),
                positions,
            );
            (Just(Vec::from_iter(ids)).prop_shuffle(), parts).prop_map(
                move |(ids, (columns, edge_columns, positions))| {
                    let data = NodeData { columns, positions, ..NodeData::default() };
                    NamedGraph { ids, edges: edges.clone(), data, edge_columns, notes: Vec::new() }
                },
            )
        },
    )
}

fn assert_round_trip(format: GraphFormat, mut graph: NamedGraph) {
    let file = write(format, &graph, &[]);
    let changes: BTreeMap<_, _> = file.changed_ids.iter().cloned().collect();
    for id in &mut graph.ids {
        *id = changes.get(id).unwrap_or(id).clone();
    }
    let back = read(&file, &ReadOptions::default());
    let shown = format!("{}\n{}", text_of(&file.bytes), text_of(&file.node_table));
    assert_eq!(back.ids.len(), graph.ids.len(), "{shown}");
    assert_eq!(facts(&back), facts(&graph), "{shown}");
    assert!(format == GraphFormat::EdgeList || back.ids == graph.ids);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn graphml_reads_back_as_the_same_graph(graph in graphs()) {
        assert_round_trip(GraphFormat::Graphml, graph);
    }

    #[test]
    fn gexf_reads_back_as_the_same_graph(graph in graphs()) {
        assert_round_trip(GraphFormat::Gexf, graph);
    }

    #[test]
    fn an_edge_list_with_its_node_table_reads_back_as_the_same_graph(graph in graphs()) {
        assert_round_trip(GraphFormat::EdgeList, graph);
    }
}

#[test]
fn xml_changes_only_the_ids_with_control_characters() {
    let graph = path(&["a\x01", "a_", "=1+1", "<b>", " a\n"], Vec::new());
    for format in [GraphFormat::Graphml, GraphFormat::Gexf] {
        assert_eq!(write(format, &graph, &[]).changed_ids, [("a\x01".into(), "a__2".into())]);
    }
}

#[test]
fn a_computed_column_never_replaces_the_graphs_own_nor_repeats_it() {
    let own = vec![numbers("pagerank", &[0.1, 0.9]), numbers("degree", &[1.0, 1.0])];
    let computed = [numbers("pagerank", &[0.5, 0.5]), own[1].clone()];
    for format in FORMATS {
        let file = write(format, &path(&["a", "b"], own.clone()), &computed);
        let expected = [&own[..], &[numbers("pagerank_2", &[0.5, 0.5])]].concat();
        assert_eq!(read(&file, &ReadOptions::default()).data.columns, expected);
        assert!(file.notes[0].contains("“pagerank” → “pagerank_2”"), "{:?}", file.notes);
    }
}

#[test]
fn features_and_classes_read_back() {
    let mut graph = path(&["a", "b", "c"], vec![texts("label", &["red", "red", "blue"])]);
    let names = strings(&["f1", "f2"]);
    let (offsets, indices, values) = (vec![0, 1, 1, 3], vec![1, 0, 1], vec![0.1, -2.0, 1.0]);
    graph.data.features = Some(Features { names: names.clone(), offsets, indices, values });
    for format in FORMATS {
        let features = (format != GraphFormat::EdgeList).then(|| names.clone());
        let back = read(&write(format, &graph, &[]), &ReadOptions { features, ..ReadOptions::default() });
        assert_eq!(back.data.features, graph.data.features);
        assert_eq!(back.data.column("label"), graph.data.column("label"));
    }
}

#[test]
fn gexf_keeps_lists_whatever_their_items_hold() {
    let sets = Values::Sets(vec![strings(&["a", "b"]), strings(&["c|d", "e, \"f\""]), Vec::new()]);
    let graph = path(&["1", "2", "3"], vec![Column { name: "tags".into(), values: sets }]);
    assert_round_trip(GraphFormat::Gexf, graph);
}

#[test]
fn positions_that_miss_a_node_are_refused() {
    let mut graph = path(&["a", "b"], Vec::new());
    graph.data.positions = vec![0.0, 1.0];
    let export = GraphExport { graph, computed: Vec::new() };
    assert_eq!(write_graph(GraphFormat::Gexf, export), Err(WriteError::Positions(2)));
}
