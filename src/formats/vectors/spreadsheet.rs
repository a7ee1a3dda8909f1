//! A row of numbers for each node, as CSV with the header `id,…`.

use std::fmt::Debug;

use super::renaming::rename;
use super::{WrittenFile, write_rows};
use crate::formats::ids::is_missing_value;
use crate::formats::text::excerpt;

/// `values` is row-major, with a value for each id and column. There must be a column.
pub fn write_table(ids: &[String], columns: &[String], values: &[impl Debug]) -> WrittenFile {
    let reason = "a spreadsheet would run a formula";
    let (names, mut notes) = rename(ids, reason, |id| is_formula(id).then(|| format!("'{id}")));
    if let Some(id) = names.iter().find(|id| is_altered_on_loading(id)) {
        notes.push(format!(
            "To keep ids such as {}, load the id column as text (in pandas: dtype={{\"id\": str}}, \
             keep_default_na=False).",
            excerpt(id)
        ));
    }
    // Without the byte-order mark, Excel doesn't read UTF-8.
    let mut text = format!("\u{feff}id,{}\n", columns.join(","));
    // Every id is quoted, for the spreadsheets that also split at semicolons or tabs.
    let quoted = names.iter().map(|name| format!("\"{}\"", name.replace('"', "\"\"")));
    write_rows(&mut text, quoted, values.chunks(columns.len()), ',');
    WrittenFile { bytes: text.into_bytes(), notes }
}

fn is_formula(id: &str) -> bool {
    id.starts_with(['=', '+', '-', '@', '\t', '\r']) && !id.parse().is_ok_and(f64::is_finite)
}

/// Whether a program that guesses types would turn the id into another number, or a missing value.
fn is_altered_on_loading(id: &str) -> bool {
    const EXCEL_DIGITS: usize = 15;
    let is_respelled = |number: f64| number.to_string() != id || id.len() > EXCEL_DIGITS;
    id.parse().is_ok_and(is_respelled) || is_missing_value(id)
}
