//! Writes a row of numbers for each node. Each is the shortest decimal that reads back the same.

mod renaming;
mod spreadsheet;
mod word2vec;

use std::fmt::{Debug, Write};
use std::slice::Chunks;

use serde::{Deserialize, Serialize};
pub use spreadsheet::write_table;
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
        VectorFormat::Csv => {
            let columns: Vec<String> = (1..=dimensions).map(|dimension| format!("d{dimension}")).collect();
            write_table(ids, &columns, values)
        }
    })
}

/// Appends a line for each row, which starts with its name.
fn write_rows(
    text: &mut String,
    names: impl Iterator<Item = impl AsRef<str>>,
    rows: Chunks<impl Debug>,
    separator: char,
) {
    for (name, row) in names.zip(rows) {
        text.push_str(name.as_ref());
        for value in row {
            // Unlike Display, Debug gives very small and large values an exponent.
            write!(text, "{separator}{value:?}").expect("a String takes any text");
        }
        text.push('\n');
    }
}
