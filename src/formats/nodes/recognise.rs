//! Tells a node table from an edge list: each id has one row, and the other cells describe it.

use super::features::is_sparse_entry;
use super::labels::split_part;
use crate::formats::numbers::is_number;
use crate::formats::table::{Row, column, most, names};

/// `rows` are those below the header, and `file` is the file's name.
pub fn is_node_table(header: Option<&Row>, rows: &[&Row], file: &str) -> bool {
    let [first, second] = [0, 1].map(|index| column(rows, index));
    let is_keyed = !rows.is_empty() && 10 * first.len() >= 9 * rows.len();
    let is_measured = second.iter().copied().any(has_fraction)
        && second.iter().all(|text| is_number(text))
        && !first.iter().copied().any(has_fraction);
    let is_told = is_measured || names::holds_graph(file) == Some(false);
    match header {
        Some(header) if names::heads_node_table(header) => true,
        Some(header) if names::numbered_ends(header).is_some() => false,
        Some(header) if has_later_key(header, rows) => true,
        Some(header) => is_keyed && (is_told || (names::is_id(header.cell(0)) && !joins_two(header, rows))),
        None => is_keyed && (is_told || has_node_values(rows)),
    }
}

/// As in `class,age,id`, but not `caller,callee,id,label`.
fn has_later_key(header: &Row, rows: &[&Row]) -> bool {
    let is_key = |(index, name)| names::is_key(name) && column(rows, index).len() == rows.len();
    let are_ends = column(rows, 0).intersection(&column(rows, 1)).any(|id| !is_number(id))
        || header.texts().take(2).all(|name| names::is_role(name) && !names::is_id(name));
    let starts_with_attribute = header.texts().take(2).any(names::describes_node)
        || rows.iter().any(|row| row.texts().take(2).any(has_fraction));
    header.texts().enumerate().take(50).skip(1).any(is_key) && starts_with_attribute && !are_ends
}

fn has_fraction(text: &str) -> bool {
    text.parse().is_ok_and(|value: f64| value.fract() != 0.0)
}

/// Whether the columns after an id are nodes too, as in `id,parent` or `id,caller,callee,weight`.
fn joins_two(header: &Row, rows: &[&Row]) -> bool {
    let [first, second, third] = [0, 1, 2].map(|index| column(rows, index));
    names::weight(header).is_some_and(|column| column > 1)
        || names::is_role(header.cell(1))
        || (names::is_id(header.cell(1)) && header.cells.len() == 2)
        || second.iter().any(|id| !is_number(id) && (first.contains(id) || third.contains(id)))
}

/// A split, sparse features, or the zeros and ones of a `.content` file.
fn has_node_values(rows: &[&Row]) -> bool {
    let is_split = |row: &&Row| row.filled().count() == 2 && split_part(row.cell(1)).is_some();
    let is_sparse = |row: &Row| {
        // Indices stand between spaces, and a tab sets them off from the id.
        let after_tab = row.text.split_once('\t').map_or("", |(_, rest)| rest);
        let lists_indices = !after_tab.contains('\t') && after_tab.split(' ').count() > 3;
        let mut words = row.filled().skip(1).flat_map(|cell| cell.split(' '));
        (lists_indices || row.cell(1).contains(':') && !row.cell(0).contains(':'))
            && words.all(is_sparse_entry)
    };
    let is_content = |row: &Row| {
        let is_bit = |cell| ["0", "1", "0.0", "1.0"].contains(&cell);
        row.cells.len() > 20
            && row.cells.len() == rows[0].cells.len()
            && row.texts().skip(1).take(19).all(is_bit)
    };
    rows.iter().all(is_split) || most(rows, is_sparse) || most(rows, is_content)
}
