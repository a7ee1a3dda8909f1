//! A vector for each node: word2vec text, CSV, the Embedding Projector's pair of files, or NumPy's archive.

use serde::Deserialize;
use tsify::Tsify;

use super::attributes::{Attributes, TextRules, check_lengths};
use super::renaming::{Spelling, WORDS, replaced};
use super::spreadsheet::{BYTE_ORDER_MARK, CELLS, as_cell, push_quoted};
use super::{WriteError, Written, check_size, npz};
use crate::graph::{Column, Node};
use crate::wasm::typed_array;

/// As in `-0.12345678` and its separator.
const BYTES_PER_VALUE: usize = 12;

/// The Projector knows no quoting, but a spreadsheet takes a leading `"` for it.
const TSV_CELLS: TextRules = TextRules {
    spelling: Spelling {
        reason: "a cell of TSV can't hold a tab or line break, or start like a formula or a quotation",
        respell: |text| match as_cell(text, |c| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) {
            cell if text.starts_with('"') => Some(format!("'{}", cell.as_deref().unwrap_or(text))),
            cell => cell,
        },
    },
    ..CELLS
};

/// The Projector skips a blank line, which would shift every later label.
const TSV_IDS: Spelling = Spelling {
    respell: |id| match id.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}') {
        "" => replaced(id, |_| true).or(Some("_".into())),
        _ => (TSV_CELLS.spelling.respell)(id),
    },
    ..TSV_CELLS.spelling
};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum VectorFormat {
    Word2vec,
    Csv,
    Projector,
    Npz,
}

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
pub struct VectorExport {
    pub ids: Vec<String>,
    pub dimensions: usize,
    /// Row-major, a row for each id.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub vectors: Vec<f32>,
    /// For NumPy: the nodes whose vectors are random, and the run's settings as JSON.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub untrained: Vec<Node>,
    pub settings: String,
    /// For the Projector, which can label and colour by them.
    pub columns: Vec<Column>,
}

pub fn write_vectors(format: VectorFormat, export: &VectorExport) -> Result<Written, WriteError> {
    let &VectorExport { ref ids, dimensions, ref vectors, .. } = export;
    if dimensions == 0 || ids.len().checked_mul(dimensions) != Some(vectors.len()) {
        return Err(WriteError::Shape { ids: ids.len(), dimensions, values: vectors.len() });
    }
    if let Some(index) = vectors.iter().position(|value| !value.is_finite()) {
        return Err(WriteError::NotFinite(ids[index / dimensions].clone()));
    }
    check_lengths(&export.columns, ids.len())?;

    let mut file = Written::default();
    file.bytes = match format {
        VectorFormat::Word2vec => {
            let names = file.spell_ids(ids, WORDS);
            let head = format!("{} {dimensions}\n", ids.len());
            lines(head, export, ' ', |text, node| text.extend([&names[node], " "]))?
        }
        VectorFormat::Csv => {
            let names = file.spell_id_cells(ids, CELLS.spelling);
            let headings: String = (1..=dimensions).map(|dimension| format!(",d{dimension}")).collect();
            lines(format!("{BYTE_ORDER_MARK}id{headings}\n"), export, ',', |text, node| {
                push_quoted(text, &names[node]);
                text.push(',');
            })?
        }
        VectorFormat::Projector => {
            file.node_table = metadata(export, &mut file);
            lines(String::new(), export, '\t', |_, _| {})?
        }
        VectorFormat::Npz => npz::write(export),
    };
    Ok(file)
}

/// Appends a line for each vector, after whatever `push_start` writes.
fn lines(
    mut text: String,
    VectorExport { dimensions, vectors, .. }: &VectorExport,
    separator: char,
    push_start: impl Fn(&mut String, usize),
) -> Result<Vec<u8>, WriteError> {
    let likely = vectors.len().saturating_mul(BYTES_PER_VALUE);
    check_size(likely, "NumPy's format takes a third of the room.")?;
    text.reserve(likely);
    let mut buffer = zmij::Buffer::new();
    for (node, vector) in vectors.chunks(*dimensions).enumerate() {
        push_start(&mut text, node);
        for &value in vector {
            text.push_str(buffer.format_finite(value));
            text.push(separator);
        }
        text.pop();
        text.push('\n');
    }
    Ok(text.into_bytes())
}

/// The Projector wants a header only if there is more than one column.
fn metadata(VectorExport { ids, columns, .. }: &VectorExport, file: &mut Written) -> Vec<u8> {
    let names = file.spell_ids(ids, TSV_IDS);
    let attributes = Attributes::new(columns, None, &["id"], TSV_CELLS, &mut file.notes);
    let mut text = match columns.len() {
        0 => String::new(),
        _ => format!("id\t{}\n", attributes.names.join("\t")),
    };
    for (node, name) in names.iter().enumerate() {
        text.push_str(name);
        let mut cells = attributes.cells(node).peekable();
        for place in 0..columns.len() {
            text.push('\t');
            if let Some((_, cell)) = cells.next_if(|cell| cell.0 == place) {
                cell.push(&mut text, String::push_str);
            }
        }
        text.push('\n');
    }
    text.into_bytes()
}
