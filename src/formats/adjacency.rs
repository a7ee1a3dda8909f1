//! Adjacency lists and SIF: a row names a node, and then any number of its neighbours.

use super::draft::{Draft, Kind};
use super::table::comments::{Tags, stated_direction};
use super::table::{Body, Row, Sample, Verdict, column, header, most};
use super::{Fault, InForce, ReadError};

/// `a b c`, `a: b, c`, or two columns of which the second lists the neighbours.
pub fn read_lists(sample: &Sample, draft: &mut Draft) -> Result<(), ReadError> {
    let rows: Vec<_> = sample.rows.iter().collect();
    let has_colons = most(&rows, |row| head(row.cell(0)).is_some());
    let header = header::find(sample, draft.options.header).ok().flatten();
    let below: Vec<_> =
        rows.into_iter().filter(|row| header.as_ref().is_none_or(|top| row.line > top.line)).collect();
    let is_packed = judge_packed(&below) != Verdict::Edges;
    each_row(sample, is_packed && header.is_some(), draft, |row, draft| {
        let mut cells = row.filled();
        let first = cells.next().unwrap_or_default();
        let (id, rest) = head(first).filter(|_| has_colons).unwrap_or((first, ""));
        let source = draft.declare(id)?;
        let packed = items(if is_packed { cells.next().unwrap_or_default() } else { "" });
        for id in [rest].into_iter().chain(packed).chain(cells).filter(|id| !id.is_empty() && *id != ":") {
            let target = draft.node(id)?;
            draft.edge([source, target], None, None)?;
        }
        Ok(())
    })
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.trim_matches(['[', ']'])
        .split([',', ';', '|'])
        .map(|id| id.trim().trim_matches('\''))
        .filter(|id| !id.is_empty())
}

/// Whether each node has one row, whose second cell lists other nodes, as `2,3,4` does after a tab.
pub fn judge_packed(rows: &[&Row]) -> Verdict {
    let nodes = column(rows, 0);
    let lists = rows.iter().map(|row| row.cell(1)).filter(|cell| items(cell).count() > 1);
    let listed: Vec<_> = lists.flat_map(items).collect();
    if listed.is_empty() || nodes.len() < rows.len() || rows.iter().any(|row| row.filled().count() > 2) {
        Verdict::Edges
    } else if listed.iter().all(|id| nodes.contains(id)) {
        Verdict::Sure
    } else if listed.iter().all(|id| id.parse::<u64>().is_ok()) || listed.iter().any(|id| nodes.contains(id))
    {
        Verdict::Unclear
    } else {
        Verdict::Edges
    }
}

/// The id before a colon, and the neighbour that shares its cell.
fn head(cell: &str) -> Option<(&str, &str)> {
    let (id, rest) = cell.split_once(": ").or_else(|| Some((cell.strip_suffix(':')?, "")))?;
    Some((id.trim(), rest.trim())).filter(|(id, _)| !id.is_empty())
}

/// `a relation b c`, or a lone node.
pub fn read_sif(sample: &Sample, draft: &mut Draft) -> Result<(), ReadError> {
    let relations = draft.edge_values.column("interaction", Kind::Text)?;
    each_row(sample, false, draft, |row, draft| {
        if row.cell(0).is_empty() {
            return Err(Fault::MissingEnd("source"));
        }
        if row.filled().count() == 1 {
            draft.declare(row.cell(0))?;
            return Ok(());
        }
        let mut targets = row.texts().skip(2).filter(|id| !id.is_empty()).peekable();
        targets.peek().ok_or(Fault::MissingEnd("target"))?;
        let source = draft.node(row.cell(0))?;
        for id in targets {
            let target = draft.node(id)?;
            let edge = draft.edge([source, target], None, None)?;
            draft.edge_values.set(relations, edge, row.cell(1))?;
        }
        Ok(())
    })
}

fn each_row(
    sample: &Sample,
    seems_headed: bool,
    draft: &mut Draft,
    add: impl Fn(&Row, &mut Draft) -> Result<(), Fault>,
) -> Result<(), ReadError> {
    let rows: Vec<_> = sample.rows.iter().collect();
    let rows = &rows[header::title_rows(&rows, None)..];
    let header = rows.first().copied().filter(|_| draft.options.header.unwrap_or(seems_headed));
    draft.report.header = Some(InForce::new(header.is_some(), &draft.options.header, false));
    let first_line = rows.first().filter(|_| rows.len() < sample.rows.len()).map_or(0, |row| row.line);
    header::note_title(&sample.rows[..sample.rows.len() - rows.len()], &mut draft.notes);

    let (mut body, mut row, tags) = (Body::new(sample, header, first_line), Row::default(), Tags::of(sample));
    while body.read(&mut row, draft.report)? {
        if row.is_marked() && !tags.is_edge(&row) {
            draft.report.leave_out("Comments", row.line);
            draft.directed = draft.directed.or_else(|| stated_direction(row.text));
        } else if row.text.contains(['\n', '\r']) {
            return Err(Fault::BrokenId.at(row.line));
        } else {
            add(&row, draft).map_err(|fault| fault.at(row.line))?;
        }
    }
    Ok(())
}
