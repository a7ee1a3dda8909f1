//! Reads weights, with a decimal point or a decimal comma.

use crate::formats::Fault;
use crate::formats::rows::{Separator, is_dictionary};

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

/// The weight in a networkx dictionary such as `{'weight': 3}` or `{'weight': np.float64(3.0)}`.
pub fn in_dictionary(cell: &str) -> Option<&str> {
    let (_, rest) = cell.split_once("'weight':").or_else(|| cell.split_once("\"weight\":"))?;
    let value = rest.split([',', '}']).next()?.trim();
    let wrapped = value.strip_suffix(')').and_then(|call| call.split_once('('));
    Some(wrapped.map_or(value, |(_, argument)| argument).trim_matches('\''))
}

/// Holds a file to one decimal mark.
pub struct WeightReader {
    decimal: Option<char>,
    separator: Separator,
    /// The first weight that the other mark would have read differently, with the value it was given.
    pub assumption: Option<(String, f64)>,
}

impl WeightReader {
    pub fn new<'a>(mut sample: impl Iterator<Item = &'a str>, separator: Separator) -> Self {
        Self { decimal: sample.find_map(shown_mark), separator, assumption: None }
    }

    /// `None` for a networkx edge without a weight, which networkx counts as 1.
    pub fn read(&mut self, cell: &str) -> Result<Option<f64>, Fault> {
        if is_dictionary(cell) {
            let value = |text: &str| checked(text.parse().ok(), text);
            return if cell.ends_with('}') {
                in_dictionary(cell).map(value).transpose()
            } else {
                value(cell).map(Some)
            };
        }
        if cell.is_empty() {
            return Err(Fault::MissingWeight);
        }
        if self.decimal.is_none() && cell.contains(['.', ',']) {
            self.decimal = Some(self.choose_mark(cell)?);
        }
        let value = parse(cell, self.decimal.unwrap_or('.'));
        if value.is_none() && is_number(cell) {
            return Err(Fault::MixedDecimals(cell.into()));
        }
        checked(value, cell).map(Some)
    }

    fn choose_mark(&mut self, cell: &str) -> Result<char, Fault> {
        if let Some(mark) = shown_mark(cell) {
            return Ok(mark);
        }
        let mark = if cell.contains(',') { ',' } else { '.' };
        let value = checked(parse(cell, mark), cell)?;
        // Semicolons come from the spreadsheets that write decimal commas.
        if self.separator == Separator::Semicolon {
            self.assumption = Some((cell.into(), value));
        } else if mark == ',' {
            return Err(Fault::UnclearNumber(cell.into()));
        }
        Ok(mark)
    }
}

fn checked(value: Option<f64>, text: &str) -> Result<f64, Fault> {
    match value.filter(|value| value.is_finite()) {
        None => Err(Fault::NotANumber(text.into())),
        Some(value) if value < 0.0 => Err(Fault::NegativeWeight(text.into())),
        Some(value) => Ok(value),
    }
}
