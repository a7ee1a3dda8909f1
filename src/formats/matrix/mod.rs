//! Adjacency matrices, with or without names above them and beside them. An empty cell or 0 is no edge.

mod shape;

use foldhash::HashSet;

pub use self::shape::judge;
use super::draft::Draft;
use super::ids::is_total;
use super::numbers::NumberReader;
use super::table::{Body, Row, Rows, Sample, header, show_columns};
use super::wording::excerpt;
use super::{Fault, InForce, Limit, ReadError};
use crate::graph::{Node, counted};

struct Matrix {
    columns: Vec<Node>,
    /// No row may have anything beyond this many cells.
    width: usize,
    /// The number of cells before a row's entries.
    left: usize,
    /// Whether the third row is the node of the third column, whatever they are called.
    by_position: bool,
    numbers: NumberReader,
    /// The nodes whose rows have been read.
    seen: HashSet<Node>,
    entries: Vec<(Node, Node, f64)>,
    /// Whether a number, even 0, stands below the diagonal, and above it.
    is_filled: [bool; 2],
}

pub fn read(sample: &Sample, draft: &mut Draft) -> Result<(), ReadError> {
    let rows = shape::below_title(sample);
    let (top, rest) = rows.split_first().ok_or(ReadError::Empty)?;
    if let Some(column) = shape::misplaced_names(top, rest) {
        let problem = format!("its rows' names are in column {}, and must be in the first", column + 1);
        return Err(ReadError::Damaged("adjacency matrix", problem));
    }
    header::note_title(&sample.rows[..sample.rows.len() - rows.len()], &mut draft.notes);
    let mut sides = first_cells(sample, top.line)?;
    let width = shape::width(top, rest);
    let has_total = sides.pop_if(|last| is_total(last)).is_some();
    let has_header =
        draft.options.header.unwrap_or_else(|| shape::has_names_above(top, rest, sides.len(), width));
    draft.report.header = Some(InForce::new(has_header, &draft.options.header, false));
    let (header, body) = if has_header { (Some(top), rest) } else { (None, rows) };
    sides.drain(..usize::from(has_header).min(sides.len()));
    show_columns(header, width, &body.iter().collect::<Vec<_>>(), draft.report)?;
    draft.report.columns.clear();

    let left = usize::from(shape::has_names_beside(header, body, sides.len(), width));
    let size = width.saturating_sub(left);
    let names: Vec<_> = match header {
        Some(top) => top
            .texts()
            .take(width)
            .skip(top.cells.len().min(width).saturating_sub(size))
            .map(String::from)
            .collect(),
        None if left > 0 => sides.clone(),
        None => (0..size).map(|column| column.to_string()).collect(),
    };
    let different: HashSet<_> = names.iter().filter(|name| !name.is_empty()).collect();
    let matches =
        names.iter().zip(&sides).filter(|(name, side)| name.to_lowercase() == side.to_lowercase()).count();
    let is_misspelt = left > 0
        && sides.len() == size
        && 2 * matches > size
        && sides.iter().any(|side| !different.contains(side));
    let by_position = left == 0 || !has_header || is_misspelt;
    // Rows that are missing below their columns' names mean a file that was cut short.
    let is_one_kind = by_position
        || sides.iter().all(|side| different.contains(side))
        || sides.iter().filter(|side| different.contains(side)).count() == size;
    if is_one_kind && sides.len() != size {
        let problem = format!("it has {} but {}", counted(sides.len(), "row"), counted(size, "column"));
        return Err(ReadError::Damaged("adjacency matrix", problem));
    }
    if different.len() != size {
        return Err(ReadError::Damaged(
            "adjacency matrix",
            "its nodes don't each have a name of their own".into(),
        ));
    }
    draft.notes.extend(
        is_misspelt.then(|| {
            "Some rows are named differently from their columns, so matched them by position.".into()
        }),
    );

    let extras =
        top.filled().count().saturating_sub(top.texts().take(width).filter(|name| !name.is_empty()).count());
    draft
        .notes
        .extend((extras > 0).then(|| format!("Left out {} of sums or remarks.", counted(extras, "column"))));
    let columns = names.iter().map(|name| draft.declare(name)).collect::<Result<_, _>>()?;
    let numbers =
        NumberReader::new(body.iter().flat_map(|row| row.texts().skip(left).take(size)), sample.notation());
    let mut matrix = Matrix {
        columns,
        width: width.max(top.cells.len()),
        left,
        by_position,
        numbers,
        seen: HashSet::default(),
        entries: Vec::new(),
        is_filled: [false; 2],
    };
    let (mut body, mut row) = (Body::new(sample, header, top.line), Row::default());
    while body.read(&mut row, draft.report)? {
        if row.is_marked() {
            draft.report.leave_out("Comments", row.line);
        } else if has_total && matrix.seen.len() == sides.len() {
            draft.leave_out_total(row.line);
        } else {
            matrix.add(&row, sample, draft).map_err(|fault| fault.at(row.line))?;
        }
    }
    Ok(matrix.finish(is_one_kind, draft)?)
}

/// Of every row from this line on.
fn first_cells(sample: &Sample, line: usize) -> Result<Vec<String>, ReadError> {
    let (mut rows, mut row, mut cells) =
        (Rows::new(sample.text, sample.separator), Row::default(), Vec::new());
    while rows.read(&mut row).is_some() {
        cells.extend((row.line >= line && !row.is_marked()).then(|| row.cell(0).into()));
        Limit::Nodes.check(cells.len())?;
    }
    Ok(cells)
}

/// Each entry is a row, a column and a value other than 0.
pub fn is_symmetric(entries: &[(Node, Node, f64)]) -> bool {
    let keys: HashSet<_> =
        entries.iter().map(|&(row, column, value)| (row, column, value.to_bits())).collect();
    keys.iter().all(|&(row, column, value)| keys.contains(&(column, row, value)))
}

impl Matrix {
    fn add(&mut self, row: &Row, sample: &Sample, draft: &mut Draft) -> Result<(), Fault> {
        let expected = self.left + self.columns.len();
        // A triangle's rows stop at the diagonal.
        let is_short = row.cells.len() < expected.min(self.left + self.seen.len());
        if is_short || row.overflows(self.width) {
            return Err(row.miscount(expected, sample.separator));
        }
        let source = match row.cell(0) {
            _ if self.by_position => self.columns[self.seen.len()],
            "" => return Err(Fault::MissingEnd("name")),
            name => draft.graph.find(name).map_or_else(|| draft.declare(name), Ok)?,
        };
        if !self.seen.insert(source) {
            return Err(Fault::Syntax(format!("repeats the row of {}", excerpt(row.cell(0)))));
        }
        for (cell, &target) in row.texts().skip(self.left).zip(&self.columns) {
            if shape::is_gap(cell) {
                continue;
            }
            self.is_filled[usize::from(source < target)] |= source != target;
            let weight = match cell {
                "0" => continue,
                _ if draft.options.uses_weights() => self.numbers.weight(cell)?,
                _ => f64::from(self.numbers.number(cell) != Ok(0.0)),
            };
            self.entries.extend((weight != 0.0).then_some((source, target, weight)));
        }
        Ok(Limit::Edges.check(self.entries.len())?)
    }

    fn finish(self, is_one_kind: bool, draft: &mut Draft) -> Result<(), Limit> {
        // A half that is left blank mirrors the other, but a half of zeros says that its edges are absent.
        draft.is_asymmetric = is_one_kind && self.is_filled == [true; 2] && !is_symmetric(&self.entries);
        let is_weighted = self.entries.iter().any(|entry| entry.2 != 1.0);
        for (source, target, weight) in self.entries {
            draft.edge([source, target], is_weighted.then_some(weight), None)?;
        }
        Ok(())
    }
}
