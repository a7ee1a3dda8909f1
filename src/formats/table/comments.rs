//! Tells comments from hashtags, and reads what comments say about direction.

use super::sample::starts_with_tag;
use super::{Row, Sample, Separator, usual_width};
use crate::formats::numbers::is_number;

/// Decides whether a line that starts with `#` or `%` is an edge.
#[derive(Clone, Copy)]
pub struct Tags {
    /// Whether `#rust,alice` is likelier to be an edge than an edge that was commented out.
    expected: bool,
    width: usize,
}

impl Tags {
    pub fn of(sample: &Sample) -> Self {
        let tagged = || sample.marked.iter().filter(|row| starts_with_tag(row));
        let plain_width = usual_width(&sample.rows);
        let width = if plain_width > 0 { plain_width } else { usual_width(tagged()) };
        let among_targets = sample.rows.iter().chain(tagged()).any(|row| row.cell(1).starts_with(['#', '%']));
        let in_majority = tagged().filter(|row| row.cells.len() == width).count() > sample.rows.len();
        // Comments are the custom in files of spaces or numbers, and rare in tables of names.
        let mut sources = sample.rows.iter().rev().take(sample.rows.len().div_ceil(2)).map(|row| row.cell(0));
        let has_names = sample.separator != Separator::Spaces && !sources.all(is_number);
        Self { expected: among_targets || in_majority || has_names, width }
    }

    pub fn is_edge(self, row: &Row) -> bool {
        let both_tagged = row.cell(1).starts_with(['#', '%']) && row.cell(1).len() > 1;
        starts_with_tag(row) && row.cells.len() > 1 && (both_tagged || (self.expected && self.fits(row)))
    }

    /// Whether a comment could have been meant as a node or an edge, so that skipping it needs a note.
    pub fn is_doubtful(self, row: &Row) -> bool {
        let is_attached = row.text.chars().nth(1).is_some_and(char::is_alphanumeric);
        is_attached && (self.expected || self.fits(row))
    }

    fn fits(self, row: &Row) -> bool {
        row.cells.len() == self.width
    }
}

/// SNAP's `# Directed graph: …` and KONECT's `% asym …`.
pub fn stated_direction(comment: &str) -> Option<bool> {
    let comment = comment.to_lowercase();
    let mut words = comment.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let directed = match words.next()? {
        "directed" | "asym" => true,
        "undirected" | "sym" => false,
        _ => return None,
    };
    match words.next() {
        Some("false" | "no" | "0") => Some(!directed),
        Some("by") => None,
        _ => Some(directed),
    }
}

/// KONECT's `% bip …`: sources and targets are different nodes, though each side counts from 1.
pub fn states_two_modes(comment: &str) -> bool {
    comment.strip_prefix('%').is_some_and(|rest| rest.split_whitespace().next() == Some("bip"))
}

/// A cell of Gephi's Type column.
pub fn edge_direction(cell: &str) -> Option<bool> {
    let kinds = [("directed", true), ("undirected", false), ("mutual", false)];
    kinds.into_iter().find(|(kind, _)| cell.eq_ignore_ascii_case(kind)).map(|(_, directed)| directed)
}
