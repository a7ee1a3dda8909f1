//! Tells an adjacency list from an edge list with further columns. It takes the whole file to know.

use foldhash::{HashMap, HashSet};

use super::{Row, Rows, Sample, Separator, Verdict};
use crate::formats::Limit;
use crate::formats::numbers::is_number;

/// In an adjacency list each node has one row, and the cells after its first neighbour are nodes too.
pub fn judge(sample: &Sample, rows: &[&Row]) -> Verdict {
    let further = || rows.iter().flat_map(|row| row.filled().skip(2));
    let is_whole = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let are_numbers = rows.iter().all(|row| row.filled().take(2).all(is_whole));
    let is_unlike_ids = if are_numbers { !further().all(is_whole) } else { further().all(is_value) };
    let Some(first) = rows.first().filter(|_| !is_unlike_ids) else { return Verdict::Edges };
    let Some(lists) = Lists::of(sample, first.line) else { return Verdict::Edges };

    let widths: HashSet<_> = lists.rows.iter().map(Vec::len).collect();
    let (widest, rows) = (widths.iter().copied().max().unwrap_or(0), lists.rows.len());
    let further: Vec<_> = lists.rows.iter().flat_map(|row| row.iter().skip(2)).collect();
    let repeats = |row: &Vec<u32>| row[1..].iter().collect::<HashSet<_>>().len() + 1 < row.len();
    if further.is_empty() || (widths.len() < 3 && lists.rows.iter().any(repeats)) {
        return Verdict::Edges;
    }
    let is_closed = lists.has_row.iter().all(|&has_row| has_row);
    let are_nodes = 2 * further.iter().filter(|&&&node| lists.has_row[node as usize]).count() > further.len();
    let could_be_weights = are_numbers && widest == 3 && !widths.contains(&1);
    if could_be_weights {
        let loops = lists.rows.iter().any(|row| row.get(2) == row.first());
        let are_varied = 2 * further.iter().collect::<HashSet<_>>().len() > further.len();
        return match () {
            () if loops || rows < 3 => Verdict::Edges,
            () if is_closed && rows > 3 && lists.is_symmetric() => Verdict::Sure,
            () if (is_closed && are_varied) || lists.is_tree() => Verdict::Unclear,
            () => Verdict::Edges,
        };
    }
    let is_ragged = widths.len() > 2 && widest > 3;
    match () {
        () if is_closed || (is_ragged && (are_nodes || are_numbers)) => Verdict::Sure,
        // Between spaces, further words are likelier to be parts of names.
        () if is_ragged && sample.separator != Separator::Spaces => Verdict::Unclear,
        () if (are_nodes && !are_numbers && further.len() > 1) || (rows > 2 && lists.is_tree()) => {
            Verdict::Unclear
        }
        () => Verdict::Edges,
    }
}

/// A weight, a date or a dictionary.
fn is_value(text: &str) -> bool {
    is_number(text) || text.starts_with('{') || !text.contains(char::is_alphabetic)
}

/// The file's cells, each as a number that stands for its text.
struct Lists {
    rows: Vec<Vec<u32>>,
    has_row: Vec<bool>,
}

impl Lists {
    /// `None` as soon as a first cell repeats, or the lists would be too long to open.
    fn of(sample: &Sample, first_line: usize) -> Option<Self> {
        let mut lists = Self { rows: Vec::new(), has_row: Vec::new() };
        let (mut rows, mut row) = (Rows::new(sample.text, sample.separator), Row::default());
        let (mut numbers, mut listed) = (HashMap::default(), 0);
        while let Some(result) = rows.read(&mut row) {
            if result.is_err() || row.line < first_line || row.is_marked() {
                continue;
            }
            let number = |text| {
                let next = numbers.len() as u32;
                *numbers.entry(text).or_insert(next)
            };
            let cells: Vec<_> = row
                .cells
                .drain(..)
                .map(|cell| cell.text)
                .filter(|text| !text.is_empty())
                .map(number)
                .collect();
            lists.has_row.resize(numbers.len(), false);
            if std::mem::replace(&mut lists.has_row[cells[0] as usize], true) {
                return None;
            }
            listed += cells.len() - 1;
            Limit::Nodes.check(numbers.len()).and(Limit::Edges.check(listed)).ok()?;
            lists.rows.push(cells);
        }
        Some(lists)
    }

    fn arcs(&self) -> impl Iterator<Item = (u32, u32)> {
        self.rows.iter().flat_map(|row| row[1..].iter().map(|&target| (row[0], target)))
    }

    fn is_symmetric(&self) -> bool {
        let arcs: HashSet<_> = self.arcs().collect();
        self.arcs().all(|(source, target)| arcs.contains(&(target, source)))
    }

    /// Each node but the first is listed once as a child, and some of the later children have rows.
    fn is_tree(&self) -> bool {
        let children: HashSet<_> = self.arcs().map(|(_, child)| child).collect();
        let mut later = self.rows.iter().flat_map(|row| row.iter().skip(2));
        children.len() == self.arcs().count()
            && children.len() + 1 == self.has_row.len()
            && later.any(|&child| self.has_row[child as usize])
    }
}
