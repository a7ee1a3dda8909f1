//! The word2vec text format: the counts, and then an id and its values on each line.

use super::renaming::rename;
use super::{Vectors, WrittenFile, write_rows};

pub fn write(vectors: Vectors) -> WrittenFile {
    // Python splits at some control characters too.
    let splits = |c: char| c.is_whitespace() || c.is_control();
    let (names, notes) = rename(vectors.ids, "the word2vec format can't hold whitespace", |id| match id {
        "" => Some("_".into()),
        _ => id.contains(splits).then(|| id.replace(splits, "_")),
    });
    let mut text = format!("{} {}\n", names.len(), vectors.dimensions);
    write_rows(&mut text, names.iter(), vectors.values.chunks(vectors.dimensions), ' ');
    WrittenFile { bytes: text.into_bytes(), notes }
}
