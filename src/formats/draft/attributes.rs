//! The attributes of nodes or of edges, kept as text until it is known what each column holds.

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use crate::formats::Limit;
use crate::formats::ids::is_missing_value;
use crate::formats::numbers::{Notation, NumberReader};
use crate::graph::Values;

/// Stands between the items of a [`Kind::List`]. No text file may hold it.
pub const ITEM_MARK: &str = "\x01";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Text,
    List,
    /// Numbers as programs write them, or else text.
    Plain,
    /// Numbers as a spreadsheet writes them, or else text.
    Cell(Notation),
}

/// A node, or an edge by its place in the file.
#[derive(Clone, Copy)]
pub enum Owner {
    Node(u32),
    Edge(u32),
}

impl Owner {
    pub fn row(self) -> u32 {
        let (Self::Node(row) | Self::Edge(row)) = self;
        row
    }

    /// 0 for a node and 1 for an edge.
    pub fn side(self) -> usize {
        usize::from(matches!(self, Self::Edge(_)))
    }
}

/// Compact, since a file may give any attribute to a few rows only.
struct Entries {
    kind: Kind,
    default: String,
    text: String,
    /// Each value's row, and where it ends in `text`.
    ends: Vec<(u32, u32)>,
}

#[derive(Default)]
pub struct Attributes {
    columns: IndexMap<String, Entries, RandomState>,
    values: usize,
    bytes: usize,
}

/// An attribute with a cell for each row.
pub struct Field<'a> {
    pub name: &'a str,
    pub kind: Kind,
    pub cells: Vec<&'a str>,
}

impl Attributes {
    /// The column of this name. One that is given values of several kinds holds text.
    pub fn column(&mut self, name: &str, kind: Kind) -> Result<usize, Limit> {
        if let Some((column, _, entries)) = self.columns.get_full_mut(name) {
            if entries.kind != kind && entries.kind != Kind::List {
                entries.kind = if kind == Kind::List { kind } else { Kind::Text };
            }
            return Ok(column);
        }
        Limit::Columns.check(self.columns.len() + 1)?;
        let entries = Entries { kind, default: String::new(), text: String::new(), ends: Vec::new() };
        Ok(self.columns.insert_full(name.into(), entries).0)
    }

    pub fn has(&self, name: &str) -> bool {
        self.columns.contains_key(name)
    }

    pub fn set_default(&mut self, column: usize, value: &str) {
        self.columns[column].default = value.into();
    }

    /// A row's last value counts.
    pub fn set(&mut self, column: usize, row: u32, value: &str) -> Result<(), Limit> {
        (self.values, self.bytes) = (self.values + 1, self.bytes + value.len());
        Limit::Values.check(self.values).and(Limit::Bytes.check(self.bytes))?;
        let entries = &mut self.columns[column];
        entries.text.push_str(value);
        entries.ends.push((row, entries.text.len() as u32));
        Ok(())
    }

    pub fn put(&mut self, name: &str, kind: Kind, row: u32, value: &str) -> Result<(), Limit> {
        let column = self.column(name, kind)?;
        self.set(column, row, value)
    }

    /// Leaves out the columns that have no values.
    pub fn fields(&self, rows: usize) -> Result<Vec<Field<'_>>, Limit> {
        let used =
            || self.columns.iter().filter(|(_, entries)| entries.text.len() + entries.default.len() > 0);
        Limit::Values.check(used().count().saturating_mul(rows))?;
        Limit::Bytes
            .check(used().map(|(_, entries)| entries.default.len()).sum::<usize>().saturating_mul(rows))?;
        let fields = used().map(|(name, entries)| {
            let (mut cells, mut start) = (vec![&*entries.default; rows], 0);
            for &(row, end) in &entries.ends {
                cells[row as usize] = &entries.text[start..end as usize];
                start = end as usize;
            }
            Field { name, kind: entries.kind, cells }
        });
        Ok(fields.collect())
    }
}

impl<'a> Field<'a> {
    /// The cells that have a value.
    pub fn filled(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells.iter().copied().filter(|cell| !is_missing_value(cell))
    }

    /// Reads one of its cells as a finite number.
    pub fn parser(&self) -> impl FnMut(&str) -> Option<f64> + use<> {
        let mut local = match self.kind {
            Kind::Cell(notation) => Some(NumberReader::new(self.filled().take(1000), notation)),
            _ => None,
        };
        move |cell| match &mut local {
            Some(reader) => reader.number(cell).ok(),
            None => cell.trim().parse().ok().filter(|value: &f64| value.is_finite()),
        }
    }

    /// A missing value is NaN. The error is the first cell that is no number.
    pub fn numbers(&self) -> Result<Vec<f64>, &'a str> {
        let mut parse = self.parser();
        let number =
            |&cell: &&'a str| if is_missing_value(cell) { Ok(f64::NAN) } else { parse(cell).ok_or(cell) };
        self.cells.iter().map(number).collect()
    }

    /// Such as `007`, or one of 18 digits, which a number would change.
    pub fn has_codes(&self) -> bool {
        let is_changed = |cell: &str| cell.len() > 15 || (cell.len() > 1 && cell.starts_with('0'));
        self.filled().any(|cell| is_changed(cell) && cell.bytes().all(|byte| byte.is_ascii_digit()))
    }

    /// As numbers where they are.
    pub fn values(&self) -> Values {
        if self.kind == Kind::List {
            return self.sets(ITEM_MARK);
        }
        let may_be_numbers = self.kind != Kind::Text && self.filled().next().is_some() && !self.has_codes();
        may_be_numbers.then(|| self.numbers().ok()).flatten().map_or_else(|| self.texts(), Values::Numbers)
    }

    pub fn texts(&self) -> Values {
        Values::Text(self.cells.iter().map(|&cell| cell.into()).collect())
    }

    pub fn sets(&self, mark: &str) -> Values {
        let items = |cell: &&str| {
            let items = cell.split(mark).map(str::trim).filter(|item| !item.is_empty());
            items.collect::<indexmap::IndexSet<_, RandomState>>().into_iter().map(String::from).collect()
        };
        Values::Sets(self.cells.iter().map(items).collect())
    }
}
