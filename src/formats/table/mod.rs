//! What all plain tables share: rows of cells, a separator, a header, and names for the columns.

pub mod comments;
pub mod header;
mod lists;
mod lookalikes;
pub mod names;
mod rows;
mod sample;

use foldhash::HashSet;

pub use self::lists::Verdict;
pub use self::lookalikes::{column, most, recognise};
pub use self::rows::{Row, Rows, Separator, is_dictionary};
pub use self::sample::{Sample, usual_width};
use super::report::ImportPreview;
use super::{ImportReport, Limit, ReadError, RowFate};

/// The rows below a table's title and header. It counts those that it passes over.
pub struct Body<'a> {
    rows: Rows<'a>,
    first_line: usize,
    header_line: Option<usize>,
}

impl<'a> Body<'a> {
    pub fn new(sample: &Sample<'a>, header: Option<&Row>, first_line: usize) -> Self {
        let header_line = header.map(|header| header.line);
        let first_line = first_line.max(1 + header_line.unwrap_or(sample.declaration_line));
        Self { rows: Rows::new(sample.text, sample.separator), first_line, header_line }
    }

    /// Fills `row` with the next one, if there is one.
    pub fn read(&mut self, row: &mut Row<'a>, report: &mut ImportReport) -> Result<bool, ReadError> {
        while let Some(result) = self.rows.read(row) {
            if row.line >= self.first_line {
                return result.map(|()| true);
            }
            let reason = if row.is_marked() { "Comments" } else { "Title" };
            report.leave_out(if self.header_line == Some(row.line) { "Header" } else { reason }, row.line);
        }
        report.count(RowFate::LeftOut, "Empty rows", self.rows.blanks, self.rows.first_blank);
        Ok(false)
    }
}

/// Names each column uniquely, and shows the first rows under those names.
pub fn show_columns(
    header: Option<&Row>,
    width: usize,
    rows: &[&Row],
    report: &mut ImportReport,
) -> Result<(), Limit> {
    Limit::Columns.check(width)?;
    let mut taken = HashSet::default();
    let name = |column: usize| match header.map_or("", |header| header.cell(column)) {
        "" => format!("column {}", column + 1),
        name if taken.insert(name) => name.into(),
        name => format!("{name} (column {})", column + 1),
    };
    report.columns = (0..width).map(name).collect();
    report.preview =
        ImportPreview::new(report.columns.iter().map(|name| &**name), rows.iter().map(|row| row.texts()));
    Ok(())
}

/// By its name, in any case, or as "column 2".
pub fn find_column(columns: &[String], wanted: &str) -> Result<usize, ReadError> {
    let in_any_case = || columns.iter().position(|name| name.to_lowercase() == wanted.to_lowercase());
    let by_number = || wanted.strip_prefix("column ")?.parse::<usize>().ok()?.checked_sub(1);
    let found = columns.iter().position(|name| name == wanted).or_else(in_any_case).or_else(by_number);
    found
        .filter(|&column| column < columns.len())
        .ok_or_else(|| ReadError::missing("column", wanted, columns))
}
