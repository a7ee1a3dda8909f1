//! Adjacency matrices, with or without names above them and beside them. An empty cell or 0 is no edge.

use foldhash::HashSet;

use super::draft::Draft;
use super::ids::is_missing_value;
use super::numbers::{NumberReader, is_number};
use super::table::{Body, Row, Rows, Sample, Verdict, header, show_columns};
use super::text::excerpt;
use super::{Fault, InForce, ReadError};
use crate::graph::{Node, counted};

fn is_gap(text: &str) -> bool {
    is_missing_value(text) || ["-", "–", "."].contains(&text)
}

fn is_entry(text: &str) -> bool {
    is_gap(text) || is_number(text)
}

/// The rows from the first that is about as wide as the last, which leaves out a title.
fn below_title<'s, 'a>(sample: &'s Sample<'a>) -> &'s [Row<'a>] {
    let rows = &sample.rows;
    let is_title = |row: &&Row| row.filled().count() == 1 && !is_entry(row.cell(0));
    &rows[rows.iter().take_while(is_title).count()..]
}

/// Whether a table is a square of numbers.
pub fn judge(sample: &Sample) -> Verdict {
    let rows = below_title(sample);
    let Some((top, body)) = rows.split_first() else { return Verdict::Edges };
    let all_entries = |rows: &[Row], left| rows.iter().all(|row| row.texts().skip(left).all(is_entry));

    let sides: HashSet<_> = body.iter().map(|row| row.cell(0)).collect();
    let matching = top.filled().filter(|name| sides.contains(name)).collect::<HashSet<_>>().len();
    let same_names = matching >= 2 && 2 * matching > body.len() && sides.len() == body.len();
    if same_names && !is_number(top.cell(0)) && all_entries(body, 1) {
        return Verdict::Sure;
    }

    let verdicts = [(rows, 0), (body, 0), (rows, 1), (body, 1)].map(|(rows, left)| {
        let size = rows.len();
        let fits = |row: &Row| row.cells.len() == left + size || (!sample.is_whole && row.cells.len() > size);
        if size < 3 || !rows.iter().all(fits) || !all_entries(rows, left) {
            return Verdict::Edges;
        }
        // A few weighted edges make a square too.
        let entry = |row: usize, column: usize| rows[row].cell(left + column);
        let is_zero = |text: &str| is_gap(text) || text.parse() == Ok(0.0);
        let pairs = || (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
        let is_typical = (0..size).all(|at| is_zero(entry(at, at)))
            || pairs()
                .all(|(row, column)| is_zero(entry(row, column)) || entry(row, column).parse() == Ok(1.0))
            || (size > 3 && pairs().all(|(row, column)| entry(row, column) == entry(column, row)));
        match size {
            _ if is_typical => Verdict::Sure,
            ..5 => Verdict::Edges,
            5..10 => Verdict::Unclear,
            _ => Verdict::Sure,
        }
    });
    verdicts.into_iter().min().unwrap_or(Verdict::Edges)
}

pub fn read(sample: &Sample, draft: &mut Draft) -> Result<(), ReadError> {
    let rows = below_title(sample);
    let (top, rest) = rows.split_first().ok_or(ReadError::Empty)?;
    header::note_title(&sample.rows[..sample.rows.len() - rows.len()], &mut draft.notes);
    let (mut all, mut row, mut height) = (Rows::new(sample.text, sample.separator), Row::default(), 0);
    while all.read(&mut row).is_some() {
        height += usize::from(row.line >= top.line && !row.is_marked());
    }
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let has_words = rest.iter().any(|row| !is_entry(row.cell(0)));
    let has_corner = !is_number(top.cell(0)) && rest.first().is_some_and(|row| row.cell(0) == top.cell(1));
    // Without names, an empty corner is the diagonal of a symmetric matrix.
    let repeats_above = has_corner
        && top.texts().skip(1).collect::<HashSet<_>>().len() + 1 == width
        && rest
            .iter()
            .enumerate()
            .any(|(at, row)| !is_gap(row.cell(at + 1)) || row.cell(0) != top.cell(at + 1));
    let seems_header = !top.texts().skip(1).all(is_entry)
        || height == width + 1
        || top.cells.len() < width && height == width
        || repeats_above;
    let has_header = draft.options.header.unwrap_or(seems_header);
    draft.report.header = Some(InForce::new(has_header, &draft.options.header, false));
    let (header, height) = (has_header.then_some(top), height - usize::from(has_header));
    let left = usize::from(has_words || width == height + 1 || (has_header && top.cell(0).is_empty()));
    let body: Vec<_> = rows[usize::from(has_header)..].iter().collect();
    show_columns(header, width, &body, draft.report)?;
    draft.report.columns.clear();

    let size = width.saturating_sub(left);
    let above: Vec<_> =
        header.iter().flat_map(|top| top.texts().skip(top.cells.len().saturating_sub(size))).collect();
    let matches = above.iter().zip(&body).filter(|(name, row)| **name == row.cell(0)).count();
    let names: HashSet<_> = above.iter().copied().collect();
    // A name that is spelt differently on the two sides is still one node.
    let is_misspelt =
        height == size && 2 * matches > body.len() && body.iter().any(|row| !names.contains(row.cell(0)));
    let by_position = left == 0 || !has_header || is_misspelt;
    if (by_position && height != size)
        || (has_header && (above.len() != size || names.len() != size || names.contains("")))
    {
        let (rows, columns) = (counted(height, "row"), counted(size, "column"));
        let problem = format!(
            "it has {rows} and {columns}, and needs as many of each or a different name for every one"
        );
        return Err(ReadError::Damaged("adjacency matrix", problem));
    }
    if is_misspelt {
        draft
            .notes
            .push("Some rows are named differently from their columns, so matched them by position.".into());
    }

    let mut columns = Vec::new();
    if has_header || left == 0 {
        for column in 0..size {
            columns.push(
                draft.declare(&above.get(column).map_or_else(|| column.to_string(), |&name| name.into()))?,
            );
        }
    } else {
        let mut all = Rows::new(sample.text, sample.separator);
        while all.read(&mut row).is_some() {
            if row.line >= top.line && !row.is_marked() {
                columns.push(named(&row, draft).map_err(|fault| fault.at(row.line))?);
            }
        }
    }
    let numbers = NumberReader::new(body.iter().flat_map(|row| row.texts().skip(left)), sample.separator);
    let mut matrix = Matrix { columns, left, numbers, seen: HashSet::default(), entries: Vec::new() };
    let mut body = Body::new(sample, header, top.line);
    while body.read(&mut row, draft.report)? {
        if row.is_marked() {
            draft.report.leave_out("Comments", row.line);
        } else {
            matrix.add(&row, by_position, sample, draft).map_err(|fault| fault.at(row.line))?;
        }
    }
    matrix.finish(draft)
}

fn named(row: &Row, draft: &mut Draft) -> Result<Node, Fault> {
    match row.cell(0) {
        "" => Err(Fault::MissingEnd("name")),
        name if draft.graph.find(name).is_some() => Ok(draft.node(name)?),
        name => Ok(draft.declare(name)?),
    }
}

struct Matrix {
    columns: Vec<Node>,
    /// The number of cells before a row's entries.
    left: usize,
    numbers: NumberReader,
    /// The nodes whose rows have been read.
    seen: HashSet<Node>,
    entries: Vec<(Node, Node, f64)>,
}

impl Matrix {
    fn add(&mut self, row: &Row, by_position: bool, sample: &Sample, draft: &mut Draft) -> Result<(), Fault> {
        let expected = self.left + self.columns.len();
        let source =
            if by_position { self.columns.get(self.seen.len()).copied() } else { Some(named(row, draft)?) };
        let Some(source) = source.filter(|_| row.texts().skip(expected).all(str::is_empty)) else {
            return Err(Fault::CellCount {
                found: row.cells.len(),
                expected,
                separator: sample.separator.name(),
            });
        };
        if !self.seen.insert(source) {
            return Err(Fault::Syntax(format!("repeats the row of {}", excerpt(row.cell(0)))));
        }
        for (cell, &target) in row.texts().skip(self.left).zip(&self.columns) {
            if cell != "0" && !is_gap(cell) {
                let weight = if draft.options.uses_weights() {
                    self.numbers.weight(cell)?
                } else {
                    f64::from(self.numbers.number(cell) != Ok(0.0))
                };
                self.entries.extend((weight != 0.0).then_some((source, target, weight)));
            }
        }
        Ok(super::Limit::Edges.check(self.entries.len())?)
    }

    fn finish(self, draft: &mut Draft) -> Result<(), ReadError> {
        let is_weighted = self.entries.iter().any(|entry| entry.2 != 1.0);
        let keys: HashSet<_> =
            self.entries.iter().map(|&(row, column, weight)| (row, column, weight.to_bits())).collect();
        let lopsided =
            keys.iter().filter(|&&(row, column, weight)| !keys.contains(&(column, row, weight))).count();
        let is_triangle = [u32::lt, u32::gt].iter().any(|side| !keys.iter().any(|key| side(&key.0, &key.1)));
        if lopsided > 0 && !is_triangle && draft.options.directed.is_none() {
            draft.notes.push(
                "The matrix isn't symmetric, so it may be meant as directed, from row to column.".into(),
            );
        }
        for (source, target, weight) in self.entries {
            draft.edge([source, target], is_weighted.then_some(weight), None)?;
        }
        Ok(())
    }
}
