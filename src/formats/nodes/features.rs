//! Features, from columns of numbers or from cells that list them.

use foldhash::HashSet;

use crate::formats::draft::{Field, ITEM_MARK};
use crate::formats::ids::is_missing_value;
use crate::formats::wording::excerpt;
use crate::formats::{Limit, ReadError};
use crate::graph::{Features, counted};
use crate::math::csr::Csr;

/// `index:value`, or an index alone for the value 1.
fn sparse_entry(word: &str) -> Option<(u64, f64)> {
    let (index, value) = word.split_once(':').unwrap_or((word, "1"));
    Some((index.parse().ok()?, value.parse().ok()?))
}

pub fn is_sparse_entry(word: &str) -> bool {
    word.is_empty() || sparse_entry(word).is_some()
}

fn words(cell: &str) -> impl Iterator<Item = &str> {
    let cell = if is_missing_value(cell) { "" } else { cell.trim_matches(['[', ']']) };
    cell.split(|c| matches!(c, ' ' | ',' | ';') || ITEM_MARK.contains(c)).filter(|word| !word.is_empty())
}

/// Whether the cells hold several numbers each, or `index:value`. Times such as 09:30 are neither.
pub fn is_list(field: &Field) -> bool {
    let first = || field.filled().take(1000);
    let is_item = |word: &str| sparse_entry(word).is_some() || word.parse::<f64>().is_ok();
    let is_time = |cell: &str| {
        cell.split_once(':')
            .is_some_and(|(hour, rest)| hour.len() <= 2 && rest.len() == 2 && !rest.contains('.'))
    };
    let has_several = first().any(|cell| words(cell).count() > 1 || (cell.contains(':') && !is_time(cell)));
    // `1 250` and `1,5` can be one number each.
    let is_spaced = || says_features(field.name) && first().any(|cell| cell.contains(' '));
    has_several
        && 2 * first().filter(|cell| words(cell).all(is_item)).count() > first().count()
        && (is_spaced() || field.numbers().is_err())
}

/// Whether a heading, or the lack of one, allows lists of numbers to be features and not, say, phone numbers.
pub fn says_features(name: &str) -> bool {
    ["feat", "vec", "embed", "word", "ind", "attr", "column "]
        .iter()
        .any(|start| name.to_lowercase().contains(start))
}

/// Lists of one length hold every value, unless they could be indices: whole, and each different.
fn is_dense(field: &Field) -> bool {
    let lengths: HashSet<_> = field.filled().map(|cell| words(cell).count()).collect();
    let could_index = |cell: &str| {
        let mut seen = HashSet::default();
        !cell.starts_with('[')
            && words(cell).all(|word| word.contains(':') || (is_sparse_entry(word) && seen.insert(word)))
    };
    lengths.len() == 1 && !field.filled().all(could_index)
}

/// A missing value counts as 0. `has_row` tells it from a node that the table doesn't have.
pub fn gather<'a>(
    fields: impl Iterator<Item = &'a Field<'a>>,
    has_row: &[bool],
    notes: &mut Vec<String>,
) -> Result<Option<Features>, ReadError> {
    let (mut names, mut rows, mut gaps) = (Vec::new(), vec![Vec::new(); has_row.len()], 0);
    for field in fields {
        let refuse = |cell: &str| ReadError::Feature(excerpt(field.name), excerpt(cell));
        let first = names.len();
        let mut add = |node: usize, column: usize, value: f64, text: &str| {
            rows[node].extend((value != 0.0).then_some(((first + column) as u32, value as f32)));
            if (value as f32).is_finite() { Ok(()) } else { Err(refuse(text)) }
        };
        if is_list(field) {
            let (is_dense, mut width) = (is_dense(field), 0);
            for (node, cell) in field.cells.iter().enumerate() {
                for (place, word) in words(cell).enumerate() {
                    let entry = if is_dense {
                        word.parse().ok().map(|value| (place as u64, value))
                    } else {
                        sparse_entry(word)
                    };
                    let (column, value) = entry.ok_or_else(|| refuse(word))?;
                    let column = column.min(Limit::Features.most() as u64) as usize;
                    Limit::Features.check(first + column + 1)?;
                    width = width.max(column + 1);
                    add(node, column, value, word)?;
                }
            }
            names.extend((0..width).map(|column| format!("{} {column}", field.name)));
        } else {
            for (node, value) in field.numbers().map_err(refuse)?.into_iter().enumerate() {
                gaps += usize::from(value.is_nan() && has_row[node]);
                add(node, 0, if value.is_nan() { 0.0 } else { value }, field.cells[node])?;
            }
            names.push(field.name.into());
        }
    }
    if names.is_empty() {
        return Ok(None);
    }
    notes.push(format!("Read {}.", counted(names.len(), "feature")));
    notes.extend((gaps > 0).then(|| format!("Set {} to 0.", counted(gaps, "missing feature value"))));
    Ok(Some(compressed(names, rows.into_iter())))
}

/// Of a row's entries for one column, the last counts.
pub fn compressed(names: Vec<String>, rows: impl Iterator<Item = Vec<(u32, f32)>>) -> Features {
    let mut matrix = Csr::default();
    for mut row in rows {
        row.reverse();
        row.sort_by_key(|entry| entry.0);
        row.dedup_by_key(|entry| entry.0);
        row.into_iter().for_each(|(column, value)| matrix.push(column, value));
        matrix.end_row();
    }
    Features::from_parts(names, matrix)
}
