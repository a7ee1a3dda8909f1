//! Writes embeddings. Each value is the shortest decimal that reads back as the same `f32`.

mod renaming;
mod spreadsheet;
mod word2vec;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::text::excerpt;
use crate::wasm::typed_array;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum VectorFormat {
    Word2vec,
    Csv,
}

#[derive(Clone, Copy, Debug)]
pub struct Vectors<'a> {
    /// Unique.
    pub ids: &'a [String],
    pub dimensions: usize,
    /// Row-major, a row for each id.
    pub values: &'a [f32],
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct WrittenFile {
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint8Array")]
    pub bytes: Vec<u8>,
    /// What a user should know before loading the file, as sentences.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum WriteError {
    #[error(
        "The values ({values}) don't fill ids × dimensions ({ids} × {dimensions}). Pass a vector for each id."
    )]
    Shape { ids: usize, dimensions: usize, values: usize },
    #[error("The vector of {} has a value that is not finite. Train again with a lower rate.", excerpt(.0))]
    NotFinite(String),
}

pub fn write_vectors(format: VectorFormat, vectors: Vectors) -> Result<WrittenFile, WriteError> {
    let Vectors { ids, dimensions, values } = vectors;
    if dimensions == 0 || ids.len().checked_mul(dimensions) != Some(values.len()) {
        return Err(WriteError::Shape { ids: ids.len(), dimensions, values: values.len() });
    }
    if let Some(index) = values.iter().position(|value| !value.is_finite()) {
        return Err(WriteError::NotFinite(ids[index / dimensions].clone()));
    }
    Ok(match format {
        VectorFormat::Word2vec => word2vec::write(vectors),
        VectorFormat::Csv => spreadsheet::write(vectors),
    })
}

impl Vectors<'_> {
    /// Appends a line for each vector, which starts with its name.
    fn write_rows(self, text: &mut String, names: impl Iterator<Item = impl AsRef<str>>, separator: char) {
        use std::fmt::Write;
        for (name, vector) in names.zip(self.values.chunks(self.dimensions)) {
            text.push_str(name.as_ref());
            for value in vector {
                // Unlike Display, Debug gives very small and large values an exponent.
                write!(text, "{separator}{value:?}").expect("a String takes any text");
            }
            text.push('\n');
        }
    }
}
