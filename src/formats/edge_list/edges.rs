//! Turns each row into a node or an edge, or says what is wrong with it.

use super::{Layout, dictionary};
use crate::formats::draft::{Draft, Kind};
use crate::formats::ids::is_total;
use crate::formats::numbers::{NumberReader, as_weight, is_number};
use crate::formats::table::comments::edge_direction;
use crate::formats::table::{Row, Separator, is_dictionary};
use crate::formats::wording::excerpt;
use crate::formats::{Fault, Limit, ReadError};
use crate::graph::{Node, counted};

/// Rows of one kind, of which a note gives the number and the first.
#[derive(Default)]
struct Tally<'a> {
    count: usize,
    first: Option<(usize, &'a str)>,
}

impl<'a> Tally<'a> {
    fn add(&mut self, row: &Row<'a>) {
        self.count += 1;
        self.first.get_or_insert((row.line, row.text));
    }

    fn note(&self, verb: &str, detail: &str) -> Option<String> {
        let (line, text) = self.first?;
        let (rows, first) = (counted(self.count, "row"), if self.count > 1 { "first on " } else { "" });
        Some(format!("{verb} {rows} {detail} ({first}line {line}: {}).", excerpt(text)))
    }
}

#[derive(Default)]
struct Tallies<'a> {
    lone: Tally<'a>,
    tagged: Tally<'a>,
    doubtful_comments: Tally<'a>,
    headers: Tally<'a>,
    dashes: Tally<'a>,
    multiline: Tally<'a>,
    /// Lone ids with spaces, which may be edges with the wrong separator.
    spaced: Tally<'a>,
}

pub struct EdgeReader<'a> {
    layout: &'a Layout<'a>,
    weights: NumberReader,
    use_weights: bool,
    tallies: Tallies<'a>,
    has_spaced_ends: bool,
    /// The columns that are kept, each with its attribute.
    attributes: Vec<(usize, usize)>,
}

impl<'a> EdgeReader<'a> {
    pub fn new(layout: &'a Layout<'a>, weights: NumberReader, draft: &mut Draft) -> Result<Self, Limit> {
        let use_weights = draft.options.uses_weights();
        let kept =
            layout.columns.others.iter().copied().chain(layout.columns.weight.filter(|_| !use_weights));
        let attribute = |column: usize| {
            Ok((
                column,
                draft.edge_values.column(&draft.report.columns[column], Kind::Cell(layout.notation))?,
            ))
        };
        let attributes = kept.map(attribute).collect::<Result<_, Limit>>()?;
        Ok(Self {
            layout,
            weights,
            use_weights,
            tallies: Tallies::default(),
            has_spaced_ends: false,
            attributes,
        })
    }

    pub fn add(&mut self, row: &Row<'a>, draft: &mut Draft) -> Result<(), Fault> {
        let Layout { columns, tags, header, .. } = self.layout;
        if row.is_marked() {
            if !tags.is_edge(row) {
                if tags.is_doubtful(row) {
                    self.tallies.doubtful_comments.add(row);
                }
                draft.report.leave_out("Comments", row.line);
                return Ok(());
            }
            self.tallies.tagged.add(row);
        }
        if header.as_ref().is_some_and(|header| header.text == row.text) {
            self.tallies.headers.add(row);
            draft.report.leave_out("Repeats of the header", row.line);
            return Ok(());
        }
        let [source, target] = columns.ends.map(|column| row.cell(column));
        if row.text.bytes().any(|byte| matches!(byte, b'\n' | b'\r')) {
            if source.contains(['\n', '\r']) || target.contains(['\n', '\r']) {
                return Err(Fault::BrokenId);
            }
            self.tallies.multiline.add(row);
        }
        match (source, target) {
            _ if row.cells.len() == 1 => self.add_node(row, row.cell(0), draft),
            _ if row.cells.iter().all(|cell| !cell.quoted && matches!(&*cell.text, "-" | "–" | "—" | "")) =>
            {
                self.tallies.dashes.add(row);
                draft.report.leave_out("Rows of dashes", row.line);
                Ok(())
            }
            (word, "") | ("", word) if is_total(word) && row.filled().count() > 1 => {
                draft.leave_out_total(row.line);
                Ok(())
            }
            ("", _) => Err(Fault::MissingEnd("source")),
            // A spreadsheet saves a lone id as `a,`. With a weight beside it, the target has been lost.
            (_, "") if row.filled().count() > 1 => Err(Fault::MissingEnd("target")),
            (_, "") => self.add_node(row, source, draft),
            _ => self.add_edge(row, [source, target], draft),
        }
    }

    fn add_node(&mut self, row: &Row<'a>, id: &str, draft: &mut Draft) -> Result<(), Fault> {
        if matches!(&row.cells[..], [cell] if !cell.quoted) {
            if Separator::MARKS.iter().any(|mark| id.contains(mark.char())) {
                return Err(self.other_separator(id));
            }
            if id.contains(char::is_whitespace) {
                self.tallies.spaced.add(row);
            }
        }
        self.tallies.lone.add(row);
        draft.declare(id)?;
        Ok(())
    }

    fn add_edge(&mut self, row: &Row, ids: [&str; 2], draft: &mut Draft) -> Result<(), Fault> {
        let Layout { columns, sides, .. } = self.layout;
        self.check_width(row)?;
        let cell = columns.weight.filter(|_| self.use_weights).map(|column| row.cell(column));
        let weight =
            cell.filter(|cell| !is_dictionary(cell)).map(|cell| self.weights.weight(cell)).transpose()?;
        self.has_spaced_ends |= ids.iter().any(|id| id.as_bytes().contains(&b' '));
        let mut node = |end: usize| -> Result<Node, Limit> {
            let Some(sides) = sides else { return draft.node(ids[end]) };
            draft.node(&[&sides[end], ids[end]].concat())
        };
        let ends = [node(0)?, node(1)?];
        let edge = draft.edge(
            ends,
            weight,
            columns.direction.and_then(|column| edge_direction(row.cell(column))),
        )?;

        if let Some(cell) = cell.filter(|_| weight.is_none()) {
            // networkx counts an edge without a weight as 1.
            for (key, value) in dictionary::entries(cell).ok_or_else(|| Fault::NotANumber(cell.into()))? {
                match key {
                    "weight" => draft.graph.set_weight(edge as usize, as_weight(value.parse().ok(), value)?),
                    _ => draft.edge_values.put(key, Kind::Plain, edge, value)?,
                }
            }
        }
        for &(column, attribute) in &self.attributes {
            match Some(row.cell(column)).filter(|cell| is_dictionary(cell)).and_then(dictionary::entries) {
                Some(mut entries) => entries
                    .try_for_each(|(key, value)| draft.edge_values.put(key, Kind::Plain, edge, value))?,
                None => draft.edge_values.set(attribute, edge, row.cell(column))?,
            }
        }
        Ok(())
    }

    fn check_width(&self, row: &Row) -> Result<(), Fault> {
        let Layout { columns, separator, header, .. } = self.layout;
        let spaces = *separator == Separator::Spaces;
        if !row.overflows(columns.width) {
            return Ok(());
        }
        if header.is_none() && columns.width == 2 && row.filled().count() == 3 && is_number(row.cell(2)) {
            return if self.use_weights { Err(Fault::StrayWeight(row.cell(2).into())) } else { Ok(()) };
        }
        Err(if spaces && columns.width == 2 {
            Fault::SpacedIds(row.text.into())
        } else {
            row.miscount(columns.width, *separator)
        })
    }

    fn other_separator(&self, text: &str) -> Fault {
        Fault::OtherSeparator { text: text.into(), separator: self.layout.separator.name() }
    }

    pub fn finish(mut self, draft: &mut Draft) -> Result<(), ReadError> {
        let Tallies { lone, tagged, doubtful_comments, headers, dashes, multiline, spaced } = &self.tallies;
        if draft.graph.node_count() == 0 {
            return Err(ReadError::NoEdges);
        }
        if let Some((line, text)) = spaced.first.filter(|_| !self.has_spaced_ends) {
            return Err(self.other_separator(text).at(line));
        }
        let assumption = self.weights.assumption.take();
        draft.notes.extend(
            [
                headers.note("Skipped", "repeating the header"),
                dashes.note("Skipped", "of dashes; quote such an id to keep it"),
                doubtful_comments.note("Skipped", "starting with # or %; quote such an id to keep it"),
                tagged.note("Kept", "starting with # or % as data"),
                multiline.note("Read", "with a line break inside quotes"),
                lone.note("Read", "naming a node but no edge"),
                assumption.map(|(text, value)| format!("Read the weight {} as {value}.", excerpt(&text))),
            ]
            .into_iter()
            .flatten(),
        );
        Ok(())
    }
}
