//! Works out which attributes are names, classes and a split.

use std::ops::Range;

use foldhash::HashSet;

use super::labels::split_part;
use crate::formats::draft::{Field, Kind};
use crate::formats::numbers::is_number;
use crate::formats::table::names::{is_among, plain};
use crate::formats::table::{chosen_column, find_column};
use crate::formats::{ReadError, ReadOptions};

// In each list, earlier names win.
const NAMES: &str = "name label displayname fullname nodename title sharedname 名称";
const CLASSES: &str = "label labels class classes classlabel category categories target community group groups \
     club faction cluster modularityclass gt type 类别";
/// These hold classes only if their values repeat.
const MAYBE_CLASSES: &str = "value y kind partition block subject party department";
const STYLES: &str = "color colour fill fillcolor fontcolor fontname outline shape style selected type font";
const MEASURES: &str = "degree indegree outdegree eigenvector betweenness closeness pagerank hub authority";
/// An attribute with any other name and more values than this is unlikely to be meant as classes.
const MOST_CLASSES: usize = 30;

/// Each is a position among the fields.
#[derive(Default)]
pub struct Roles {
    pub names: Option<usize>,
    pub labels: Option<usize>,
    pub split: Option<usize>,
    /// In increasing order.
    pub features: Vec<usize>,
    /// What the page added to a graph that it exported. They are kept, but have no role unless given one.
    computed: Range<usize>,
}

impl Roles {
    /// Those that the options name.
    pub fn chosen(fields: &[Field], options: &ReadOptions) -> Result<Self, ReadError> {
        let known: Vec<_> = fields.iter().map(|field| field.name.to_owned()).collect();
        let chosen = |option| chosen_column(&known, option);
        let mut features = options
            .features
            .iter()
            .flatten()
            .map(|name| find_column(&known, name))
            .collect::<Result<Vec<_>, _>>()?;
        features.sort_unstable();
        features.dedup();
        Ok(Self {
            names: chosen(&options.names)?,
            labels: chosen(&options.labels)?,
            split: chosen(&options.split)?,
            features,
            computed: computed_columns(fields).unwrap_or_default(),
        })
    }

    /// Works out what the options leave open, apart from features.
    pub fn of(fields: &[Field], options: &ReadOptions) -> Result<Self, ReadError> {
        let mut roles = Self::chosen(fields, options)?;
        let plain: Vec<_> = fields.iter().map(|field| plain(field.name)).collect();
        let named = |roles: &Self, words: &str, test: &dyn Fn(&Field) -> bool| {
            let fits =
                |word, column: usize| plain[column] == word && roles.is_free(column) && test(&fields[column]);
            words.split_whitespace().find_map(|word| (0..fields.len()).find(|&column| fits(word, column)))
        };
        let any = |roles: &Self, test: &dyn Fn(usize) -> bool| {
            (0..fields.len()).find(|&column| roles.is_free(column) && test(column))
        };
        if options.split.is_none() {
            roles.split = any(&roles, &|column| is_split(&fields[column]));
        }
        if options.names.is_none() {
            roles.names = named(&roles, NAMES, &is_names);
        }
        if options.labels.is_none() {
            let has_x = plain.iter().any(|name| name == "x");
            let is_place = |field: &Field| has_x && field.name.eq_ignore_ascii_case("y");
            roles.labels = named(&roles, CLASSES, &|field| could_be_classes(field, fields.len() == 1))
                .or_else(|| {
                    named(&roles, MAYBE_CLASSES, &|field| {
                        is_discrete(field) && is_few(field) && !is_place(field)
                    })
                })
                .or_else(|| any(&roles, &|column| is_few_words(&fields[column])));
        }
        Ok(roles)
    }

    pub fn is_free(&self, column: usize) -> bool {
        ![self.names, self.labels, self.split].contains(&Some(column))
            && self.features.binary_search(&column).is_err()
            && !self.computed.contains(&column)
    }
}

/// The measures, and then the groups.
fn computed_columns(fields: &[Field]) -> Option<Range<usize>> {
    let names: Vec<_> = fields.iter().map(|field| plain(field.name)).collect();
    let groups = names.windows(2).rposition(|pair| pair == ["community", "component"])?;
    let mut seen = HashSet::default();
    let measures = names[..groups]
        .iter()
        .rev()
        .take_while(|&name| is_among(name, MEASURES) && seen.insert(name))
        .count();
    let has_strong = names.get(groups + 2).is_some_and(|name| name == "strongcomponent");
    (measures > 0).then_some(groups - measures..groups + 2 + usize::from(has_strong))
}

pub fn heads_classes(name: &str) -> bool {
    is_among(&plain(name), CLASSES)
}

/// The numbers of different values, and of values.
fn spread(field: &Field) -> (usize, usize) {
    (field.filled().collect::<HashSet<_>>().len(), field.filled().count())
}

/// A "label" is a name in Gephi and a class in machine learning. Names hardly repeat.
pub fn is_names(field: &Field) -> bool {
    let (different, filled) = spread(field);
    field.kind != Kind::List
        && (5 * different > 4 * filled || (plain(field.name) != "label" && 2 * different > filled))
}

fn is_few(field: &Field) -> bool {
    let (different, filled) = spread(field);
    (2..=MOST_CLASSES).contains(&different) && 3 * different <= 2 * filled
}

fn could_be_classes(field: &Field, is_alone: bool) -> bool {
    let (different, filled) = spread(field);
    let varies = different > 1 || is_alone || field.kind == Kind::List || plain(field.name) == "class";
    is_discrete(field) && varies && (filled <= MOST_CLASSES || !is_names(field))
}

/// Colours, shapes and flags don't say what a node is.
fn is_few_words(field: &Field) -> bool {
    let is_word =
        |cell: &str| !is_number(cell) && !cell.starts_with(['#', '{']) && cell.parse::<bool>().is_err();
    let is_style = is_among(&plain(field.name), STYLES) || field.name.starts_with("graphics.");
    !is_style && field.filled().all(is_word) && is_few(field)
}

pub fn is_discrete(field: &Field) -> bool {
    !field.filled().any(|cell| cell.parse().is_ok_and(|value: f64| value.fract() != 0.0))
}

pub fn is_split(field: &Field) -> bool {
    let (parts, filled) =
        (field.filled().filter(|cell| split_part(cell).is_some()).count(), || field.filled().count());
    parts > 0 && (parts == filled() || plain(field.name) == "split")
}
