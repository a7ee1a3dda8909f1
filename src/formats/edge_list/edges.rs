//! Turns each row into a node or an edge, or says what is wrong with it.

use super::Layout;
use super::comments::edge_direction;
use super::weight::{WeightReader, is_number};
use crate::formats::rows::{Row, Separator};
use crate::formats::text::excerpt;
use crate::formats::{Fault, ReadError};
use crate::graph::{GraphBuilder, NamedGraph, Node, counted};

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
    multiline: Tally<'a>,
    /// Lone ids with spaces, which may be edges with the wrong separator.
    spaced: Tally<'a>,
}

pub struct EdgeReader<'a> {
    layout: &'a Layout<'a>,
    weights: WeightReader,
    graph: GraphBuilder,
    tallies: Tallies<'a>,
    has_edges: bool,
    has_spaced_ends: bool,
    /// Whether the Type column calls any edge directed.
    has_arcs: bool,
    /// The edges that the Type column calls undirected.
    two_way: Vec<(Node, Node, Option<f64>)>,
}

impl<'a> EdgeReader<'a> {
    pub fn new(layout: &'a Layout<'a>, weights: WeightReader) -> Self {
        Self {
            layout,
            weights,
            graph: GraphBuilder::default(),
            tallies: Tallies::default(),
            has_edges: false,
            has_spaced_ends: false,
            has_arcs: false,
            two_way: Vec::new(),
        }
    }

    pub fn add(&mut self, row: &Row<'a>) -> Result<(), Fault> {
        let Layout { columns, tags, header, .. } = self.layout;
        if row.is_marked() {
            if !tags.is_edge(row) {
                if tags.is_doubtful(row) {
                    self.tallies.doubtful_comments.add(row);
                }
                return Ok(());
            }
            self.tallies.tagged.add(row);
        }
        if header.as_ref().is_some_and(|header| header.text == row.text) {
            self.tallies.headers.add(row);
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
            ("", _) => Err(Fault::MissingEnd("source")),
            // A spreadsheet saves a lone id as `a,`. With a weight beside it, the target has been lost.
            (_, "") if row.filled().count() > 1 => Err(Fault::MissingEnd("target")),
            (_, "") => self.add_node(row, source),
            _ => self.add_edge(row, source, target),
        }
    }

    fn add_node(&mut self, row: &Row<'a>, id: &str) -> Result<(), Fault> {
        if matches!(&row.cells[..], [cell] if !cell.quoted) {
            if Separator::MARKS.iter().any(|mark| id.contains(mark.char())) {
                return Err(self.other_separator(id));
            }
            if id.contains(char::is_whitespace) {
                self.tallies.spaced.add(row);
            }
        }
        self.tallies.lone.add(row);
        self.graph.add_node(id);
        Ok(())
    }

    fn add_edge(&mut self, row: &Row, source: &str, target: &str) -> Result<(), Fault> {
        let Layout { columns, use_weights, .. } = self.layout;
        self.check_width(row)?;
        let weight = match columns.weight {
            Some(column) if *use_weights => self.weights.read(row.cell(column))?,
            _ => None,
        };
        self.has_edges = true;
        self.has_spaced_ends |= [source, target].iter().any(|id| id.as_bytes().contains(&b' '));
        let (source, target) = (self.graph.add_node(source), self.graph.add_node(target));
        self.graph.add_edge(source, target, weight);
        match columns.direction.and_then(|column| edge_direction(row.cell(column))) {
            Some(true) => self.has_arcs = true,
            Some(false) => self.two_way.push((source, target, weight)),
            None => {}
        }
        Ok(())
    }

    fn check_width(&self, row: &Row) -> Result<(), Fault> {
        let Layout { columns, separator, use_weights, header, .. } = self.layout;
        let spaces = *separator == Separator::Spaces;
        if row.texts().skip(columns.width).all(str::is_empty) {
            return Ok(());
        }
        if header.is_none() && columns.width == 2 && row.filled().count() == 3 && is_number(row.cell(2)) {
            return if *use_weights { Err(Fault::StrayWeight(row.cell(2).into())) } else { Ok(()) };
        }
        Err(if spaces && columns.width == 2 {
            Fault::SpacedIds(row.text.into())
        } else {
            Fault::CellCount { found: row.cells.len(), expected: columns.width, separator: separator.name() }
        })
    }

    fn other_separator(&self, text: &str) -> Fault {
        Fault::OtherSeparator { text: text.into(), separator: self.layout.separator.name() }
    }

    /// `asked` is the user's choice of direction.
    pub fn finish(mut self, asked: Option<bool>, mut notes: Vec<String>) -> Result<NamedGraph, ReadError> {
        let Tallies { lone, tagged, doubtful_comments, headers, multiline, spaced } = &self.tallies;
        if !self.has_edges && lone.count == 0 {
            return Err(ReadError::NoEdges);
        }
        if let Some((line, text)) = spaced.first.filter(|_| !self.has_spaced_ends) {
            return Err(self.other_separator(text).at(line));
        }
        let assumption = self.weights.assumption.take();
        notes.extend(
            [
                headers.note("Skipped", "repeating the header"),
                doubtful_comments.note("Skipped", "starting with # or %; quote such an id to keep it"),
                tagged.note("Kept", "starting with # or % as data"),
                multiline.note("Read", "with a line break inside quotes"),
                lone.note("Read", "naming a node but no edge"),
                assumption.map(|(text, value)| format!("Read the weight {} as {value}.", excerpt(&text))),
            ]
            .into_iter()
            .flatten(),
        );
        let directed = self.settle_direction(asked, &mut notes);
        let mut graph = self.graph.build(directed)?;
        graph.notes.splice(..0, notes);
        Ok(graph)
    }

    fn settle_direction(&mut self, asked: Option<bool>, notes: &mut Vec<String>) -> bool {
        let by_type = (self.has_arcs || !self.two_way.is_empty()).then_some(self.has_arcs);
        let stated = by_type.or(self.layout.directed);
        let kind = |directed| if directed { "directed" } else { "undirected" };
        match (stated, asked) {
            (None, None) => {
                notes.push("The file doesn't state a direction, so it is read as undirected.".into())
            }
            (None, Some(_)) => {}
            (Some(stated), Some(asked)) if stated != asked => {
                notes.push(format!("Read as {}, though the file says it is {}.", kind(asked), kind(stated)));
            }
            (Some(stated), _) => notes.push(format!("The file says it is {}.", kind(stated))),
        }
        let directed = asked.or(stated).unwrap_or(false);
        if directed && self.has_arcs && !self.two_way.is_empty() {
            notes.push(format!("Made {} run both ways.", counted(self.two_way.len(), "undirected edge")));
            for &(source, target, weight) in self.two_way.iter().filter(|edge| edge.0 != edge.1) {
                self.graph.add_edge(target, source, weight);
            }
        }
        directed
    }
}
