use walkscope::formats::{Format, InForce, OptionBasis::*, RowFate, Separator};

use super::*;

const UNTIDY: &str = "Friends\n\nfrom;to;year;weight\na;b;1999;2\n# unsure\nb;a;2001;3\n;;;\nfrom;to;year;weight\nb;c;2004;1\nd\nd\n";

#[test]
fn the_counts_account_for_every_line() {
    let report = open_files(&[("", UNTIDY)]).unwrap().report;
    let mut counts: Vec<_> =
        report.counts.iter().map(|count| (count.fate, count.reason, count.count, count.line)).collect();
    counts.sort();
    assert_eq!(
        counts,
        [
            (RowFate::Edge, "Edges", 2, None),
            (RowFate::Node, "Nodes", 1, None),
            (RowFate::Merged, "Repeated edges", 1, None),
            (RowFate::Merged, "Repeated nodes", 1, None),
            (RowFate::LeftOut, "Comments", 1, Some(5)),
            (RowFate::LeftOut, "Empty rows", 2, Some(2)),
            (RowFate::LeftOut, "Header", 1, Some(3)),
            (RowFate::LeftOut, "Repeats of the header", 1, Some(8)),
            (RowFate::LeftOut, "Title", 1, Some(1)),
        ]
    );
    assert_eq!(report.rows, UNTIDY.lines().count());
}

#[test]
fn each_option_says_where_it_came_from() {
    let report = open_files_with(&[("", UNTIDY)], &directed(true)).unwrap().report;
    assert_eq!(report.format, Some(InForce { value: Format::EdgeList, basis: Assumed }));
    assert_eq!(report.separator, Some(InForce { value: Separator::Semicolon, basis: Assumed }));
    assert_eq!(report.source, Some(InForce { value: "from".into(), basis: Stated }));
    assert_eq!(report.directed, Some(InForce { value: true, basis: Chosen }));
    assert_eq!(report.columns, ["from", "to", "year", "weight"]);
    assert_eq!(report.preview.rows[0], ["a", "b", "1999", "2"]);
}

#[test]
fn a_refusal_reports_what_was_understood() {
    let report = open_files(&[("", "from,to,cost,weight\na,b,1,-1\n")]).unwrap_err().report;
    assert_eq!(
        (report.weight.unwrap().value.as_str(), report.columns.len(), report.preview.rows.len()),
        ("weight", 4, 1)
    );
    let report = open_files(&[("", "graph { a -- b [weight=x, len=2] }")]).unwrap_err().report;
    assert_eq!(report.columns, ["weight", "len"]);
}

#[test]
fn options_overrule_every_guess() {
    let table = "x,y,z,w\n1,2,3,4\n";
    for (text, given, expected) in [
        (table, r#"{"source": "Z", "target": "x", "weight": "column 2"}"#, "3-1:2"),
        (table, r#"{"source": "y", "weight": ""}"#, "2-1"),
        ("a|b,c\n", r#"{"separator": "pipe"}"#, "a-b,c"),
        ("é b\n", r#"{"encoding": "latin1"}"#, "Ã©-b"),
        ("a\0 \0b\0", r#"{"encoding": "utf-16le"}"#, "a-b"),
        ("1 2 9\n", r#"{"format": "adjacencyList"}"#, "1-2 1-9"),
        ("a b met at work\nb c kin\n", r#"{"source": "column 1", "target": "column 2"}"#, "a-b b-c"),
        ("graph { a -- b [weight=2, len=5] }", r#"{"weight": "len"}"#, "a-b:5"),
        ("graph { a -- b [weight=-2] }", r#"{"weights": "ignore"}"#, "a-b"),
    ] {
        assert_eq!(edges(&open_with(text, &options(given))), expected, "{given}");
    }
    let error = read_graph(table.as_bytes(), &options(r#"{"source": "q"}"#)).unwrap_err();
    assert_eq!(error.to_string(), "There is no column called “q”. Choose from “x”, “y”, “z”, “w”.");
}

#[test]
fn edge_attributes_follow_their_edges_through_merging() {
    let graph = open("from,to,type,code\na,b,Directed,007\na,b,Directed,008\nb,c,Undirected,009\n");
    assert_eq!(edge_column(&graph, "code"), &Values::Text(["007", "009", "009"].map(String::from).into()));
    let graph = open("a b {'note': 'x, y', 'weight': 2}\nb c {}\n");
    assert_eq!(edge_column(&graph, "note"), &Values::Text(vec!["x, y".into(), String::new()]));
}

#[test]
fn a_workbook_lists_its_sheets_and_keeps_dates_and_line_breaks() {
    let Import { graph, report } = open_files(&[("", sample("friends.xlsx"))]).unwrap();
    assert_eq!(report.sheets, ["About", "People", "Friendships"]);
    assert_eq!(report.sheet, Some(InForce { value: "Friendships".into(), basis: Assumed }));
    assert_eq!(edge_column(&graph, "met"), &Values::Text(vec!["1999-12-31".into(), "2004-02-29".into()]));
    assert_eq!(
        edge_column(&graph, "note"),
        &Values::Text(vec!["at \"Go\",\ttwice\nor more".into(), String::new()])
    );
    assert_noted(&graph, "Left out the sheet “About”");
    assert_eq!(
        read_graph(&sample("friends.xlsx"), &options(r#"{"sheet": "People"}"#)),
        Err(ReadError::NodeTable)
    );
}
