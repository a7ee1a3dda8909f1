//! The cells of a column of classes, and of a split.

use foldhash::HashSet;

use crate::formats::draft::{Field, ITEM_MARK, Kind};
use crate::formats::ids::is_missing_value;
use crate::formats::table::names::plain;
use crate::formats::wording::excerpt;
use crate::graph::{Values, counted};

pub fn split_part(cell: &str) -> Option<&'static str> {
    let spellings =
        [("train", "train training"), ("val", "val valid validation dev"), ("test", "test testing")];
    let is_spelt = |words: &str| words.split(' ').any(|word| word.eq_ignore_ascii_case(cell));
    spellings.into_iter().find(|(_, words)| is_spelt(words)).map(|(part, _)| part)
}

pub fn split(field: &Field, notes: &mut Vec<String>) -> Values {
    let mut others = field.filled().filter(|cell| split_part(cell).is_none());
    if let Some(first) = others.next() {
        let (nodes, first) = (counted(1 + others.count(), "node"), excerpt(first));
        notes.push(format!(
            "Left {nodes} out of the split, for values such as {first} that aren't train, val or test."
        ));
    }
    Values::Text(field.cells.iter().map(|cell| split_part(cell).unwrap_or_default().into()).collect())
}

/// One class for each node, or several where cells list them, as in `3,17`.
pub fn classes(field: &Field, notes: &mut Vec<String>) -> Values {
    // R writes NA for no class, but among codes such as EU and AS it is one. So is "None", anywhere.
    let are_codes =
        field.filled().all(|cell| cell.len() == 2 && cell.bytes().all(|byte| byte.is_ascii_uppercase()));
    let is_gap = |cell: &str| {
        !cell.is_empty() && is_missing_value(cell) && !cell.eq_ignore_ascii_case("none") && !are_codes
    };
    let mut gaps = field.cells.iter().filter(|cell| is_gap(cell));
    if let Some(first) = gaps.next() {
        notes.push(format!(
            "Took {} to mean no label, for {}.",
            excerpt(first),
            counted(1 + gaps.count(), "node")
        ));
    }
    let cells = field.cells.iter().map(|&cell| if is_gap(cell) { "" } else { cell }).collect();
    let field = Field { cells, ..*field };
    let whole: HashSet<_> = field.filled().collect();
    let is_list_mark = |mark: &&str| {
        let lists = || whole.iter().filter(|cell| cell.contains(*mark));
        let items: HashSet<_> = lists().flat_map(|cell| cell.split(*mark)).map(str::trim).collect();
        let are_numbers = items.iter().all(|item| item.parse::<u32>().is_ok());
        // The parts of "Portland, Oregon" are no classes: they stand neither alone nor in many combinations.
        let recur = items.iter().any(|item| whole.contains(item)) || items.len() <= lists().count();
        let is_plural = plain(field.name).ends_with('s') && plain(field.name) != "class";
        !items.is_empty() && (are_numbers || (*mark != " " && (recur || is_plural)))
    };
    let mark = if field.kind == Kind::List {
        Some(ITEM_MARK)
    } else {
        [",", ";", "|", " "].into_iter().find(is_list_mark)
    };
    match mark.map(|mark| field.sets(mark)) {
        Some(Values::Sets(sets)) if sets.iter().all(|set| set.len() < 2) => {
            Values::Text(sets.into_iter().map(|mut set| set.pop().unwrap_or_default()).collect())
        }
        Some(sets) => sets,
        None => field.texts(),
    }
}
