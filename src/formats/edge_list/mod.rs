//! Edge lists. The first rows settle the layout, and then every row is held to it.

mod columns;
mod comments;
mod edges;
mod header;
mod lookalikes;
mod names;
mod sample;
mod weight;

use self::columns::Columns;
use self::comments::{Tags, stated_direction};
use self::edges::EdgeReader;
use self::sample::Sample;
use self::weight::{WeightReader, is_number};
use super::rows::{Row, Rows, Separator, is_dictionary};
use super::text::excerpt;
use super::{Fault, Format, ReadError, ReadOptions, WeightColumn};
use crate::graph::{NamedGraph, counted};

/// How a file's rows are to be read.
struct Layout<'a> {
    separator: Separator,
    tags: Tags,
    header: Option<Row<'a>>,
    /// Nodes and edges start on this line.
    first_line: usize,
    /// The line of the first edge, unless it is settled whether there is a header.
    possible_header: Option<usize>,
    columns: Columns,
    use_weights: bool,
    /// What the comments or the header say.
    directed: Option<bool>,
}

pub fn read(text: &str, options: &ReadOptions) -> Result<NamedGraph, ReadError> {
    let mut notes = Vec::new();
    let sample = Sample::of(text, &mut notes);
    let (layout, weights) = Layout::of(&sample, options, &mut notes)?;

    let mut reader = EdgeReader::new(&layout, weights);
    let (mut rows, mut row) = (Rows::new(text, layout.separator), Row::default());
    while let Some(result) = rows.read(&mut row) {
        if row.line >= layout.first_line {
            result?;
            reader.add(&row).map_err(|fault| {
                let may_be_header = layout.possible_header == Some(row.line);
                ReadError::Line { line: row.line, fault, may_be_header }
            })?;
        }
    }
    reader.finish(options.directed, notes)
}

impl<'a> Layout<'a> {
    fn of(
        sample: &Sample<'a>,
        options: &ReadOptions,
        notes: &mut Vec<String>,
    ) -> Result<(Self, WeightReader), ReadError> {
        let (separator, tags) = (sample.separator, Tags::of(sample));
        let header = header::find(sample, options.header)?;
        let mut rows: Vec<_> =
            sample.rows.iter().chain(sample.marked.iter().filter(|r| tags.is_edge(r))).collect();
        rows.sort_by_key(|row| row.line);

        let title = match &header {
            Some(header) => rows.iter().take_while(|row| row.line < header.line).count(),
            None => title_rows(&rows),
        };
        let (title, rows) = rows.split_at(title);
        if let Some(first) = title.first() {
            notes.push(format!(
                "Skipped {} of title: {}.",
                counted(title.len(), "line"),
                excerpt(first.text)
            ));
        }
        let last_above = header.as_ref().or(title.last().copied());
        let first_line = 1 + last_above.map_or(sample.declaration_line, |row| row.line);
        let is_edge = |row: &&Row| row.line >= first_line && row.filled().count() > 1;
        let edges: Vec<_> = rows.iter().copied().filter(is_edge).collect();

        if header.as_ref().and_then(names::ends).is_none() {
            let is_node_table =
                options.header.is_none() && header.as_ref().is_some_and(names::heads_node_table);
            let format = lookalikes::recognise(rows, header.is_some());
            if let Some(format) = format.or(is_node_table.then_some(Format::NodeTable)) {
                return Err(ReadError::Unsupported(format));
            }
        }
        let nothing = if rows.is_empty() { ReadError::Empty } else { ReadError::NoEdges };
        let columns = Columns::of(header.as_ref(), &edges)
            .ok_or_else(|| sample.first_error.clone().unwrap_or(nothing))?;
        if header.is_none() && separator == Separator::Spaces {
            refuse_spaced_ids(&columns, &edges)?;
        }

        let use_weights = options.weights != Some(WeightColumn::Ignore);
        notes.extend(columns.describe(header.as_ref(), &edges, use_weights));
        let first_edge = edges.first().filter(|_| header.is_none() && options.header.is_none());
        if let Some(first) = first_edge.filter(|first| could_be_header(first, &edges[1..])) {
            notes.push(format!(
                "Read line {}, {}, as an edge and not a header.",
                first.line,
                excerpt(first.text)
            ));
        }

        let above_edges = |row: &&Row| edges.first().is_none_or(|edge| row.line < edge.line);
        let mut comments = sample.marked.iter().filter(|row| above_edges(row) && !tags.is_edge(row));
        let is_neo4j = header.as_ref().is_some_and(|row| row.cell(columns.ends[0]).contains(":START_ID"));
        let directed = comments.find_map(|row| stated_direction(row.text)).or(is_neo4j.then_some(true));

        let weights =
            WeightReader::new(edges.iter().filter_map(|row| Some(row.cell(columns.weight?))), separator);
        let possible_header = first_edge.map(|row| row.line);
        Ok((
            Self { separator, tags, header, first_line, possible_header, columns, use_weights, directed },
            weights,
        ))
    }
}

/// Without a header, a title is a phrase above edges whose ids have no spaces.
fn title_rows(rows: &[&Row]) -> usize {
    let is_phrase = |row: &Row| {
        row.filled().count() == 1 && row.cell(0).contains(char::is_alphabetic) && row.cell(0).contains(' ')
    };
    let title = rows.iter().take_while(|row| is_phrase(row) && !row.cells[0].quoted).count();
    // A few words could be an edge with the wrong separator, unless a blank line sets them apart.
    let width = rows.get(title).map_or(0, |row| row.filled().count());
    let set_apart = title > 0 && rows.get(title).is_some_and(|row| row.line > rows[title - 1].line + 1);
    let is_clear = set_apart || rows[..title].iter().all(|row| row.cell(0).split(' ').count() != width);
    let has_spaced_ids = rows[title..].iter().any(|row| row.filled().take(2).any(|id| id.contains(' ')));
    if is_clear && !has_spaced_ids && title < rows.len() { title } else { 0 }
}

/// In `Jean Valjean Cosette`, nothing says where one id ends.
fn refuse_spaced_ids(columns: &Columns, edges: &[&Row]) -> Result<(), ReadError> {
    let has_word = |row: &Row| {
        let mut extras = columns.ignored.iter().filter_map(|&column| row.cells.get(column));
        extras.any(|cell| !cell.quoted && (columns.weight.is_none() || !is_number(&cell.text)))
    };
    let ids_are_numbers = edges.iter().all(|row| row.texts().take(2).all(is_number));
    let is_unclear = |row: &&&Row| has_word(row) && (!ids_are_numbers || row.texts().any(is_dictionary));
    edges.iter().find(is_unclear).map_or(Ok(()), |row| Err(Fault::SpacedIds(row.text.into()).at(row.line)))
}

/// Two words that no other edge uses, or the counts of nodes and edges that some files start with.
fn could_be_header(first: &Row, others: &[&Row]) -> bool {
    let is_new_word = |id| !is_number(id) && !header::recurs(id, others);
    let has_weight = is_number(first.cell(2)) || is_dictionary(first.cell(2));
    let counts_edges =
        first.cell(1).parse() == Ok(others.len()) && others.len() > 1 && is_number(first.cell(0));
    !others.is_empty() && !has_weight && (first.filled().take(2).all(is_new_word) || counts_edges)
}
