//! Finds the row that names the columns, if there is one.

use super::{Row, Sample, Separator, names, usual_width};
use crate::formats::ids::is_missing_value;
use crate::formats::numbers::is_number;
use crate::formats::wording::excerpt;
use crate::formats::{Fault, ReadError};
use crate::graph::counted;

/// A header is looked for among this many rows.
pub const TITLE_ROWS: usize = 20;

/// `stated` is the user's word on whether there is a header.
pub fn find<'a>(sample: &Sample<'a>, stated: Option<bool>) -> Result<Option<Row<'a>>, ReadError> {
    if stated == Some(false) {
        return Ok(None);
    }
    if let Some(header) = by_names(sample, stated.is_some())?.cloned().or_else(|| in_comment(sample)) {
        return Ok(Some(aligned(&header, &edges_below(sample, &header))));
    }
    let Some(first) = sample.rows.iter().position(|row| row.filled().count() > 1) else { return Ok(None) };
    let row = &sample.rows[first];
    let is_header = stated.is_some() || (first < TITLE_ROWS && stands_out(row, &edges_below(sample, row)));
    Ok(is_header.then(|| aligned(row, &edges_below(sample, row))))
}

/// R's `write.table` numbers the rows, and has no cell for that column in the header.
pub fn aligned<'a>(header: &Row<'a>, below: &[&Row]) -> Row<'a> {
    let mut header = header.clone();
    let is_numbered = |row: &&Row| row.cells.len() == header.cells.len() + 1 && row.cells[0].quoted;
    if !below.is_empty() && below.iter().all(is_numbered) && !header.cell(0).is_empty() {
        header.cells.insert(0, super::rows::Cell { text: "".into(), quoted: false });
    }
    header
}

/// The number of rows above the header. Without one, a title is a phrase above edges whose ids have no spaces.
pub fn title_rows(rows: &[&Row], header: Option<&Row>) -> usize {
    if let Some(header) = header {
        return rows.iter().take_while(|row| row.line < header.line).count();
    }
    let is_phrase = |row: &Row| {
        row.filled().count() == 1 && row.cell(0).contains(char::is_alphabetic) && row.cell(0).contains(' ')
    };
    let title = rows.iter().take_while(|row| is_phrase(row) && !row.cells[0].quoted).count();
    // A few words could be an edge with the wrong separator, unless a blank line sets them apart.
    let width = rows.get(title).map_or(0, |row| row.filled().count());
    let set_apart = title > 0 && rows.get(title).is_some_and(|row| row.line > rows[title - 1].line + 1);
    let is_clear = set_apart || rows[..title].iter().all(|row| row.cell(0).split(' ').count() != width);
    let has_spaced_ids = rows[title..].iter().any(|row| row.filled().take(2).any(|id| id.contains(' ')));
    if is_clear && !has_spaced_ids && title < rows.len() { title } else { 0 }
}

pub fn note_title<'a>(title: &[impl std::borrow::Borrow<Row<'a>>], notes: &mut Vec<String>) {
    let lines = counted(title.len(), "line");
    notes.extend(
        title.first().map(|first| format!("Skipped {lines} of title: {}.", excerpt(first.borrow().text))),
    );
}

/// A row that names a source and a target, perhaps below a title.
fn by_names<'s, 'a>(sample: &'s Sample<'a>, stated: bool) -> Result<Option<&'s Row<'a>>, ReadError> {
    for (index, row) in sample.rows.iter().enumerate().take(TITLE_ROWS) {
        let Some(ends) = names::ends(row) else { continue };
        let (above, below) = (&sample.rows[..index], edges_below(sample, row));
        let spaces = sample.separator == Separator::Spaces;
        // A title such as "Flights from Oslo to Rome" has the words, but not the width.
        if spaces && !below.is_empty() && usual_width(below.iter().copied()) != row.cells.len() {
            continue;
        }
        if stated || names::weight(row).is_some() {
            return Ok(Some(row));
        }
        let edges: Vec<_> = above.iter().filter(|r| r.filled().count() == row.filled().count()).collect();
        let set_apart = above.last().is_some_and(|last| last.line + 1 < row.line);
        let is_id = |column, rows: &[&Row]| recurs(row.cell(column), rows);
        let under_edges = !edges.is_empty() && !set_apart;
        if under_edges && ends.iter().any(|&end| is_id(end, &edges) || is_id(end, &below)) {
            return Ok(None);
        }
        if under_edges || ends.iter().all(|&end| is_id(end, &below)) {
            return Err(Fault::UnclearHeader(row.text.into()).at(row.line));
        }
        return Ok(Some(row));
    }
    Ok(None)
}

/// SNAP and numpy put the names in the last comment above the edges.
fn in_comment<'a>(sample: &Sample<'a>) -> Option<Row<'a>> {
    let first = sample.rows.first()?;
    let mut row = sample.marked.iter().rfind(|row| row.line < first.line)?.clone();
    if row.cells.len() > first.cells.len() && row.cell(0).len() == 1 {
        row.cells.remove(0);
    }
    (row.cells.len() == first.cells.len() && names::ends(&row).is_some()).then_some(row)
}

/// Whether a first row without the usual names is unlike the edges below it.
fn stands_out(row: &Row, below: &[&Row]) -> bool {
    if below.is_empty() {
        return false;
    }
    let numeric = |column| below.iter().all(|row| is_number(row.cell(column)));
    let counts_from_zero = row.filled().zip(0..).all(|(name, count)| name.parse() == Ok(count));
    // pandas numbers columns that have no names, and leaves its index column unnamed.
    let over_text = || below.iter().all(|row| !is_number(row.cell(0)) && !is_number(row.cell(1)));
    if has_index_column(row, below) || (counts_from_zero && over_text()) {
        return true;
    }
    if row.filled().any(is_number) {
        return false;
    }
    let over_numbers = |column| !is_missing_value(row.cell(column)) && numeric(column);
    if names::weight(row).is_some_and(|column| column >= 2 && numeric(column)) {
        return true;
    }
    if row.filled().take(2).any(|name| recurs(name, below)) {
        return false;
    }
    let is_word = |name: &str| name.len() > 1 && !is_missing_value(name);
    (0..row.cells.len().min(50)).filter(|&column| over_numbers(column)).count() > 1
        || (names::is_id(row.cell(0)) && row.filled().all(is_word))
        || (row.filled().all(is_word) && (0..row.cells.len()).any(over_numbers))
        || row.filled().take(2).all(names::is_role)
        || names::heads_node_table(row)
        || (below.len() > 2
            && row.filled().all(is_word)
            && (0..2).all(|column| is_spelt_apart(row, column, below)))
        || names::numbered_ends(row).is_some_and(|(_, stem)| !is_series(&stem, below))
}

/// Whether a cell is written as none below it is: `hero` above `SPIDER-MAN`, or `Gene` above `TP53`.
fn is_spelt_apart(row: &Row, column: usize, below: &[&Row]) -> bool {
    let style = |text: &str| {
        let has = |test: fn(char) -> bool| text.contains(test);
        [
            has(|c| c.is_ascii_digit()),
            has(char::is_lowercase),
            text.starts_with(char::is_uppercase),
            has(|c| matches!(c, '@' | '/')),
        ]
    };
    let own = style(row.cell(column));
    own[1] && !own[0] && below.iter().all(|other| style(other.cell(column)) != own)
}

/// Whether ids such as `node3` go on where `node1` and `node2` left off.
fn is_series(stem: &str, rows: &[&Row]) -> bool {
    rows.iter().flat_map(|row| row.texts().take(2)).any(|id| names::plain(id).starts_with(stem))
}

/// Whether the first column only numbers the rows, as pandas and R write it.
pub fn has_index_column(header: &Row, below: &[&Row]) -> bool {
    header.cell(0).is_empty() && header.cells.len() > 2 && below.iter().all(|row| is_number(row.cell(0)))
}

fn recurs(name: &str, rows: &[&Row]) -> bool {
    rows.iter().any(|row| row.filled().take(2).any(|id| id == name))
}

/// Copies of `row` are left out, since joined files repeat their header.
fn edges_below<'s, 'a>(sample: &'s Sample<'a>, row: &Row) -> Vec<&'s Row<'a>> {
    let is_edge =
        |other: &&Row| other.line > row.line && other.filled().count() > 1 && other.text != row.text;
    sample.rows.iter().filter(is_edge).collect()
}
