//! Changes the ids that a format can't hold, and keeps them distinct.

use foldhash::{HashMap, HashSet};

use crate::formats::text::{excerpt, listed};
use crate::graph::counted;

const LISTED_CHANGES: usize = 10;

/// Gives a name for each id, and notes on those that changed. `respell` gives `None` for an id that may stay.
pub fn rename(
    ids: &[String],
    reason: &str,
    respell: impl Fn(&str) -> Option<String>,
) -> (Vec<String>, Vec<String>) {
    let mut taken: HashSet<String> = ids.iter().cloned().collect();
    let mut last_numbers = HashMap::<String, usize>::default();
    let (mut names, mut changed, mut numbered) = (ids.to_vec(), Vec::new(), Vec::new());
    for (index, id) in ids.iter().enumerate() {
        let Some(spelling) = respell(id) else { continue };
        let mut name = spelling.clone();
        while !taken.insert(name.clone()) {
            let number = last_numbers.entry(spelling.clone()).or_insert(1);
            *number += 1;
            name = format!("{spelling}_{number}");
        }
        changed.push(index);
        numbered.extend((name != spelling).then_some(index));
        names[index] = name;
    }

    let change = |&index: &usize| format!("{} → {}", excerpt(&ids[index]), excerpt(&names[index]));
    let mut notes = Vec::new();
    if !changed.is_empty() {
        let (count, changes) =
            (counted(changed.len(), "id"), listed(changed.iter().map(change), LISTED_CHANGES));
        notes.push(format!("Changed {count}, since {reason}: {changes}."));
    }
    // No rule lets a user work these out, so all of them are named.
    if changed.len() > LISTED_CHANGES && !numbered.is_empty() {
        notes.push(format!(
            "Added a number to keep ids apart: {}.",
            listed(numbered.iter().map(change), usize::MAX)
        ));
    }
    (names, notes)
}
