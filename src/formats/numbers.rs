//! Reads numbers, with a decimal point or a decimal comma.

use super::{Fault, Separator};

/// Marks that can only group thousands.
const GROUPING: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '’'];

pub fn is_number(text: &str) -> bool {
    parse(text, '.').or_else(|| parse(text, ',')).is_some_and(f64::is_finite)
}

/// The value under one decimal mark. The other mark may only stand between groups of three digits.
fn parse(text: &str, decimal: char) -> Option<f64> {
    if (decimal == '.' || !text.contains('.'))
        && let Ok(value) = text.parse()
    {
        return Some(value);
    }
    if !text.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '-' | '+' | ',')) {
        return None;
    }
    let (whole, fraction) = text.split_once(decimal).unwrap_or((text, ""));
    let is_grouping = |c| matches!(c, '.' | ',') || GROUPING.contains(&c);
    if let Some((first, others)) = whole.split_once(is_grouping) {
        let first = first.trim_start_matches(['-', '+']);
        let is_group = |group: &str| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit());
        if !(1..=3).contains(&first.len())
            || first.starts_with('0')
            || !others.split(is_grouping).all(is_group)
        {
            return None;
        }
    }
    let point = if fraction.is_empty() { "" } else { "." };
    [&whole.replace(is_grouping, ""), point, fraction].concat().parse().ok()
}

/// The decimal mark that a number shows beyond doubt. `1,234` and `12` show none.
fn shown_mark(text: &str) -> Option<char> {
    match (parse(text, '.'), parse(text, ',')) {
        (Some(_), None) => Some('.'),
        (None, Some(_)) => Some(','),
        _ => None,
    }
}

/// How a table writes numbers, for a column whose own cells don't show it.
#[derive(Clone, Copy, PartialEq)]
pub struct Notation {
    separator: Separator,
    decimal: Option<char>,
}

impl Notation {
    pub fn of<'a>(cells: impl Iterator<Item = &'a str>, separator: Separator) -> Self {
        let mut marks = cells.filter(|cell| cell.contains(['.', ','])).take(1000).filter_map(shown_mark);
        let decimal = marks.next().filter(|&first| marks.all(|mark| mark == first));
        // Away from semicolons, `4,7` may well be a list.
        Self { separator, decimal: decimal.filter(|&mark| mark == '.' || separator == Separator::Semicolon) }
    }
}

/// Holds a column to one decimal mark.
pub struct NumberReader {
    decimal: Option<char>,
    separator: Separator,
    /// The first number that the other mark would have read differently, with the value it was given.
    pub assumption: Option<(String, f64)>,
}

impl NumberReader {
    pub fn new<'a>(
        mut sample: impl Iterator<Item = &'a str>,
        Notation { separator, decimal }: Notation,
    ) -> Self {
        Self { decimal: sample.find_map(shown_mark).or(decimal), separator, assumption: None }
    }

    pub fn weight(&mut self, cell: &str) -> Result<f64, Fault> {
        match cell {
            "" => Err(Fault::MissingWeight),
            _ => self.number(cell).and_then(|value| as_weight(Some(value), cell)),
        }
    }

    pub fn number(&mut self, cell: &str) -> Result<f64, Fault> {
        if self.decimal.is_none() && cell.contains(['.', ',']) {
            self.decimal = Some(self.choose_mark(cell)?);
        }
        let value = parse(cell, self.decimal.unwrap_or('.'));
        if value.is_none() && is_number(cell) {
            return Err(Fault::MixedDecimals(cell.into()));
        }
        finite(value, cell)
    }

    fn choose_mark(&mut self, cell: &str) -> Result<char, Fault> {
        if let Some(mark) = shown_mark(cell) {
            return Ok(mark);
        }
        let mark = if cell.contains(',') { ',' } else { '.' };
        let value = finite(parse(cell, mark), cell)?;
        // Semicolons come from the spreadsheets that write decimal commas.
        if self.separator == Separator::Semicolon {
            self.assumption = Some((cell.into(), value));
        } else if mark == ',' {
            return Err(Fault::UnclearNumber(cell.into()));
        }
        Ok(mark)
    }
}

fn finite(value: Option<f64>, text: &str) -> Result<f64, Fault> {
    value.filter(|value| value.is_finite()).ok_or_else(|| Fault::NotANumber(text.into()))
}

pub fn as_weight(value: Option<f64>, text: &str) -> Result<f64, Fault> {
    let value = finite(value, text)?;
    if value < 0.0 { Err(Fault::NegativeWeight(text.into())) } else { Ok(value) }
}
