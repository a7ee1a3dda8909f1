//! An edge list and a node table, as CSV in the layout that Gephi imports.

use super::super::attributes::{Attributes, push_number};
use super::super::renaming::{Spelling, filled};
use super::super::spreadsheet::{BYTE_ORDER_MARK, CELLS, as_cell, push_quoted, table};
use super::super::{WriteError, Written};
use crate::graph::NamedGraph;

/// An edge is one line.
const IDS: Spelling = Spelling {
    reason: "a spreadsheet would run a formula, or an edge list can't hold a control character",
    respell: |id| as_cell(id, |c| c.is_ascii_control() && c != '\t').or_else(|| filled(id)),
};

pub fn write(NamedGraph { ids, edges, data, edge_columns, .. }: &NamedGraph) -> Result<Written, WriteError> {
    let mut file = Written::default();
    let ids = file.spell_id_cells(ids, IDS);

    // A graph's own column called "type" is common, and keeps its name.
    let is_taken = |name: &str| edge_columns.iter().any(|column| column.name.eq_ignore_ascii_case(name));
    let direction = if is_taken("type") { "direction" } else { "type" };
    // Even a weight of 1 is written: no other column is then taken for it, nor the header for an edge.
    let leading = ["source", "target", direction, "weight"];

    let of_edges = Attributes::new(edge_columns, None, &leading, CELLS, &mut file.notes);
    file.bytes = table(&leading, &of_edges, edges.sources.len(), |text, edge| {
        for node in [edges.sources[edge], edges.targets[edge]] {
            push_quoted(text, &ids[node as usize]);
            text.push(',');
        }
        text.push_str(if edges.directed { "Directed," } else { "Undirected," });
        push_number(text, edges.weights.get(edge).copied().unwrap_or(1.0));
    })?;

    let mut is_isolated = vec![true; ids.len()];
    edges.sources.iter().chain(&edges.targets).for_each(|&node| is_isolated[node as usize] = false);
    let mut lone = String::new();
    for (id, _) in ids.iter().zip(is_isolated).filter(|&(_, is_isolated)| is_isolated) {
        push_quoted(&mut lone, id);
        lone.extend(std::iter::repeat_n(',', leading.len() + of_edges.names.len() - 1).chain(['\n']));
    }
    file.bytes.extend(lone.bytes());
    if edges.directed && edges.sources.is_empty() {
        // There is no row to say so.
        let start = BYTE_ORDER_MARK.len();
        file.bytes.splice(start..start, "# Directed graph\n".bytes());
    }

    // A header that starts with a node's id would be taken for that node's row.
    let heading =
        ["id", "Id", "ID"].into_iter().find(|name| ids.iter().all(|id| id != name)).unwrap_or("node id");
    let of_nodes = Attributes::new(&data.columns, data.features.as_ref(), &[heading], CELLS, &mut file.notes);
    if !of_nodes.names.is_empty() {
        file.node_table =
            table(&[heading], &of_nodes, ids.len(), |text, node| push_quoted(text, &ids[node]))?;
    }
    Ok(file)
}
