//! Gives a graph's nodes their names, classes, split, features and positions.

mod features;
mod headings;
mod join;
mod labels;
mod layout;
mod merge;
mod recognise;
mod roles;
mod rows;

pub use self::join::join;
pub use self::recognise::is_node_table;
use self::roles::Roles;
use super::draft::{Field, Kind};
use super::table::names::plain;
use super::wording::excerpt;
use super::{ReadError, ReadOptions};
use crate::graph::{Column, ColumnRoles, NodeData};

/// Beyond this many, the columns that hold features aren't kept as columns too.
const FEATURE_COLUMNS: usize = 32;

/// From the attributes in a graph's own file.
pub fn of_graph(
    fields: &[Field],
    options: &ReadOptions,
    notes: &mut Vec<String>,
) -> Result<NodeData, ReadError> {
    let roles = Roles::of(fields, options)?;
    let has_row = vec![true; fields.first().map_or(0, |field| field.cells.len())];
    note_roles(fields, &roles, notes);
    assemble(fields, &roles, &has_row, notes)
}

fn note_roles(fields: &[Field], roles: &Roles, notes: &mut Vec<String>) {
    for (column, role) in [(roles.names, "names"), (roles.labels, "labels"), (roles.split, "split")] {
        notes.extend(column.map(|column| format!("Took the {role} from {}.", excerpt(fields[column].name))));
    }
}

fn assemble(
    fields: &[Field],
    roles: &Roles,
    has_row: &[bool],
    notes: &mut Vec<String>,
) -> Result<NodeData, ReadError> {
    let name = |column: Option<usize>| column.map(|column| fields[column].name.to_owned());
    let mut columns = Vec::new();
    for (column, field) in fields.iter().enumerate() {
        let values = if roles.split == Some(column) {
            labels::split(field, notes)
        } else if roles.labels == Some(column) {
            labels::classes(field, notes)
        } else if roles.names == Some(column) && field.kind != Kind::List {
            field.texts()
        } else if roles.features.binary_search(&column).is_ok()
            && (roles.features.len() > FEATURE_COLUMNS || features::is_list(field))
        {
            continue;
        } else {
            field.values()
        };
        columns.push(Column { name: field.name.into(), values });
    }
    let axis = |name| fields.iter().find(|field| plain(field.name) == name)?.numbers().ok();
    let places = axis("x")
        .zip(axis("y"))
        .map(|(xs, ys)| xs.into_iter().zip(ys).flat_map(|(x, y)| [x as f32, y as f32]));
    Ok(NodeData {
        positions: usable_positions(places.into_iter().flatten().collect()),
        roles: ColumnRoles { names: name(roles.names), labels: name(roles.labels), split: name(roles.split) },
        features: features::gather(roles.features.iter().map(|&column| &fields[column]), has_row, notes)?,
        columns,
    })
}

/// No positions, unless every node has one and they differ: some programs write zeros for none.
pub fn usable_positions(positions: Vec<f32>) -> Vec<f32> {
    let is_spread = positions.chunks(2).any(|place| place != &positions[..2]);
    if is_spread && positions.iter().all(|at| at.is_finite()) { positions } else { Vec::new() }
}
