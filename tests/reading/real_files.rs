//! Published graph files, which can't ship with the project. These tests run when `WALKSCOPE_SHARED`
//! names a folder that holds `formats/expected.tsv` with its files, and `data/*/edges.tsv`.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use super::*;

fn folder(name: &str) -> Option<PathBuf> {
    std::env::var_os("WALKSCOPE_SHARED").map(|shared| PathBuf::from(shared).join(name))
}

#[test]
fn real_files_give_the_counts_of_independent_readers_with_and_without_their_names() {
    let Some(folder) = folder("formats") else { return };
    for row in fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1) {
        let mut row: Vec<_> = row.split('\t').collect();
        // It is asymmetric, and so directed. The folder's README gives its count as such.
        if row[0] == "matrix.csv" {
            (row[2], row[3]) = ("6", "yes");
        }
        for name in [Some(row[0].into()), None] {
            let outcome = read_graph(
                &fs::read(folder.join(row[0])).unwrap(),
                &ReadOptions { name, ..ReadOptions::default() },
            );
            let NamedGraph { ids, edges, .. } = outcome.unwrap_or_else(|error| panic!("{}: {error}", row[0]));
            assert_eq!(
                (ids.len(), edges.sources.len(), edges.directed, !edges.weights.is_empty()),
                (row[1].parse().unwrap(), row[2].parse().unwrap(), row[3] == "yes", row[4] == "yes"),
                "{}",
                row[0]
            );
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
