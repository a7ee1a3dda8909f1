//! Tables that would pass for an edge list, and give the wrong graph.

use foldhash::HashSet;

use super::weight::is_number;
use crate::formats::Format;
use crate::formats::rows::Row;

/// Judges the first rows of a table that doesn't name a source and a target.
pub fn recognise(rows: &[&Row], has_header: bool) -> Option<Format> {
    if is_matrix(rows) {
        Some(Format::AdjacencyMatrix)
    } else if has_header {
        None
    } else if most(rows, is_sentence) {
        Some(Format::Prose)
    } else if most(rows, is_tuple) {
        Some(Format::Tuples)
    } else if most(rows, |row| ["->", "<-", "<->", "--", "-", "=>", "→"].contains(&row.cell(1))) {
        Some(Format::Arrows)
    } else if has_relation_column(rows) {
        Some(Format::Sif)
    } else {
        is_adjacency_list(rows).then_some(Format::AdjacencyList)
    }
}

fn most(rows: &[&Row], test: impl Fn(&Row) -> bool) -> bool {
    2 * rows.iter().filter(|row| test(row)).count() > rows.len()
}

fn column<'a>(rows: &[&'a Row], index: usize) -> HashSet<&'a str> {
    rows.iter().map(|row| row.cell(index)).filter(|text| !text.is_empty()).collect()
}

/// A square of numbers, with or without names above it and beside it.
fn is_matrix(rows: &[&Row]) -> bool {
    let Some((top, body)) = rows.split_first() else { return false };
    let is_entry = |text: &str| text.is_empty() || is_number(text);
    let all_entries = |rows: &[&Row], left| rows.iter().all(|row| row.texts().skip(left).all(is_entry));

    let size = body.first().map_or(0, |row| row.cells.len().saturating_sub(1));
    let names = top.texts().skip(top.cells.len().saturating_sub(size));
    let matching = names.zip(body).filter(|(name, row)| *name == row.cell(0)).count();
    let same_names = matching >= 2 && 2 * matching > size.min(body.len()) && !is_number(top.cell(0));
    if same_names && all_entries(body, 1) {
        return true;
    }

    [(rows, 0), (body, 0), (rows, 1), (body, 1)].into_iter().any(|(rows, left)| {
        let size = rows.len();
        let fits = |row: &&Row| row.cells.len() == left + size || row.cells.len() > size.max(100);
        let value = |text: &str| text.parse().unwrap_or(f64::NAN);
        // A few weighted edges make a square too.
        let is_typical = || {
            rows.iter().enumerate().all(|(index, row)| value(row.cell(left + index)) == 0.0)
                || rows.iter().flat_map(|row| row.texts().skip(left)).all(|x| [0.0, 1.0].contains(&value(x)))
        };
        size >= 3 && rows.iter().all(fits) && all_entries(rows, left) && (size >= 5 || is_typical())
    })
}

fn is_sentence(row: &Row) -> bool {
    let words = || row.text.split_whitespace();
    let ends_sentence = |word: &str| word.starts_with(char::is_lowercase) && word.ends_with(['.', '!', '?']);
    let is_plain = !row.text.contains('\t') && row.cells.iter().all(|cell| !cell.quoted);
    is_plain && (row.text.ends_with('。') || (words().count() >= 4 && words().any(ends_sentence)))
}

/// `(1, 2)` or `[1, 2]`, whose brackets would become part of the ids.
fn is_tuple(row: &Row) -> bool {
    row.cell(0).starts_with(['(', '[', '{']) && !row.cell(0).contains([')', ']', '}'])
}

/// `a pp b`: a few words in the middle, and nodes on both sides.
fn has_relation_column(rows: &[&Row]) -> bool {
    let [sources, middle, third] = [0, 1, 2].map(|index| column(rows, index));
    if third.is_empty() || !middle.is_disjoint(&sources) || middle.iter().any(|text| is_number(text)) {
        return false;
    }
    let are_names = !third.iter().any(|text| is_number(text) || text.starts_with('{'));
    let are_dates = third.iter().all(|text| text.starts_with(|c: char| c.is_ascii_digit()));
    are_names && ((third.len() >= 2 * middle.len() && !are_dates) || !third.is_disjoint(&sources))
}

/// Each node has one row, and the cells after its first neighbour are nodes too.
fn is_adjacency_list(rows: &[&Row]) -> bool {
    let sources = column(rows, 0);
    if sources.len() < rows.len() {
        return false;
    }
    let targets = column(rows, 1);
    let further: Vec<_> = rows.iter().flat_map(|row| row.filled().skip(2)).collect();
    let nodes = further.iter().filter(|text| sources.contains(*text) || targets.contains(*text)).count();
    let widths: HashSet<_> = rows.iter().map(|row| row.filled().count()).collect();
    let is_wide = widths.iter().any(|&width| width > 3);
    // Small whole weights look like nodes, so three numbers a row are not enough.
    let unlike_weights = is_wide
        || (further.len() > 1 && !further.iter().any(|text| is_number(text)))
        || rows.iter().any(|row| row.filled().count() == 1 && further.contains(&row.cell(0)));
    let has_repeat = |row: &&Row| row.filled().collect::<HashSet<_>>().len() < row.filled().count();
    most(rows, |row| row.cell(0).ends_with(':'))
        || (is_wide && widths.len() > 2)
        || (2 * nodes > further.len() && unlike_weights && !rows.iter().any(has_repeat))
}
