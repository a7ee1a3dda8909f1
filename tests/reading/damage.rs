//! Every parser, fed its own sample files cut short and changed.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::soundness::check;
use super::*;

fn samples() -> Vec<Vec<u8>> {
    let names =
        std::fs::read_dir(SAMPLES).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: std::collections::BTreeSet<_> = names.collect();
    names.iter().map(|name| sample(name)).chain([gzip(&sample("edges.csv"))]).collect()
}

#[test]
fn a_file_cut_at_any_byte_gives_a_sound_graph_or_a_message() {
    for file in samples() {
        (0..=file.len()).for_each(|length| check(&file[..length], u16::MAX));
    }
}

proptest! {
    #![proptest_config(seeded_cases(20_000))]

    #[test]
    fn a_changed_file_gives_a_sound_graph_or_a_message(
        file in select(samples()),
        edits in vec((any::<Index>(), 0..8usize, any::<Index>(), 0..30usize, any::<Option<u8>>()), 1..5),
        choices in any::<u16>(),
    ) {
        let mut bytes = file.clone();
        // Pieces of the file itself get further into a parser than noise does.
        for (place, removed, origin, length, noise) in edits {
            let (start, origin) = (place.index(bytes.len() + 1), origin.index(file.len()));
            let piece = noise.map_or_else(|| file[origin..file.len().min(origin + length)].to_vec(), |byte| vec![byte]);
            bytes.splice(start..bytes.len().min(start + removed), piece);
        }
        check(&bytes, choices);
    }
}
