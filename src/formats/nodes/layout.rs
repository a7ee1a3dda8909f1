//! Finds a node table's header and its column of ids, by the ids that the graph has.

use foldhash::HashMap;

use crate::formats::numbers::is_number;
use crate::formats::table::header::{TITLE_ROWS, aligned};
use crate::formats::table::{Row, Sample, Separator, find_column, names, show_columns, usual_width};
use crate::formats::text::excerpt;
use crate::formats::{ImportReport, InForce, ReadError, ReadOptions};
use crate::graph::{NamedGraph, Node, Values};

/// Ids are looked for among this many columns.
const ID_COLUMNS: usize = 50;

/// The graph's nodes, by what a table may call them.
pub struct Keys {
    pub nodes: HashMap<String, Node>,
    /// The attribute that they come from, unless they are the ids.
    pub attribute: Option<String>,
}

pub struct Layout<'a> {
    pub header: Option<Row<'a>>,
    pub first_line: usize,
    pub id: usize,
    pub keys: Keys,
    /// Neo4j's ID space with a colon, if the graph's ids start with it.
    pub prefix: String,
    /// The words after the id are one value, as in `7 12:0.5 40:1` or `7 Mr. Hi`.
    pub is_ragged: bool,
}

/// A table of ids and lists has spaces in its cells, but its separator is the tab.
pub fn sample<'a>(text: &'a str, options: &ReadOptions) -> Sample<'a> {
    let sample = Sample::of(text, options.separator);
    let has_tabs = 2 * sample.rows.iter().filter(|row| row.text.contains('\t')).count() > sample.rows.len();
    if has_tabs
        && sample.separator != Separator::Tab
        && options.separator.is_none()
        && !sample.rows.iter().any(|row| row.text.contains(&format!("{}\t", sample.separator.char())))
    {
        return Sample::of(text, Some(Separator::Tab));
    }
    sample
}

impl<'a> Layout<'a> {
    pub fn of(
        sample: &Sample<'a>,
        graph: &NamedGraph,
        options: &ReadOptions,
        report: &mut ImportReport,
    ) -> Result<Self, ReadError> {
        let all: Vec<_> = sample.rows.iter().collect();
        let ids = keys(graph.ids.iter().cloned(), None);
        let is_id = |text: &str| ids.nodes.contains_key(text);
        let width = usual_width(all.iter().copied());
        let is_known = |row: &&Row| {
            let is_heading = |name: &str| names::is_id(name) && !is_id(name);
            row.texts().any(is_heading)
                && row.filled().count() > 1
                && (sample.separator != Separator::Spaces || row.cells.len() == width)
        };
        let top = all.iter().take(TITLE_ROWS).take_while(|row| !is_id(row.cell(0))).position(is_known);
        let is_title = |row: &&&Row| {
            !is_id(row.cell(0))
                && (row.filled().count() < 2 || row.cells.len() + 1 < width && !is_number(row.cell(1)))
        };
        let start =
            top.unwrap_or_else(|| if width == 0 { 0 } else { all.iter().take_while(is_title).count() });
        let (first, below) = all[start.min(all.len())..].split_first().ok_or(ReadError::Empty)?;

        let recurs = |column: usize| below.iter().any(|row| row.cell(column) == first.cell(column));
        let is_data =
            |column| is_number(first.cell(column)) || (!first.cell(column).is_empty() && recurs(column));
        let names_node = first.texts().take(ID_COLUMNS).enumerate().any(|(column, text)| {
            is_id(text) && (column == 0 || below.iter().any(|row| is_id(row.cell(column))))
        });
        let by_name = |keys: &Keys| keys.nodes.contains_key(first.cell(0));
        let mut others = other_keys(graph);
        let is_header = top.is_some()
            || first.cell(0).is_empty()
            || !(names_node
                || others.iter().any(by_name)
                || (0..first.cells.len().min(ID_COLUMNS)).any(is_data));
        let header = options.header.unwrap_or(is_header).then(|| aligned(first, below));
        let rows = if header.is_some() { below } else { &all[start..] };
        report.header = Some(InForce::new(header.is_some(), &options.header, false));

        let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_ragged = header.is_none()
            && sample.separator == Separator::Spaces
            && rows.iter().any(|row| row.cells.len() != widest || row.cell(1).contains(':'));
        let width = if is_ragged { 2 } else { header.as_ref().map_or(widest, |header| header.cells.len()) };
        show_columns(header.as_ref(), width, rows, report)?;

        let heading = |column| header.as_ref().map_or("", |header| header.cell(column));
        let prefix = |column| {
            let space = names::id_space(heading(column)).map(|space| format!("{space}:"));
            space.filter(|space| graph.ids.iter().any(|id| id.starts_with(space))).unwrap_or_default()
        };
        let columns = match &options.id {
            Some(name) => find_column(&report.columns, name).map(|column| column..column + 1)?,
            None => 0..if header.is_some() { width.min(ID_COLUMNS) } else { 1 },
        };
        let is_named = |column| names::is_id(heading(column));
        let score = |keys: &Keys, column| {
            let prefix = prefix(column);
            let found = rows.iter().filter_map(|row| keys.nodes.get(&[&prefix, row.cell(column)].concat()));
            // Small numbers match ids by chance, so the name of a column counts for more.
            let rank = if names::is_key(heading(column)) {
                1000
            } else if is_named(column) {
                4
            } else if column == 0 && !heading(0).is_empty() {
                2
            } else {
                1
            };
            found.collect::<foldhash::HashSet<_>>().len()
                * rank
                * if keys.attribute.is_none() { 2 } else { 1 }
        };
        others.insert(0, ids);
        let choices = (0..others.len()).flat_map(|keys| columns.clone().map(move |column| (keys, column)));
        let (keys, id) = choices
            .rev()
            .max_by_key(|&(keys, column)| (score(&others[keys], column), is_named(column)))
            .unwrap_or_default();
        Ok(Self {
            first_line: first.line,
            id,
            keys: others.swap_remove(keys),
            prefix: prefix(id),
            is_ragged,
            header,
        })
    }

    pub fn describe(&self, columns: &[String]) -> String {
        let column = excerpt(&columns[self.id]);
        self.keys
            .attribute
            .as_ref()
            .map_or(column.clone(), |name| format!("{column} and the nodes' {}", excerpt(name)))
    }
}

fn keys(texts: impl Iterator<Item = String>, attribute: Option<String>) -> Keys {
    Keys { nodes: texts.zip(0..).collect(), attribute }
}

/// The nodes' names and their numbers in the graph's file, where those are unique.
fn other_keys(graph: &NamedGraph) -> Vec<Keys> {
    let by = |name: &str| {
        let keys = match graph.data.column(name)? {
            Values::Text(texts) => keys(texts.iter().cloned(), Some(name.into())),
            Values::Numbers(numbers) => keys(numbers.iter().map(f64::to_string), Some(name.into())),
            Values::Sets(_) => return None,
        };
        (keys.nodes.len() == graph.ids.len() && !keys.nodes.contains_key("")).then_some(keys)
    };
    graph.data.roles.names.as_deref().into_iter().chain(["id"]).filter_map(by).collect()
}
