//! Small files that ask for a great deal.

use std::io::Write;

use walkscope::formats::Limit;
use zip::write::SimpleFileOptions;

use super::*;

#[test]
fn a_short_file_cannot_ask_for_more_than_the_limits() {
    let names = |letter: char| (0..5000).map(|node| format!("{letter}{node} ")).collect::<String>();
    let sparse: String = (0..8000).map(|node| format!("node [ id {node} a{node} 1 ]")).collect();
    for (text, limit) in [
        ("*Vertices 99999999999999999999\n".into(), Limit::Nodes),
        ("%%MatrixMarket matrix coordinate real general\n3000000000 3000000000 1\n".into(), Limit::Nodes),
        ("%%MatrixMarket matrix coordinate real general\n9 9 3000000000\n".into(), Limit::Edges),
        (format!("digraph {{ {{{}}} -> {{{}}} }}", names('a'), names('b')), Limit::Edges),
        (format!("graph {}", "{".repeat(100_000)), Limit::Nesting),
        (format!("graph [ node [ {}", "a [ ".repeat(100_000)), Limit::Nesting),
        (format!("<graphml>{}", "<graph><node id='a'>".repeat(100_000)), Limit::Nesting),
        (format!("graph [ {sparse} ]"), Limit::Values),
    ] {
        assert_eq!(refusal(&text), ReadError::TooLarge(limit), "{text:.60}");
    }
    let files = [("edges.txt", "1 2\n"), ("features.txt", "1\t3 4000000000\n")];
    assert_eq!(open_files(&files).unwrap_err().error, ReadError::TooLarge(Limit::Features));
}

#[test]
fn deep_json_takes_no_stack() {
    let deep = "[".repeat(100_000) + &"]".repeat(100_000);
    assert_eq!(open(format!(r#"{{"nodes": [{{"id": "a", "tree": {deep}}}]}}"#)).ids, ["a"]);
}

#[test]
fn the_limit_on_bytes_holds_after_unpacking() {
    assert_eq!(refusal(gzip(&[b' '; 1 << 20]).repeat(513)), ReadError::TooLarge(Limit::Bytes));

    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    archive.start_file("[Content_Types].xml", SimpleFileOptions::default()).unwrap();
    archive.write_all(&[b' '; 1 << 20]).unwrap();
    (0..512).for_each(|copy| archive.deep_copy_file("[Content_Types].xml", &copy.to_string()).unwrap());
    assert_eq!(refusal(archive.finish().unwrap().into_inner()), ReadError::TooLarge(Limit::Bytes));
}
