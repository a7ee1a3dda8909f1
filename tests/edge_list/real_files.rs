//! Published graph files, which can't ship with the project. These tests run when `WALKSCOPE_SHARED`
//! names a folder that holds `formats/expected.tsv` with its files, and `data/*/edges.tsv`.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use super::*;

const EDGE_LISTS: [&str; 9] = [
    "C-elegans-frontal.txt",
    "p2p-Gnutella08.edgelist",
    "foodweb-baydry.konect",
    "lastfm-edges.csv",
    "Edges_top1000.csv",
    "crisis-edges.csv",
    "asoiaf-book1-edges.csv",
    "neo4j-admin-route.csv",
    "cora.cites",
];

fn folder(name: &str) -> Option<PathBuf> {
    std::env::var_os("WALKSCOPE_SHARED").map(|shared| PathBuf::from(shared).join(name))
}

#[test]
fn real_edge_lists_give_the_counts_of_independent_readers() {
    let Some(folder) = folder("formats") else { return };
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    for name in EDGE_LISTS {
        let row: Vec<_> = table.lines().find(|row| row.starts_with(name)).unwrap().split('\t').collect();
        let NamedGraph { ids, edges, .. } = open(fs::read(folder.join(name)).unwrap());
        assert_eq!(
            (ids.len(), edges.sources.len(), edges.directed, !edges.weights.is_empty()),
            (row[1].parse().unwrap(), row[2].parse().unwrap(), row[3] == "yes", row[4] == "yes"),
            "{name}"
        );
    }
}

#[test]
fn real_files_of_other_formats_are_named_by_their_content() {
    let Some(folder) = folder("formats") else { return };
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if !EDGE_LISTS.contains(&&*name) && !["README.md", "expected.tsv"].contains(&&*name) {
            let outcome = read_graph(&fs::read(entry.path()).unwrap(), &ReadOptions::default());
            assert!(matches!(outcome, Err(ReadError::Unsupported(_))), "{name}: {:?}", outcome.err());
        }
    }
}

#[test]
fn real_data_sets_match_a_plain_split_at_tabs() {
    let Some(folder) = folder("data") else { return };
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path().join("edges.tsv"));
    let paths: Vec<_> = paths.filter(|path| path.exists()).collect();
    assert!(!paths.is_empty());
    for path in paths {
        let text = fs::read_to_string(&path).unwrap();
        let expected: BTreeSet<_> =
            text.lines().map(|line| line.split('\t').take(2).collect::<Vec<_>>()).collect();
        let NamedGraph { ids, edges, .. } = open_with(&text, &directed(true));
        let found =
            edges.pairs().map(|(source, target)| vec![&*ids[source as usize], &*ids[target as usize]]);
        assert!(found.collect::<BTreeSet<_>>() == expected, "{}", path.display());
        assert_eq!(edges.weights.is_empty(), text.matches('\t').count() == expected.len());
    }
}
