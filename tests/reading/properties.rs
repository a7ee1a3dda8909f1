use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;

const FILES: [&str; 6] = [
    "Title\n\nSource;Target;Type;Weight\r\n\"a; b\";c;Directed;1,5\r\nc;曹操;Undirected;1.000\r\n",
    "# Directed graph\n# FromNodeId\tToNodeId\n1\t2\n2\t3\n4\n",
    "a b {}\nb c {'weight': np.float64(3.0)}\n",
    "sep=,\n#rust,#wasm,2\n\"x\"\"\ny\",é,1e3\n",
    ",a,b\na,0,1\nb,1,0\n",
    "node_1|node_2\r1|2\r",
];

proptest! {
    #![proptest_config(seeded_cases(5000))]

    #[test]
    fn a_damaged_file_gives_a_sound_graph_or_a_line_that_exists(
        file in select(&FILES[..]),
        edits in vec((any::<Index>(), 0..6usize, vec(select(&b"\"\n\r\t ,;|#%{}'.-019ae\xc3\xa9"[..]), 0..4)), 0..6),
        length in any::<Index>(),
        header in any::<Option<bool>>(),
    ) {
        let mut bytes = file.as_bytes().to_vec();
        for (place, removed, inserted) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + removed), inserted);
        }
        bytes.truncate(length.index(2 * bytes.len() + 1));
        match read_graph(&bytes, &ReadOptions { header, ..ReadOptions::default() }) {
            Ok(NamedGraph { ids, edges, .. }) => {
                prop_assert!(ids.iter().all(|id| !id.is_empty()));
                prop_assert!(edges.pairs().all(|(source, target)| (source.max(target) as usize) < ids.len()));
                prop_assert!(edges.weights.iter().all(|weight| weight.is_finite() && *weight >= 0.0));
            }
            Err(ReadError::Line { line, .. }) => {
                prop_assert!((1..=bytes.split(|byte| b"\r\n".contains(byte)).count()).contains(&line));
            }
            Err(error) => prop_assert!(error.to_string().ends_with('.')),
        }
    }

    #[test]
    fn a_table_from_the_csv_crate_reads_back_with_its_ids_and_weights(
        names in vec("[a-c07#%,;| \t\"'{\\[=é曹]{1,6}", 1..8),
        rows in vec((any::<Index>(), any::<Index>(), 2.0..1e9f64), 1..20),
        delimiter in select(&b",;|\t "[..]),
    ) {
        let mut writer =
            csv::WriterBuilder::new().delimiter(delimiter).quote_style(csv::QuoteStyle::NonNumeric).from_writer(vec![]);
        writer.write_record(["source", "target", "weight"]).unwrap();
        let mut expected = BTreeMap::new();
        for (source, target, weight) in rows {
            let (source, target) = (source.get(&names), target.get(&names));
            writer.write_record([source, target, &weight.to_string()]).unwrap();
            *expected.entry((source, target)).or_insert(0.0) += weight;
        }
        let NamedGraph { ids, edges, .. } = open_with(writer.into_inner().unwrap(), &directed(true));
        let pairs = edges.pairs().map(|(source, target)| (&ids[source as usize], &ids[target as usize]));
        prop_assert_eq!(pairs.zip(edges.weights.iter().copied()).collect::<BTreeMap<_, _>>(), expected);
    }

    #[test]
    fn bare_pairs_of_numbers_read_back_in_full(
        pairs in vec((0..12u32, 0..12u32), 1..12),
        separator in select(&[",", ", ", ";", "|", "\t", " ", "   "][..]),
        ending in select(&["\n", "\r\n", "\r"][..]),
    ) {
        let text: String = pairs.iter().map(|(source, target)| format!("{source}{separator}{target}{ending}")).collect();
        let first_times = pairs.iter().enumerate().filter(|(index, pair)| !pairs[..*index].contains(pair));
        let expected: Vec<_> = first_times.map(|(_, (source, target))| format!("{source}>{target}")).collect();
        prop_assert_eq!(edges(&open_with(text, &directed(true))), expected.join(" "));
    }
}
