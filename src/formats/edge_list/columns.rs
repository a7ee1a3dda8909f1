//! Works out what each column holds.

use super::doubts::are_times;
use crate::formats::draft::Draft;
use crate::formats::numbers::is_number;
use crate::formats::table::comments::edge_direction;
use crate::formats::table::header::has_index_column;
use crate::formats::table::{Row, chosen_column, is_dictionary, names, usual_width};
use crate::formats::wording::{excerpt, listed};
use crate::formats::{InForce, ReadError, ReadOptions};

pub struct Columns {
    /// Source, then target.
    pub ends: [usize; 2],
    pub weight: Option<usize>,
    /// Gephi's Type.
    pub direction: Option<usize>,
    /// No row may have anything beyond this many cells.
    pub width: usize,
    /// Those that become attributes of the edges.
    pub others: Vec<usize>,
}

impl Columns {
    /// `edges` are the first rows of several cells below the header. `None` if there are no two columns.
    pub fn of(
        header: Option<&Row>,
        edges: &[&Row],
        options: &ReadOptions,
        known: &[String],
    ) -> Result<Option<Self>, ReadError> {
        let chosen = |option| chosen_column(known, option);
        let (source, target, chosen_weight) =
            (chosen(&options.source)?, chosen(&options.target)?, chosen(&options.weight)?);
        let any = |column, test: fn(&str) -> bool| edges.iter().any(|row| test(row.cell(column)));
        let is_chosen = source.or(target).or(chosen_weight).is_some();
        let width =
            if header.is_some() || is_chosen { known.len() } else { usual_width(edges.iter().copied()) };
        let is_used = |&column: &usize| {
            any(column, |text| !text.is_empty()) || header.is_some_and(|row| !row.cell(column).is_empty())
        };
        let mut free: Vec<_> = (0..width).filter(is_used).collect();
        let Some(width) = free.last().map(|last| last + 1) else { return Ok(None) };

        let named_weight = chosen_weight.or(header.and_then(names::weight));
        let Some(usual) = usual_ends(header, edges, &free, named_weight, options) else { return Ok(None) };
        // Choosing the target's column as the source swaps the two.
        let other = |end: usize, taken: Option<usize>| {
            if taken == Some(usual[end]) { usual[1 - end] } else { usual[end] }
        };
        let ends = [source.unwrap_or(other(0, target)), target.unwrap_or(other(1, source))];
        if ends[0] == ends[1] {
            return Err(ReadError::Damaged(
                "edge list",
                format!("{} is both source and target", excerpt(&known[ends[0]])),
            ));
        }
        free.retain(|column| !ends.contains(column));

        // NaN and inf count here, so that they are refused instead of ignored.
        let is_weight = |text: &str| is_number(text) || is_dictionary(text) || text.parse::<f64>().is_ok();
        let weight = match header {
            _ if options.weight.is_some() => chosen_weight,
            Some(header) => named_weight.filter(|&column| {
                let must_be = names::plain(header.cell(column)) == "weight";
                let has_values = any(column, is_weight) || (must_be && any(column, |text| !text.is_empty()));
                free.contains(&column) && has_values
            }),
            None => {
                free.first().copied().filter(|&column| any(column, is_weight) && !are_times(edges, column))
            }
        };
        let direction = free.iter().copied().find(|&column| {
            let states = |row: &&Row| edge_direction(row.cell(column)).is_some();
            edges.iter().any(states) && edges.iter().all(|row| states(row) || row.cell(column).is_empty())
        });
        free.retain(|&column| Some(column) != weight && Some(column) != direction);
        Ok(Some(Self { ends, weight, direction, width, others: free }))
    }

    pub fn describe(&self, header: Option<&Row>, edges: &[&Row], draft: &mut Draft) {
        let Draft { options, report, notes, .. } = draft;
        let is_named = header.and_then(names::ends).is_some();
        let known = &report.columns;
        report.source = Some(InForce::new(known[self.ends[0]].clone(), &options.source, is_named));
        report.target = Some(InForce::new(known[self.ends[1]].clone(), &options.target, is_named));
        let weight = self.weight.map(|column| known[column].clone());
        report.weight = Some(InForce::new(
            weight.unwrap_or_default(),
            &options.weight,
            header.and(self.weight).is_some(),
        ));

        let name = |column: usize| match header.map(|header| header.cell(column)) {
            None | Some("") => known[column].clone(),
            Some(name) => excerpt(name),
        };
        let [source, target] = self.ends.map(name);
        match header {
            Some(header) => {
                notes.push(format!("Read line {} as a header: edges join {source} to {target}.", header.line))
            }
            None if self.ends[0] > self.ends[1] || self.ends[0] > 0 && !self.others.is_empty() => {
                notes.push(format!("Edges join {source} to {target}."));
            }
            None => {}
        }
        if let Some(column) = self.weight
            && edges.iter().any(|row| row.cell(column) != "{}")
        {
            let verb =
                if options.uses_weights() { "Took the weights from" } else { "Ignored the weights in" };
            notes.push(format!("{verb} {}.", name(column)));
        }
        if !self.others.is_empty() {
            let is_numeric =
                |&column: &usize| column > 1 && edges.iter().all(|row| is_number(row.cell(column)));
            let could_weigh = self.weight.is_none() && self.others.iter().any(is_numeric);
            let hint = if could_weigh { ", not as weights" } else { "" };
            notes.push(format!(
                "Kept {} with the edges{hint}.",
                listed(self.others.iter().copied().map(name), 8)
            ));
        }
    }
}

fn usual_ends(
    header: Option<&Row>,
    edges: &[&Row],
    used: &[usize],
    weight: Option<usize>,
    options: &ReadOptions,
) -> Option<[usize; 2]> {
    if let Some(ends) = header.and_then(|row| names::ends(row).or_else(|| Some(names::numbered_ends(row)?.0)))
    {
        return Some(ends);
    }
    // A table may start with the numbers of its rows or its edges, and a log with the time.
    let starts_with_key = match header {
        Some(row) => has_index_column(row, edges) || names::heads_edge_ids(row),
        None => {
            used.len() > 2
                && are_times(edges, 0)
                && !are_times(edges, 1)
                && edges.is_sorted_by_key(|row| row.cell(0))
        }
    };
    let skipped = usize::from(used[0] == 0 && starts_with_key);
    let mut ids = used[skipped..].iter().filter(|&&column| used.len() == 2 || Some(column) != weight);
    let (first, second) = (*ids.next()?, *ids.next()?);
    // A `.cites` file lists the cited paper first.
    let is_cites =
        header.is_none() && names::extension(options.name.as_deref().unwrap_or_default()) == "cites";
    Some(if is_cites { [second, first] } else { [first, second] })
}
