//! Works out what each column holds.

use super::comments::edge_direction;
use super::header::has_index_column;
use super::names;
use super::sample::usual_width;
use super::weight::is_number;
use crate::formats::rows::{Row, is_dictionary};
use crate::formats::text::{excerpt, listed};

pub struct Columns {
    /// Source, then target.
    pub ends: [usize; 2],
    pub weight: Option<usize>,
    /// Gephi's Type.
    pub direction: Option<usize>,
    /// No row may have anything beyond this many cells.
    pub width: usize,
    /// Those with content but no use.
    pub ignored: Vec<usize>,
}

impl Columns {
    /// `edges` are the first rows of several cells below the header.
    pub fn of(header: Option<&Row>, edges: &[&Row]) -> Option<Self> {
        let any = |column, test: fn(&str) -> bool| edges.iter().any(|row| test(row.cell(column)));
        let width = header.map_or_else(|| usual_width(edges.iter().copied()), |header| header.cells.len());
        let is_used = |&column: &usize| {
            any(column, |text| !text.is_empty()) || header.is_some_and(|row| !row.cell(column).is_empty())
        };
        let mut free: Vec<_> = (0..width).filter(is_used).collect();
        let width = free.last()? + 1;

        let named_weight = header.and_then(names::weight);
        let named_ends =
            header.and_then(|row| names::ends(row).or_else(|| Some(names::numbered_ends(row)?.0)));
        let ends = named_ends.or_else(|| {
            // A table may start with the numbers of its rows or its edges.
            let is_key = |row: &Row| has_index_column(row, edges) || names::heads_edge_ids(row);
            let skipped = usize::from(free[0] == 0 && header.is_some_and(is_key));
            let mut ids = free[skipped..].iter().filter(|&&c| free.len() == 2 || Some(c) != named_weight);
            Some([*ids.next()?, *ids.next()?])
        })?;
        free.retain(|column| !ends.contains(column));

        // NaN and inf count here, so that they are refused instead of ignored.
        let is_weight = |text: &str| is_number(text) || is_dictionary(text) || text.parse::<f64>().is_ok();
        let weight = match header {
            Some(header) => named_weight.filter(|&column| {
                let must_be = names::plain(header.cell(column)) == "weight";
                let has_values = any(column, is_weight) || (must_be && any(column, |text| !text.is_empty()));
                free.contains(&column) && has_values
            }),
            None => free.first().copied().filter(|&column| any(column, is_weight)),
        };
        let direction = free.iter().copied().find(|&column| {
            let states = |row: &&Row| edge_direction(row.cell(column)).is_some();
            edges.iter().any(states) && edges.iter().all(|row| states(row) || row.cell(column).is_empty())
        });
        free.retain(|&column| Some(column) != weight && Some(column) != direction);
        Some(Self { ends, weight, direction, width, ignored: free })
    }

    pub fn describe(&self, header: Option<&Row>, edges: &[&Row], use_weights: bool) -> Vec<String> {
        let name = |column: usize| match header.map(|header| header.cell(column)) {
            None | Some("") => format!("column {}", column + 1),
            Some(name) => excerpt(name),
        };
        let mut notes = Vec::new();
        if let Some(header) = header {
            let [source, target] = self.ends.map(name);
            notes.push(format!("Read line {} as a header: edges join {source} to {target}.", header.line));
        }
        if let Some(column) = self.weight
            && edges.iter().any(|row| row.cell(column) != "{}")
        {
            let verb = if use_weights { "Took the weights from" } else { "Ignored the weights in" };
            notes.push(format!("{verb} {}.", name(column)));
        }
        if !self.ignored.is_empty() {
            let is_numeric =
                |&column: &usize| column > 1 && edges.iter().all(|row| is_number(row.cell(column)));
            let could_weigh =
                header.is_some() && self.weight.is_none() && self.ignored.iter().any(is_numeric);
            let hint = if could_weigh { " To use a column as weights, name it “weight”." } else { "" };
            notes.push(format!("Ignored {}.{hint}", listed(self.ignored.iter().copied().map(name), 8)));
        }
        notes
    }
}
