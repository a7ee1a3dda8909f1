//! The one table of nodes and relationships that Neo4j's APOC exports.
//!
//! The separate files of `neo4j-admin` are an edge list and node tables.

use super::draft::{Draft, ITEM_MARK, Kind};
use super::table::{Body, Row, Sample, find_column, header::TITLE_ROWS, show_columns};
use super::{Fault, ReadError};

pub fn header<'s, 'a>(sample: &'s Sample<'a>) -> Option<&'s Row<'a>> {
    let has = |row: &Row, name: &str| row.texts().any(|cell| cell.eq_ignore_ascii_case(name));
    sample
        .rows
        .iter()
        .take(TITLE_ROWS)
        .find(|row| ["_id", "_start", "_end"].iter().all(|name| has(row, name)))
}

pub fn read(sample: &Sample, draft: &mut Draft) -> Result<(), ReadError> {
    let header = header(sample).or(sample.rows.first()).ok_or(ReadError::Empty)?;
    let below: Vec<_> = sample.rows.iter().filter(|row| row.line > header.line).collect();
    show_columns(Some(header), header.cells.len(), &below, draft.report)?;
    let names = draft.report.columns.clone();
    let keys = [find_column(&names, "_id")?, find_column(&names, "_start")?, find_column(&names, "_end")?];
    (draft.directed, draft.is_structured) = (Some(true), true);

    let kind = Kind::Cell(sample.notation());
    let (mut body, mut row) = (Body::new(sample, Some(header), 0), Row::default());
    while body.read(&mut row, draft.report)? {
        if row.is_marked() {
            draft.report.leave_out("Comments", row.line);
        } else {
            add(&row, &names, keys, kind, sample, draft).map_err(|fault| fault.at(row.line))?;
        }
    }
    Ok(())
}

fn add(
    row: &Row,
    names: &[String],
    keys: [usize; 3],
    kind: Kind,
    sample: &Sample,
    draft: &mut Draft,
) -> Result<(), Fault> {
    if row.overflows(names.len()) {
        return Err(row.miscount(names.len(), sample.separator));
    }
    let (index, values) = match keys.map(|column| row.cell(column)) {
        ["", "", ""] => return Err(Fault::MissingEnd("id")),
        [id, "", ""] => (draft.declare(id)?, &mut draft.node_values),
        [_, "", _] => return Err(Fault::MissingEnd("source")),
        [_, _, ""] => return Err(Fault::MissingEnd("target")),
        [_, start, end] => {
            let ends = [draft.node(start)?, draft.node(end)?];
            (draft.edge(ends, None, None)?, &mut draft.edge_values)
        }
    };
    for (column, (name, cell)) in names.iter().zip(row.texts()).enumerate() {
        // Nodes and relationships each have their own column for a property that both have.
        let name = name.rsplit_once(" (column ").map_or(&**name, |(name, _)| name);
        if cell.is_empty() || keys.contains(&column) {
            continue;
        } else if name.eq_ignore_ascii_case("_labels") {
            values.put(name, Kind::List, index, &cell.replace(':', ITEM_MARK))?;
        } else {
            values.put(name, kind, index, cell)?;
        }
    }
    Ok(())
}
