//! Lays a node table's data over what a graph already has.

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::features::compressed;
use crate::graph::{Column, Features, NodeData, Values};
use crate::math::csr::Csr;

/// `new` may have more nodes than `data`. `has_row` says which of them the table describes.
pub fn merge(data: &mut NodeData, mut new: NodeData, has_row: &[bool]) {
    let nodes = has_row.len();
    for column in &mut data.columns {
        match &mut column.values {
            Values::Text(values) => values.resize(nodes, String::new()),
            Values::Numbers(values) => values.resize(nodes, f64::NAN),
            Values::Sets(values) => values.resize(nodes, Vec::new()),
        }
    }
    let mut places: HashMap<_, _> = data.columns.iter().map(|column| column.name.clone()).zip(0..).collect();
    for Column { name, values } in new.columns {
        if places.get(&name).is_some_and(|&place: &usize| fill(&mut data.columns[place].values, &values)) {
            continue;
        }
        // A column that disagrees with an earlier one stands beside it.
        let mut free = name.clone();
        for copy in 2.. {
            if !places.contains_key(&free) {
                break;
            }
            free = format!("{name} ({copy})");
        }
        for role in [&mut new.roles.names, &mut new.roles.labels, &mut new.roles.split] {
            role.iter_mut().filter(|role| **role == name).for_each(|role| role.clone_from(&free));
        }
        places.insert(free.clone(), data.columns.len());
        data.columns.push(Column { name: free, values });
    }
    data.roles.names = new.roles.names.or(data.roles.names.take());
    data.roles.labels = new.roles.labels.or(data.roles.labels.take());
    data.roles.split = new.roles.split.or(data.roles.split.take());
    if !new.positions.is_empty() || data.positions.len() != 2 * nodes {
        data.positions = new.positions;
    }
    data.features = match (data.features.take(), new.features) {
        (Some(old), new) => Some(overlay(old, new, has_row)),
        (None, new) => new,
    };
}

/// Fills the gaps in `old`, if the two agree wherever both have a value.
fn fill(old: &mut Values, new: &Values) -> bool {
    fn gaps<T: Clone + PartialEq>(old: &mut [T], new: &[T], is_gap: fn(&T) -> bool) -> bool {
        let agree = old.iter().zip(new).all(|(old, new)| is_gap(old) || is_gap(new) || old == new);
        old.iter_mut()
            .zip(new)
            .filter(|(old, _)| agree && is_gap(old))
            .for_each(|(old, new)| old.clone_from(new));
        agree
    }
    let as_sets = |texts: &[String]| -> Vec<Vec<String>> {
        texts.iter().map(|text| Vec::from_iter((!text.is_empty()).then(|| text.clone()))).collect()
    };
    match (&mut *old, new) {
        (Values::Text(old), Values::Text(new)) => gaps(old, new, String::is_empty),
        (Values::Numbers(old), Values::Numbers(new)) => gaps(old, new, |value| value.is_nan()),
        (Values::Sets(old), Values::Sets(new)) => gaps(old, new, Vec::is_empty),
        (Values::Sets(old), Values::Text(new)) => gaps(old, &as_sets(new), Vec::is_empty),
        (Values::Text(texts), Values::Sets(new)) => {
            let mut sets = as_sets(texts);
            gaps(&mut sets, new, Vec::is_empty).then(|| *old = Values::Sets(sets)).is_some()
        }
        _ => false,
    }
}

/// Features of the same name are one, and the table's values replace the earlier ones.
fn overlay(old: Features, new: Option<Features>, has_row: &[bool]) -> Features {
    let (old_names, old) = old.into_parts();
    let (new_names, new) = new.map(Features::into_parts).unwrap_or_default();
    let mut names = IndexSet::<_, RandomState>::default();
    let [old_places, new_places] = [old_names, new_names]
        .map(|own| Vec::from_iter(own.into_iter().map(|name| names.insert_full(name).0 as u32)));
    let mut is_replaced = vec![false; names.len()];
    new_places.iter().for_each(|&column| is_replaced[column as usize] = true);
    let rows = has_row.iter().enumerate().map(|(node, &has_row)| {
        let kept =
            placed(&old, &old_places, node).filter(|entry| !(has_row && is_replaced[entry.0 as usize]));
        kept.chain(placed(&new, &new_places, node)).collect()
    });
    compressed(names.into_iter().collect(), rows)
}

/// A node's entries, in their new columns. One beyond the last row has none.
fn placed(rows: &Csr, places: &[u32], node: usize) -> impl Iterator<Item = (u32, f32)> {
    let entries = (node < rows.rows()).then(|| rows.entries(node));
    entries.into_iter().flatten().map(|(column, value)| (places[column], value))
}
