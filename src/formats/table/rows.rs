//! Splits text into rows of cells.
//!
//! The csv crate would accept an unclosed quote in silence, and knows neither runs of spaces nor
//! padding before a quote.

use std::borrow::Cow;

use super::Separator;
use crate::formats::text::line_breaks;
use crate::formats::{Fault, Limit, ReadError};

#[derive(Clone, Debug)]
pub struct Cell<'a> {
    pub text: Cow<'a, str>,
    pub quoted: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Row<'a> {
    /// Where the row starts, counted from 1.
    pub line: usize,
    /// The row as it is written.
    pub text: &'a str,
    pub cells: Vec<Cell<'a>>,
}

impl Row<'_> {
    /// Empty beyond the last cell.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    pub fn texts(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| &*cell.text)
    }

    pub fn filled(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.texts().filter(|text| !text.is_empty())
    }

    /// Whether it starts as a comment does.
    pub fn is_marked(&self) -> bool {
        self.text.starts_with(['#', '%'])
    }

    /// Whether it has anything beyond this many cells.
    pub fn overflows(&self, width: usize) -> bool {
        self.texts().skip(width).any(|text| !text.is_empty())
    }

    /// The fault of a row that should have had this many cells.
    pub fn miscount(&self, expected: usize, separator: Separator) -> Fault {
        Fault::CellCount { found: self.cells.len(), expected, separator: separator.name() }
    }
}

pub fn most(rows: &[&Row], test: impl Fn(&Row) -> bool) -> bool {
    2 * rows.iter().filter(|row| test(row)).count() > rows.len()
}

/// Whether this starts the attribute dictionary that networkx writes after an edge.
pub fn is_dictionary(text: &str) -> bool {
    ["{}", "{'", "{\""].iter().any(|start| text.starts_with(start))
}

pub struct Rows<'a> {
    rest: &'a str,
    line: usize,
    separator: Separator,
    /// The rows without content that were passed over.
    pub blanks: usize,
    pub first_blank: Option<usize>,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: Separator) -> Self {
        Self { rest: text, line: 1, separator, blanks: 0, first_blank: None }
    }

    /// Fills `row` with the next row that isn't blank. After an error, goes on from the next line.
    pub fn read(&mut self, row: &mut Row<'a>) -> Option<Result<(), ReadError>> {
        while !self.rest.is_empty() {
            let start = self.rest;
            let line = first_line(start);
            (row.line, row.text) = (self.line, trim(line));
            row.cells.clear();
            // A quote in a comment must not reach into the lines below.
            let scope = if row.is_marked() { line } else { start };
            let unread = self.split(scope, &mut row.cells);
            let length = unread.map_or(line.len(), |unread| scope.len() - unread.len());
            if length > line.len() {
                row.text = trim(&start[..length]);
                self.line += line_breaks(&start[..length]);
            }
            self.line += 1;
            let rest = &start[length..];
            self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();

            if row.cells.len() > Limit::Nodes.most() {
                return Some(Err(Limit::Columns.into()));
            }
            if unread.is_none() && !row.is_marked() {
                return Some(Err(Fault::UnclosedQuote.at(row.line)));
            }
            if !self.is_decoration(row.text) && (row.is_marked() || row.filled().next().is_some()) {
                return Some(Ok(()));
            }
            self.blanks += 1;
            self.first_blank.get_or_insert(row.line);
        }
        None
    }

    /// A code fence, or the rule that Markdown or a database's shell draws below a header.
    fn is_decoration(&self, line: &str) -> bool {
        let is_drawn = line.bytes().all(|byte| b"|-: ".contains(&byte) || self.separator.matches(byte));
        let is_short_rule = || self.separator == Separator::Pipe && line.contains('|') && line.contains('-');
        line.starts_with("```") || (is_drawn && (line.contains("--") || is_short_rule()))
    }

    /// Takes one row's cells, and gives the text from its line break on. `None` if a quote is unclosed.
    fn split(&self, mut rest: &'a str, cells: &mut Vec<Cell<'a>>) -> Option<&'a str> {
        let spaces = self.separator == Separator::Spaces;
        loop {
            rest = self.skip_padding(rest);
            if spaces && (at_line_end(rest) || (cells.len() >= 2 && rest.starts_with("# "))) {
                return Some(&rest[first_line(rest).len()..]);
            }
            let (cell, after) = if rest.starts_with('"') {
                self.quoted_cell(rest)?
            } else if cells.len() >= 2 && is_dictionary(rest) {
                bare_cell(rest, first_line(rest).len())
            } else {
                bare_cell(rest, self.cell_length(rest))
            };
            cells.push(cell);
            if at_line_end(after) || cells.len() > Limit::Nodes.most() {
                return Some(&after[first_line(after).len()..]);
            }
            rest = &after[1..];
        }
    }

    fn quoted_cell(&self, text: &'a str) -> Option<(Cell<'a>, &'a str)> {
        let mut close = 1 + text[1..].find('"')?;
        while text[close + 1..].starts_with('"') {
            close += 2 + text[close + 2..].find('"')?;
        }
        let (inside, after) = (&text[1..close], &text[close + 1..]);
        let tail = self.cell_length(after);
        if trim(&after[..tail]).is_empty() {
            let text = if inside.contains('"') { inside.replace("\"\"", "\"").into() } else { inside.into() };
            return Some((Cell { text, quoted: true }, &after[tail..]));
        }
        // The quotes are part of the text, as in: "Weird Al" Yankovic
        let length = self.cell_length(text);
        let balanced = length > close && text[..length].matches('"').count().is_multiple_of(2);
        balanced.then(|| bare_cell(text, length))
    }

    fn cell_length(&self, text: &str) -> usize {
        let ends_cell = |byte| matches!(byte, b'\n' | b'\r') || self.separator.matches(byte);
        text.bytes().position(ends_cell).unwrap_or(text.len())
    }

    fn skip_padding(&self, text: &'a str) -> &'a str {
        let is_padding = |byte: &u8| *byte == b' ' || (*byte == b'\t' && self.separator != Separator::Tab);
        &text[text.bytes().take_while(is_padding).count()..]
    }
}

fn bare_cell(text: &str, length: usize) -> (Cell<'_>, &str) {
    (Cell { text: trim(&text[..length]).into(), quoted: false }, &text[length..])
}

fn first_line(text: &str) -> &str {
    &text[..text.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len())]
}

fn at_line_end(text: &str) -> bool {
    matches!(text.bytes().next(), None | Some(b'\n' | b'\r'))
}

/// Joined files have byte-order marks in their middle, and DOS files end in Ctrl-Z.
fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\x1a'))
}
