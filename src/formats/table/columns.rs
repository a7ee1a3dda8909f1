//! A table's columns: how many there are, what to call them, and which one an option means.

use foldhash::HashSet;

use super::Row;
use crate::formats::report::ImportPreview;
use crate::formats::{ImportReport, Limit, ReadError};

/// The most common number of cells among rows that could be edges; of equals, the first to appear.
pub fn usual_width<'a>(rows: impl IntoIterator<Item = &'a Row<'a>>) -> usize {
    let mut counts = indexmap::IndexMap::<_, usize, foldhash::fast::RandomState>::default();
    for row in rows.into_iter().filter(|row| row.filled().count() > 1) {
        *counts.entry(row.cells.len()).or_default() += 1;
    }
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map_or(0, |(width, _)| width)
}

/// The different texts in a column.
pub fn column<'a>(rows: &[&'a Row], index: usize) -> HashSet<&'a str> {
    rows.iter().map(|row| row.cell(index)).filter(|text| !text.is_empty()).collect()
}

/// Names each column uniquely, and shows the first rows under those names.
pub fn show_columns(
    header: Option<&Row>,
    width: usize,
    rows: &[&Row],
    report: &mut ImportReport,
) -> Result<(), Limit> {
    Limit::Columns.check(width)?;
    let mut taken = HashSet::default();
    let name = |column: usize| match header.map_or("", |header| header.cell(column)) {
        "" => format!("column {}", column + 1),
        name if taken.insert(name) => name.into(),
        name => format!("{name} (column {})", column + 1),
    };
    report.columns = (0..width).map(name).collect();
    report.preview =
        ImportPreview::new(report.columns.iter().map(|name| &**name), rows.iter().map(|row| row.texts()));
    Ok(())
}

/// By its name, in any case, or as "column 2".
pub fn find_column(columns: &[String], wanted: &str) -> Result<usize, ReadError> {
    let in_any_case = || columns.iter().position(|name| name.to_lowercase() == wanted.to_lowercase());
    let by_number = || wanted.strip_prefix("column ")?.parse::<usize>().ok()?.checked_sub(1);
    let found = columns.iter().position(|name| name == wanted).or_else(in_any_case).or_else(by_number);
    found
        .filter(|&column| column < columns.len())
        .ok_or_else(|| ReadError::missing("column", wanted, columns))
}

/// The column that an option names, unless the option is absent or "".
pub fn chosen_column(columns: &[String], option: &Option<String>) -> Result<Option<usize>, ReadError> {
    option.as_deref().filter(|name| !name.is_empty()).map(|name| find_column(columns, name)).transpose()
}
