use walkscope::formats::{Fault, Foreign};

use super::*;

#[test]
fn a_malformed_line_is_named_with_its_cause() {
    assert_refused(&[
        ("a,b\n\n# c\nc,d,e\n", "Line 4 has 3 cells where the table has 2"),
        ("a,b\rb,c\r\n\r,d\n", "Line 4 has no source"),
        ("from,to,note\na,b,\"x\ny\"\nc,,z\n", "Line 4 has no target"),
        ("a,b\n\"b,c\nc,d\n", "Line 2 opens a quote"),
        ("a,b\n\"b,c\n\"c\",d\n", "Line 2 opens a quote"),
        ("\"a,b\n", "Line 1 opens a quote"),
        ("a,b\n\"b,c\nc\",d\n", "Line 2 has an id that runs over several lines"),
        ("a,b\nb,c\nc d\n", "Line 3 isn't separated by commas"),
        ("a,b\nb,c\nc;d\n", "Line 3 isn't separated by commas"),
        ("a b\nb c\nJean Valjean c\n", "Line 3 has more than two words"),
        ("Jean Valjean Marius Pontmercy\n", "Line 1 has more than two words"),
        ("Jean Valjean Cosette {}\n", "Line 1 has more than two words"),
        ("a,b,1\nb,c,2\nc,d,1,5\n", "Line 3 has 4 cells"),
    ]);
}

#[test]
fn a_bad_weight_names_its_line_and_offers_to_ignore_weights() {
    for (text, expected) in [
        ("a b 1\na c -1\n", Fault::NegativeWeight("-1".into())),
        ("a b {}\na c {'weight': -1}\n", Fault::NegativeWeight("-1".into())),
        ("a b 1\na c heavy\n", Fault::NotANumber("heavy".into())),
        ("a b 1\na c NaN\n", Fault::NotANumber("NaN".into())),
        ("a b 1\na c 1e999\n", Fault::NotANumber("1e999".into())),
        ("a b 1\na c\n", Fault::MissingWeight),
        ("a,b,1\na,c,\n", Fault::MissingWeight),
        ("a b\na c 2\n", Fault::StrayWeight("2".into())),
        ("a,b,1\na,c,\"1,234\"\n", Fault::UnclearNumber("1,234".into())),
        ("a;b;0.5\na;c;0,5\n", Fault::MixedDecimals("0,5".into())),
    ] {
        let error = refusal(text);
        assert_eq!(error, ReadError::Line { line: 2, fault: expected, may_be_header: false }, "{text:?}");
        let remedy = &error.remedies()[0];
        assert_eq!(remedy.label, "Ignore weights");
        assert_eq!(edges(&open_with(text, &remedy.options)), "a-b a-c");
    }
}

#[test]
fn a_bad_weight_on_the_first_line_does_not_make_it_a_header() {
    for text in ["a b x\nc d 1\n", "ann bob NA\ncy dee 1\n", "ann bob heavy\nbob cy 1\n"] {
        let labels: Vec<_> = refusal(text).remedies().into_iter().map(|remedy| remedy.label).collect();
        assert_eq!(labels, ["Ignore weights", "Read line 1 as a header"], "{text:?}");
    }
}

#[test]
fn a_line_that_could_be_header_or_edge_offers_both() {
    let text = "source,target\nsource,a\na,target\n";
    let graphs: Vec<_> =
        refusal(text).remedies().iter().map(|r| edges(&open_with(text, &r.options))).collect();
    assert_eq!(graphs, ["source-a a-target", "source-target source-a a-target"]);
}

#[test]
fn a_fault_far_down_the_file_is_still_found() {
    let sound: String = (0..5000).map(|node| format!("{node},{},2\r\n", node + 1)).collect();
    assert!(refusal(sound + "a,b,?\r\n").to_string().starts_with("Line 5001 has the weight “?”"));
}

#[test]
fn a_file_without_edges_says_so() {
    for text in ["", " \n\r\n", "\u{feff}", "# nothing\n"] {
        assert_eq!(refusal(text), ReadError::Empty, "{text:?}");
    }
    for text in ["a\nb\nc\n", "a,\nb,\n", "source,target\n"] {
        assert_eq!(refusal(text), ReadError::NoEdges, "{text:?}");
    }
}

#[test]
fn damaged_text_is_refused_with_its_line() {
    assert!(
        refusal(b"\xef\xbb\xbfa,b\nb,\xff\n").to_string().starts_with("Line 2 has bytes that are not UTF-8")
    );
}

#[test]
fn what_is_no_graph_is_named_instead_of_misread() {
    for (text, format) in [
        ("a\0 \0b\0", Foreign::Binary),
        ("%PDF-1.7", Foreign::Document),
        ("<!DOCTYPE html>\n<html>", Foreign::Xml),
        ("{\"name\": \"Ann\"}", Foreign::Json),
        ("DL n=3\nformat = edgelist1\n", Foreign::Network("UCINET DL")),
        ("nodedef>name VARCHAR,label VARCHAR\na,Ann\n", Foreign::Network("GDF")),
        ("c a path\np edge 2 1\ne 1 2\n", Foreign::Network("DIMACS")),
        ("(1, 2)\n(2, 3)\n", Foreign::Tuples),
        ("1 -> 2\n2 -> 3\n", Foreign::Arrows),
        ("Dear Ann, here is the graph.\nWell, I forgot to attach it.\n", Foreign::Prose),
    ] {
        assert_eq!(refusal(text), ReadError::Unsupported(format), "{text:?}");
    }
}

#[test]
fn small_edge_lists_are_not_mistaken_for_other_tables() {
    assert_edges(&[
        ("1 2 2\n2 3 1\n3 1 2\n", "1-2:2 2-3:1 3-1:2"),
        ("0 1 1\n1 2 1\n2 0 1\n", "0-1 1-2 2-0"),
        ("0 1\n1 0\n", "0-1"),
        ("ann,x,2020-01-01\nbob,x,2020-01-02\n", "ann-x bob-x"),
        ("ann,x,likes\nbob,y,likes\n", "ann-x bob-y"),
        ("Acme Widgets Inc.,Bolt and Nut Ltd.\n", "Acme Widgets Inc.-Bolt and Nut Ltd."),
    ]);
}
