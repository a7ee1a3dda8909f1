//! What a node table's columns hold. Without headings, the file's name and the values have to say.

use super::features::is_list;
use super::roles::{Roles, is_discrete, is_names, is_split};
use crate::formats::draft::{Field, Kind};
use crate::formats::numbers::is_number;
use crate::formats::table::find_column;
use crate::formats::table::names::{is_id, plain};
use crate::formats::text::excerpt;
use crate::formats::{ReadError, ReadOptions};

/// Every column of numbers that has no other use is a feature.
pub fn assign(
    fields: &[Field],
    columns: &[String],
    has_header: bool,
    title: &str,
    options: &ReadOptions,
    notes: &mut Vec<String>,
) -> Result<Roles, ReadError> {
    // "column 2" counts the table's columns, of which the fields lack the ids.
    let exact = |name: &String| match &**name {
        "" => Ok(String::new()),
        name => find_column(columns, name).map(|column| columns[column].clone()),
    };
    let [names, labels, split] =
        [&options.names, &options.labels, &options.split].map(|name| name.as_ref().map(exact).transpose());
    let features = options.features.as_ref().map(|names| names.iter().map(exact).collect()).transpose()?;
    let mut chosen =
        ReadOptions { names: names?, labels: labels?, split: split?, features, ..ReadOptions::default() };

    let title = title.to_lowercase();
    let says = |words: &[&str]| words.iter().any(|word| title.contains(word));
    let roles = Roles::chosen(fields, &chosen)?;
    let last = fields.len().checked_sub(1).filter(|&last| roles.is_free(last)).map(|last| &fields[last]);
    if let Some(last) =
        last.filter(|last| chosen.labels.is_none() && !is_split(last) && !(has_header && fields.len() > 1))
    {
        let are_words = !last.filled().any(is_number) && !is_list(last);
        let has_commas = || {
            last.filled().any(|cell| cell.contains(','))
                && !last.filled().any(|cell| cell.contains([' ', ':', '.']))
        };
        let is_alone = fields.len() == 1 && !says(&["feat", "attr", "name", "embed"]);
        let by_title = says(&[".content"])
            || (is_alone
                && says(&["label", "class", "group", "target", "communit"])
                && !(has_header && is_names(last) && are_words));
        let by_values = match are_words {
            true => !is_names(last) && (is_alone || fields.len() > 1),
            false => is_alone && is_discrete(last) && (!is_list(last) || has_commas()),
        };
        chosen.labels = (by_title || (by_values && !has_header)).then(|| last.name.into());
    }
    let mut roles = Roles::of(fields, &chosen)?;
    if !has_header && chosen.names.is_none() {
        let is_name = |field: &Field| is_names(field) && !is_list(field) && !field.filled().any(is_number);
        roles.names = (0..fields.len()).find(|&column| roles.is_free(column) && is_name(&fields[column]));
    }
    if chosen.features.is_none() {
        let has = |axis| fields.iter().any(|field| plain(field.name) == axis);
        let is_placed = has("x") && has("y");
        let is_place = |name: &str| is_placed && ["x", "y"].contains(&&*plain(name));
        // pandas and R write the numbers of the rows first, without a heading.
        let is_row_number = |name: &str| has_header && name == "column 1";
        let is_other = |name: &str| is_place(name) || is_row_number(name) || is_id(name);
        let mut is_feature = |&column: &usize| {
            roles.is_free(column) && !is_other(fields[column].name) && is_numeric(&fields[column], notes)
        };
        roles.features = (0..fields.len()).filter(&mut is_feature).collect();
    }
    Ok(roles)
}

/// Notes a column that only a few cells keep from being one of numbers.
fn is_numeric(field: &Field, notes: &mut Vec<String>) -> bool {
    if field.kind == Kind::List || field.filled().next().is_none() {
        return false;
    }
    if is_list(field) {
        return true;
    }
    let Err(cell) = field.numbers() else { return true };
    if 2 * field.filled().filter(|cell| is_number(cell)).count() >= field.filled().count() {
        let (column, cell) = (excerpt(field.name), excerpt(cell));
        notes.push(format!("Kept {column} as text and not as a feature, since {cell} is not a number."));
    }
    false
}

/// "label" says more than "column 2", and doesn't clash with another file's second column.
pub fn name_by_role(fields: &mut [Field], roles: &Roles) {
    let list = roles
        .features
        .first()
        .copied()
        .filter(|&column| roles.features.len() == 1 && is_list(&fields[column]));
    for (column, name) in
        [(roles.names, "name"), (roles.labels, "label"), (roles.split, "split"), (list, "feature")]
    {
        if let Some(column) = column {
            fields[column].name = name;
        }
    }
}
