//! Edge lists. The first rows settle the layout, and then every row is held to it.

mod columns;
mod dictionary;
mod doubts;
mod edges;

use self::columns::Columns;
use self::edges::EdgeReader;
use super::draft::Draft;
use super::numbers::{Notation, NumberReader};
use super::table::comments::{Tags, stated_direction, states_two_modes};
use super::table::{Body, Row, Rows, Sample, Separator, header, names, show_columns};
use super::{InForce, ReadError};

/// How a file's rows are to be read.
struct Layout<'a> {
    separator: Separator,
    notation: Notation,
    tags: Tags,
    header: Option<Row<'a>>,
    /// Nodes and edges start on this line.
    first_line: usize,
    /// The first edge, unless it is settled whether there is a header.
    possible_header: Option<Row<'a>>,
    columns: Columns,
    /// What goes before the ids of sources and of targets, where the same id is two nodes.
    sides: Option<[String; 2]>,
}

pub fn read(sample: &Sample, draft: &mut Draft) -> Result<(), ReadError> {
    let (layout, weights) = Layout::of(sample, draft)?;
    let mut reader = EdgeReader::new(&layout, weights, draft)?;
    let (mut body, mut row) = (Body::new(sample, layout.header.as_ref(), layout.first_line), Row::default());
    while body.read(&mut row, draft.report)? {
        reader.add(&row, draft).map_err(|fault| match fault.at(row.line) {
            ReadError::Line { line, fault, .. } => {
                let may_be_header = layout.possible_header.as_ref().is_some_and(|first| first.line == line);
                ReadError::Line { line, fault, may_be_header }
            }
            error => error,
        })?;
    }
    reader.finish(draft)?;
    layout.possible_header.as_ref().map_or(Ok(()), |first| doubts::check_first_edge(first, &layout, draft))
}

impl<'a> Layout<'a> {
    fn of(sample: &Sample<'a>, draft: &mut Draft) -> Result<(Self, NumberReader), ReadError> {
        let (separator, tags, options) = (sample.separator, Tags::of(sample), draft.options);
        let header = header::find(sample, options.header)?;
        let is_named = header.as_ref().and_then(names::ends).is_some();
        draft.report.header = Some(InForce::new(header.is_some(), &options.header, is_named));
        let mut rows: Vec<_> =
            sample.rows.iter().chain(sample.marked.iter().filter(|r| tags.is_edge(r))).collect();
        rows.sort_by_key(|row| row.line);

        let (title, rows) = rows.split_at(header::title_rows(&rows, header.as_ref()));
        header::note_title(title, &mut draft.notes);
        let last_above = header.as_ref().or(title.last().copied());
        let first_line = 1 + last_above.map_or(sample.declaration_line, |row| row.line);
        let is_edge = |row: &&Row| row.line >= first_line && row.filled().count() > 1;
        let edges: Vec<_> = rows.iter().copied().filter(is_edge).collect();

        let widest = edges.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        show_columns(
            header.as_ref(),
            header.as_ref().map_or(widest, |row| row.cells.len()),
            &edges,
            draft.report,
        )?;
        let nothing = if rows.is_empty() { ReadError::Empty } else { ReadError::NoEdges };
        let columns = Columns::of(header.as_ref(), &edges, options, &draft.report.columns)?
            .ok_or_else(|| sample.first_error.clone().unwrap_or(nothing))?;
        columns.describe(header.as_ref(), &edges, draft);
        match &header {
            None => doubts::check_columns(&columns, &edges, separator, draft)?,
            Some(header) => doubts::check_ends(header, columns.ends, &edges, draft)?,
        }

        let above_edges = |row: &&Row| edges.first().is_none_or(|edge| row.line < edge.line);
        let mut comments = sample.marked.iter().filter(|row| above_edges(row) && !tags.is_edge(row));
        let sides = match &header {
            _ if comments.clone().any(|row| states_two_modes(row.text)) => Some(["L", "R"].map(String::from)),
            Some(header) => clashing_id_spaces(sample, header, columns.ends),
            None => None,
        };
        if let Some([left, right]) = &sides {
            draft.notes.push(format!(
                "There are two kinds of node, so their ids start with “{left}” and “{right}”."
            ));
        }
        let is_neo4j = header.as_ref().is_some_and(|row| row.cell(columns.ends[0]).contains(":START_ID"));
        draft.directed = comments.find_map(|row| stated_direction(row.text)).or(is_neo4j.then_some(true));

        let notation = sample.notation();
        let weights =
            NumberReader::new(edges.iter().filter_map(|row| Some(row.cell(columns.weight?))), notation);
        let possible_header =
            edges.first().filter(|_| header.is_none() && options.header.is_none()).map(|&row| row.clone());
        Ok((Self { separator, notation, tags, header, first_line, possible_header, columns, sides }, weights))
    }
}

/// In Neo4j, `:START_ID(Person)` 1 and `:END_ID(Movie)` 1 are different nodes.
fn clashing_id_spaces(sample: &Sample, header: &Row, ends: [usize; 2]) -> Option<[String; 2]> {
    let [from, to] = ends.map(|column| names::id_space(header.cell(column)));
    let (from, to) = from.zip(to).filter(|(from, to)| from != to)?;
    let (mut rows, mut row) = (Rows::new(sample.text, sample.separator), Row::default());
    let mut ids = [(); 2].map(|()| foldhash::HashSet::default());
    while rows.read(&mut row).is_some() {
        ids.iter_mut().zip(ends).for_each(|(ids, column)| ids.extend([row.cell(column).to_owned()]));
    }
    ids[0].intersection(&ids[1]).any(|id| !id.is_empty()).then(|| [from, to].map(|space| format!("{space}:")))
}
