//! Graphs as a program holds them: a matrix as a list of rows, or an object of neighbours.

use foldhash::HashSet;

use super::values::{Json, Misfit};
use crate::formats::draft::{Draft, Kind, Owner};
use crate::formats::matrix::is_symmetric;
use crate::formats::{Fault, Limit};

/// `[[0, 1, 1], [1, 0, 0], [1, 0, 0]]`. Says whether it was one.
pub fn read_matrix<'a>(list: Json<'a>, draft: &mut Draft) -> Result<bool, Misfit<'a>> {
    let cells = |row: &Json<'a>| row.first_items(Limit::Nodes.most());
    let size = list.first_items(1).first().map_or(0, |row| cells(row).len());
    let rows = list.first_items(size + 1);
    let value = |cell: &Json| cell.0.parse::<f64>().ok();
    // Three weighted edges make a square too, but not one with zeros down its diagonal.
    let fits = |(at, row)| {
        let row = cells(row);
        row.len() == size
            && row.iter().all(|cell| value(cell).is_some())
            && (size > 3 || value(&row[at]) == Some(0.0))
    };
    if size < 3 || rows.len() != size || !rows.iter().enumerate().all(fits) {
        return Ok(false);
    }
    let mut read = || -> Result<(), Limit> {
        (0..size).try_for_each(|node| draft.declare(&node.to_string()).map(drop))?;
        let mut entries = Vec::new();
        for (source, row) in (0..).zip(&rows) {
            for (target, cell) in (0..).zip(cells(row)) {
                let Some(weight) = value(&cell).filter(|&weight| weight != 0.0) else { continue };
                let edge = draft.edge([source, target], None, None)?;
                draft.put(Owner::Edge(edge), "weight", Kind::Plain, cell.0)?;
                entries.push((source, target, if draft.options.uses_weights() { weight } else { 1.0 }));
            }
        }
        draft.is_asymmetric = !is_symmetric(&entries);
        Ok(())
    };
    read().map(|()| true).map_err(|limit| list.misfit(limit))
}

/// `{"a": ["b", "c"], "b": ["c"], "c": []}`. Says whether it was one.
pub fn read_neighbours<'a>(object: Json<'a>, draft: &mut Draft) -> Result<bool, Misfit<'a>> {
    let is_id = |item: &Json| !item.is_array() && !item.is_object() && !item.text().is_empty();
    let (mut keys, mut firsts) = (HashSet::default(), Vec::new());
    let scan = object.each(|key, list| {
        let first = list.first_items(1).pop();
        let fits = list.is_array()
            && !key.is_empty()
            && first.as_ref().is_none_or(is_id)
            && keys.len() < Limit::Nodes.most();
        keys.insert(key);
        firsts.extend(first);
        if fits { Ok(()) } else { Err(list.misfit(Limit::Nodes)) }
    });
    // Other objects hold lists too, but not of their own keys.
    if scan.is_err()
        || 2 * firsts.iter().filter(|first| keys.contains(&first.text())).count() < firsts.len().max(1)
    {
        return Ok(false);
    }
    object.each(|key, list| {
        let source = draft.declare(&key).map_err(|limit| list.misfit(limit))?;
        list.each(|_, item| {
            if !is_id(&item) {
                return Err(item.misfit(Fault::Syntax("has a neighbour that is no id".into())));
            }
            let edge = draft.node(&item.text()).and_then(|target| draft.edge([source, target], None, None));
            edge.map(drop).map_err(|limit| item.misfit(limit))
        })
    })?;
    Ok(true)
}
