//! The columns of nodes, edges or any other rows, made fit for a format.

use std::borrow::Cow;

use foldhash::HashSet;

use super::WriteError;
use super::renaming::{Spelling, change_note, changes, distinct, filled};
use crate::formats::wording::{excerpt, listed};
use crate::graph::{Column, Features, Values};

/// From here on, spreadsheets round a whole number.
const LARGEST_WHOLE: f64 = 1e15;

pub enum Cell<'a> {
    Text(Cow<'a, str>),
    Number(f64),
    Feature(f32),
}

/// How a format writes what is not a number.
#[derive(Clone, Copy)]
pub struct TextRules {
    pub spelling: Spelling,
    pub join: fn(&[String]) -> String,
}

pub struct Attributes<'a> {
    /// Of the columns, and then of the features. They are distinct.
    pub names: Vec<String>,
    pub columns: Vec<&'a Values>,
    features: Option<&'a Features>,
    /// By feature, its place in `names`, unless it is a column too.
    feature_places: Vec<Option<usize>>,
    rules: TextRules,
}

impl<'a> Attributes<'a> {
    /// `reserved` holds the names that the format uses itself.
    pub fn new(
        columns: impl IntoIterator<Item = &'a Column>,
        features: Option<&'a Features>,
        reserved: &[&str],
        rules: TextRules,
        notes: &mut Vec<String>,
    ) -> Self {
        let (mut given, columns): (Vec<&str>, Vec<_>) =
            columns.into_iter().map(|column| (&*column.name, &column.values)).unzip();
        let known: HashSet<_> = given.iter().copied().collect();
        let mut place = |name: &'a String| {
            (!known.contains(&**name)).then(|| {
                given.push(name);
                given.len() - 1
            })
        };
        let feature_places = features.iter().flat_map(|features| &features.names).map(&mut place).collect();

        let respell = |name: &str| (rules.spelling.respell)(name).or_else(|| filled(name));
        let names = distinct(&[reserved, &given].concat(), respell).split_off(reserved.len());
        let reason = "the format can't hold such a name, or it is in use";
        notes.extend(change_note("column name", reason, &changes(&given, &names)));
        let attributes = Self { names, columns, features, feature_places, rules };
        notes.extend(attributes.changed_values_note());
        attributes
    }

    fn changed_values_note(&self) -> Option<String> {
        let is_changed = |text: &str| (self.rules.spelling.respell)(text).is_some();
        let has_changes = |values: &Values| match values {
            Values::Text(texts) => texts.iter().any(|text| is_changed(text)),
            Values::Sets(sets) => sets.iter().any(|set| is_changed(&(self.rules.join)(set))),
            Values::Numbers(_) => false,
        };
        let changed = self.names.iter().zip(&self.columns).filter(|(_, values)| has_changes(values));
        let names: Vec<_> = changed.map(|(name, _)| excerpt(name)).collect();
        let reason = self.rules.spelling.reason;
        (!names.is_empty())
            .then(|| format!("Changed values in {}, since {reason}.", listed(names.into_iter(), 10)))
    }

    /// A row's values with their places, in order. Missing values and features of 0 are left out.
    pub fn cells(&self, row: usize) -> impl Iterator<Item = (usize, Cell<'a>)> {
        let text = |text: Cow<'a, str>| {
            (!text.is_empty())
                .then(|| Cell::Text((self.rules.spelling.respell)(&text).map_or(text, Cow::Owned)))
        };
        let columns = self.columns.iter().enumerate().filter_map(move |(place, values)| {
            let cell = match values {
                Values::Text(texts) => text(Cow::Borrowed(&texts[row])),
                Values::Sets(sets) => text(Cow::Owned((self.rules.join)(&sets[row]))),
                Values::Numbers(numbers) => (!numbers[row].is_nan()).then_some(Cell::Number(numbers[row])),
            };
            Some((place, cell?))
        });
        let features =
            self.features.into_iter().flat_map(move |Features { offsets, indices, values, .. }| {
                (offsets[row] as usize..offsets[row + 1] as usize).filter_map(|entry| {
                    Some((self.feature_places[indices[entry] as usize]?, Cell::Feature(values[entry])))
                })
            });
        columns.chain(features)
    }

    pub fn is_feature(&self, place: usize) -> bool {
        place >= self.columns.len()
    }

    /// As GraphML and GEXF both call it.
    pub fn type_name(&self, place: usize) -> &'static str {
        match self.columns.get(place) {
            Some(Values::Numbers(numbers)) if numbers.iter().all(|&x| x.is_nan() || is_whole(x)) => "long",
            Some(Values::Numbers(_)) | None => "double",
            Some(_) => "string",
        }
    }
}

impl Cell<'_> {
    /// `push_text` quotes or escapes as the format needs.
    pub fn push(&self, file: &mut String, push_text: fn(&mut String, &str)) {
        match *self {
            Self::Text(ref text) => push_text(file, text),
            Self::Number(number) => push_number(file, number),
            Self::Feature(value) => file.push_str(without_point(zmij::Buffer::new().format(value))),
        }
    }
}

fn is_whole(number: f64) -> bool {
    number.fract() == 0.0 && number.abs() < LARGEST_WHOLE
}

fn without_point(digits: &str) -> &str {
    digits.strip_suffix(".0").unwrap_or(digits)
}

pub fn push_number(file: &mut String, number: f64) {
    let mut buffer = zmij::Buffer::new();
    file.push_str(match buffer.format(number) {
        // The one spelling that Java, JavaScript and Python all read.
        "inf" => "Infinity",
        "-inf" => "-Infinity",
        digits if is_whole(number) => without_point(digits),
        digits => digits,
    });
}

pub fn check_lengths(columns: &[Column], rows: usize) -> Result<(), WriteError> {
    match columns.iter().find(|column| length(&column.values) != rows) {
        Some(Column { name, values }) => {
            Err(WriteError::ColumnLength { name: name.clone(), values: length(values), rows })
        }
        None => Ok(()),
    }
}

pub fn length(values: &Values) -> usize {
    match values {
        Values::Text(texts) => texts.len(),
        Values::Numbers(numbers) => numbers.len(),
        Values::Sets(sets) => sets.len(),
    }
}
