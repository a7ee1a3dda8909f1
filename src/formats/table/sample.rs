//! The first rows of a file, from which its separator and its columns are worked out.

use super::{Row, Rows, Separator, is_dictionary, names};
use crate::formats::numbers::{Notation, is_number};
use crate::formats::report::{FormatChoice, ImportPreview};
use crate::formats::{Format, ImportReport, InForce, ReadError, ReadOptions};

const SAMPLE_ROWS: usize = 1000;
const SAMPLE_CELLS: usize = 500_000;

pub struct Sample<'a> {
    /// The whole file.
    pub text: &'a str,
    /// Whether the rows reach to its end.
    pub is_whole: bool,
    pub separator: Separator,
    pub rows: Vec<Row<'a>>,
    /// The rows that start with `#` or `%`, which are not in `rows`.
    pub marked: Vec<Row<'a>>,
    pub first_error: Option<ReadError>,
    /// Where Excel's `sep=;` stands, or 0.
    pub declaration_line: usize,
}

impl<'a> Sample<'a> {
    /// Splits by the separator that suits the text best.
    pub fn of(text: &'a str, chosen: Option<Separator>) -> Self {
        if let Some(separator) = declared_separator(text) {
            let mut sample = Self::split(text, chosen.unwrap_or(separator));
            sample.rows.retain(|row| row.line > 1);
            return Self { declaration_line: 1, ..sample };
        }
        if let Some(separator) = chosen {
            return Self::split(text, separator);
        }
        let spaces = Self::split(text, Separator::Spaces);
        let mut marks: Vec<_> = Separator::MARKS
            .into_iter()
            .map(|separator| Self::split(text, separator))
            .filter(|sample| sample.has_named_ends() || sample.beats(&spaces))
            .collect();
        marks.sort_by_cached_key(|sample| {
            let edge_like = sample.split_rows().filter(|row| is_edge_like(row)).count();
            std::cmp::Reverse((sample.has_named_ends(), sample.split_rows().count(), edge_like))
        });
        marks.into_iter().next().unwrap_or(spaces)
    }

    /// Fills in what a user needs to have the table read another way.
    pub fn describe(&self, options: &ReadOptions, report: &mut ImportReport, notes: &mut Vec<String>) {
        let formats = [Format::EdgeList, Format::AdjacencyList, Format::Matrix, Format::Sif];
        report.formats =
            formats.map(|format| FormatChoice { format, description: format.to_string() }).into();
        report.preview = ImportPreview::new([], self.rows.iter().map(Row::texts));
        if report.sheet.is_some() && self.separator == Separator::Tab {
            return;
        }
        report.separator = Some(InForce::new(self.separator, &options.separator, self.declaration_line > 0));
        let holds_mark =
            |row: &Row| row.cells.iter().take(2).any(|c| !c.quoted && c.text.contains([',', ';', '|']));
        if options.separator.is_none() && self.split_rows().any(holds_mark) {
            notes.push(format!("Split the lines at {} only.", self.separator.name()));
        }
    }

    fn split(text: &'a str, separator: Separator) -> Self {
        let mut sample = Self {
            text,
            is_whole: false,
            separator,
            rows: Vec::new(),
            marked: Vec::new(),
            first_error: None,
            declaration_line: 0,
        };
        let (mut rows, mut row, mut taken) = (Rows::new(text, separator), Row::default(), 0);
        let mut cells = 0;
        while taken < SAMPLE_ROWS
            && cells < SAMPLE_CELLS
            && let Some(result) = rows.read(&mut row)
        {
            match result {
                Err(error) => drop(sample.first_error.get_or_insert(error)),
                Ok(()) if !row.is_marked() => sample.rows.push(row.clone()),
                Ok(()) if sample.marked.len() < SAMPLE_ROWS => sample.marked.push(row.clone()),
                Ok(()) => {}
            }
            // Any number of comments and lone nodes may stand before the first edge.
            let is_lone = !row.text.contains([' ', '\t', ',', ';', '|', '"']);
            if is_lone && sample.rows.len() > SAMPLE_ROWS {
                sample.rows.pop_if(|last| last.line == row.line);
            }
            if !is_lone && (!row.is_marked() || starts_with_tag(&row)) {
                taken += 1;
                cells += row.cells.len();
            }
        }
        sample.is_whole = taken < SAMPLE_ROWS && cells < SAMPLE_CELLS;
        sample
    }

    pub fn notation(&self) -> Notation {
        Notation::of(self.rows.iter().flat_map(Row::texts), self.separator)
    }

    pub fn repeats_first_cell(&self) -> bool {
        self.rows.iter().map(|row| row.cell(0)).collect::<foldhash::HashSet<_>>().len() < self.rows.len()
    }

    /// The rows of several cells, with those that may start with a hashtag.
    fn split_rows(&self) -> impl Iterator<Item = &Row<'a>> {
        let tagged = self.marked.iter().filter(|row| starts_with_tag(row));
        self.rows.iter().chain(tagged).filter(|row| row.cells.len() > 1)
    }

    pub fn has_named_ends(&self) -> bool {
        self.rows.iter().take(super::header::TITLE_ROWS).any(|row| names::ends(row).is_some())
    }

    /// Ids often hold spaces, so a mark wins if it is common and spaces don't account for it.
    fn beats(&self, spaces: &Self) -> bool {
        let split = self.split_rows().count();
        if split == 0 || 2 * split < spaces.split_rows().count() {
            return false;
        }
        if self.separator == Separator::Tab {
            let spaced = self.rows.iter().any(|row| row.texts().take(2).any(|text| text.contains(' ')));
            let all_numbers = spaces.rows.iter().all(|row| row.texts().all(is_number));
            return 2 * split > spaces.split_rows().count() && !(spaced && all_numbers);
        }
        let mark = self.separator.char();
        let accounts_for_mark = |row: &&Row| {
            let mut cells = row.cells.iter().enumerate();
            let only_in_values = cells.all(|(column, cell)| {
                let is_value = column >= 2 && (is_number(&cell.text) || is_dictionary(&cell.text));
                cell.quoted || is_value || !cell.text.contains(mark)
            });
            row.text.contains(mark) && only_in_values
        };
        spaces.split_rows().filter(accounts_for_mark).count() < split
    }
}

/// Whether a marked row may start with an id such as `#rust`.
pub fn starts_with_tag(row: &Row) -> bool {
    let mut first = row.cell(0).chars().skip(1);
    first.next().is_some_and(char::is_alphanumeric) && !first.any(char::is_whitespace)
}

fn declared_separator(text: &str) -> Option<Separator> {
    let line = text.split(['\n', '\r']).next()?.trim_matches('"');
    let (key, mark) = line.split_once('=')?;
    let mut separators = Separator::MARKS.into_iter().chain([Separator::Spaces]);
    separators.find(|separator| key.eq_ignore_ascii_case("sep") && mark.starts_with(separator.char()))
}

/// Two clean ids, and then a weight or nothing.
fn is_edge_like(row: &Row) -> bool {
    let is_clean = |id: &str| id.trim_matches([',', ';', '|']) == id;
    row.texts().take(2).all(is_clean) && (row.cell(2).is_empty() || is_number(row.cell(2)))
}
