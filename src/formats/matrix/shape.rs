//! Whether a table is a matrix, and where its names stand.

use foldhash::HashSet;

use crate::formats::ids::{is_missing_value, is_total};
use crate::formats::numbers::is_number;
use crate::formats::table::{Row, Sample, Verdict, names};

pub fn is_gap(text: &str) -> bool {
    is_missing_value(text) || ["-", "–", "."].contains(&text)
}

fn is_entry(text: &str) -> bool {
    is_gap(text) || is_number(text)
}

fn is_zero(text: &str) -> bool {
    is_gap(text) || text.parse() == Ok(0.0)
}

/// `left` is the number of cells before each row's entries.
fn all(rows: &[Row], left: usize, test: fn(&str) -> bool) -> bool {
    rows.iter().all(|row| row.texts().skip(left).all(test))
}

fn is_bit(text: &str) -> bool {
    is_zero(text) || text.parse() == Ok(1.0)
}

pub fn below_title<'s, 'a>(sample: &'s Sample<'a>) -> &'s [Row<'a>] {
    let is_title = |row: &&Row| row.filled().count() == 1 && !is_entry(row.cell(0));
    &sample.rows[sample.rows.iter().take_while(is_title).count()..]
}

pub fn judge(sample: &Sample) -> Verdict {
    let rows = below_title(sample);
    let Some((top, body)) = rows.split_first() else { return Verdict::Edges };
    if misplaced_names(top, body).is_some() {
        return Verdict::Sure;
    }
    let sides: HashSet<_> = body.iter().map(|row| row.cell(0)).collect();
    let is_keyed = sides.len() == body.len() && all(body, 1, is_entry);
    let folded: HashSet<_> = sides.iter().map(|name| name.to_lowercase()).collect();
    let matching = top
        .filled()
        .map(str::to_lowercase)
        .filter(|name| folded.contains(name))
        .collect::<HashSet<_>>()
        .len();
    // Below names, a few cells that are no numbers are faults in a matrix.
    let cells = || body.iter().flat_map(|row| row.texts().skip(1));
    let is_faulty = !top.texts().any(is_number)
        && 3 * cells().filter(|cell| is_entry(cell)).count() > 2 * cells().count();
    if (is_keyed || is_faulty) && matching >= 2 && 2 * matching > body.len() && !is_number(top.cell(0)) {
        return Verdict::Sure;
    }
    if names::is_id(top.cell(0)) {
        return Verdict::Edges;
    }
    // With other names above than beside, it could join two kinds of node, or hold features.
    if is_keyed && body.len() > 1 && top.cells.len() > 2 && !top.texts().skip(1).chain(sides).any(is_entry) {
        let could_be = top.cell(0).is_empty() || all(body, 1, is_bit);
        return if could_be { Verdict::Unclear } else { Verdict::Edges };
    }
    let ways = [(rows, 0), (body, 0), (rows, 1), (body, 1)];
    ways.into_iter()
        .map(|(rows, left)| judge_square(rows, left, sample.is_whole))
        .min()
        .unwrap_or(Verdict::Edges)
}

/// A column other than the first in which each row names a different column of numbers.
pub fn misplaced_names(top: &Row, body: &[Row]) -> Option<usize> {
    let holds_entries = |column: usize| body.iter().all(|row| is_entry(row.cell(column)));
    let names_columns = |column: &usize| {
        let named = |row: &Row| top.texts().position(|name| !is_entry(name) && name == row.cell(*column));
        let named: Option<HashSet<_>> = body.iter().map(named).collect();
        named.is_some_and(|named| named.len() == body.len() && named.into_iter().all(holds_entries))
    };
    (1..top.cells.len())
        .filter(|&column| body.len() > 1 && !is_entry(body[0].cell(column)))
        .take(3)
        .find(names_columns)
}

/// A few weighted edges make a square too.
fn judge_square(rows: &[Row], left: usize, is_whole: bool) -> Verdict {
    let size = rows.len();
    let fits = |row: &Row| {
        row.cells.len() == left + size
            || (row.cells.len() == left + size + 1 && row.cell(left + size).is_empty() && left == 0)
            || (!is_whole && row.cells.len() > size)
    };
    if size < 3 || !rows.iter().all(fits) || !all(rows, left, is_entry) {
        return Verdict::Edges;
    }
    let entry = |row: usize, column: usize| rows[row].cell(left + column);
    let is_typical = (0..size).all(|at| is_zero(entry(at, at)))
        || all(rows, left, is_bit)
        || (size > 3 && (0..size).all(|row| (0..row).all(|column| entry(row, column) == entry(column, row))));
    match size {
        ..5 if !is_typical => Verdict::Edges,
        ..10 if !is_typical => Verdict::Unclear,
        _ => Verdict::Sure,
    }
}

/// Without the columns at the right that hold nothing, sums or remarks.
pub fn width(top: &Row, body: &[Row]) -> usize {
    let widest = body.iter().chain([top]).map(|row| row.cells.len()).max().unwrap_or(0);
    let is_extra = |column: usize| {
        let (name, mut cells) = (top.cell(column), body.iter().map(|row| row.cell(column)));
        match name {
            _ if is_total(name) => true,
            _ if widest <= body.len() + 1 || body.iter().any(|row| row.cell(0) == name) => false,
            "" => cells.all(str::is_empty),
            _ => !is_number(name) && !cells.any(is_number),
        }
    };
    // A header without a corner is one cell short.
    let is_aligned = top.cells.len() == widest;
    widest - (1..widest).rev().take_while(|&column| is_aligned && is_extra(column)).count()
}

/// `height` and `width` count the rows and columns of names too.
pub fn has_names_above(top: &Row, body: &[Row], height: usize, width: usize) -> bool {
    let names = || top.texts().skip(1);
    let repeats_sides = !is_number(top.cell(0)) && names().zip(body).all(|(name, row)| name == row.cell(0));
    // So does a symmetric matrix without names whose diagonal is empty.
    let has_diagonal = body.iter().zip(1..).any(|(row, column)| !is_gap(row.cell(column)));
    let counts_up =
        [0, 1].into_iter().any(|first| names().zip(first..).all(|(name, count)| name.parse() == Ok(count)));
    let lacks_corner = top.cells.len() + 1 == width && height == width;
    !names().all(is_entry)
        || height == width + 1
        || lacks_corner
        || (repeats_sides && (has_diagonal || counts_up))
}

/// `height` counts the rows of entries.
pub fn has_names_beside(header: Option<&Row>, body: &[Row], height: usize, width: usize) -> bool {
    body.iter().any(|row| !is_entry(row.cell(0)))
        || width == height + 1
        || header.is_some_and(|top| top.cell(0).is_empty())
}
