//! What all plain tables share: rows of cells, a separator, a header, and names for the columns.

mod columns;
pub mod comments;
pub mod header;
mod lists;
mod lookalikes;
pub mod names;
mod rows;
mod sample;
mod separator;

pub use self::columns::{chosen_column, column, find_column, show_columns, usual_width};
pub use self::lookalikes::{Verdict, recognise};
pub use self::rows::{Row, Rows, is_dictionary, most};
pub use self::sample::Sample;
pub use self::separator::Separator;
use super::{ImportReport, ReadError, RowFate};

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
