//! Reads a node table's rows into the order of the graph's nodes.

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::labels::split_part;
use super::layout::Layout;
use super::roles::heads_classes;
use crate::formats::draft::{Attributes, ITEM_MARK, Kind};
use crate::formats::ids::is_total;
use crate::formats::table::{Body, Row, Sample};
use crate::formats::{Fault, ImportReport, Limit, ReadError, RowFate};

/// Neo4j's column of classes, which has semicolons between them.
const NEO4J_LABELS: &str = ":LABEL";

#[derive(Default)]
pub struct Table<'a> {
    /// Its columns are the table's.
    pub values: Attributes,
    /// By node, the added ones too.
    pub has_row: Vec<bool>,
    /// The ids that the graph doesn't have.
    pub strangers: IndexSet<String, RandomState>,
    /// The id of each row that disagrees with an earlier one.
    pub conflicts: Vec<String>,
    /// By node, the text of its first row.
    first_rows: Vec<&'a str>,
    /// Where a table gives a class a row: each node's classes.
    classes: HashMap<usize, Vec<String>>,
}

impl<'a> Table<'a> {
    pub fn read(
        sample: &Sample<'a>,
        layout: &Layout<'a>,
        nodes: usize,
        add_nodes: bool,
        report: &mut ImportReport,
    ) -> Result<Self, ReadError> {
        let mut table = Self { first_rows: vec![""; nodes], ..Self::default() };
        let cell = Kind::Cell(sample.notation());
        for name in &report.columns {
            table.values.column(name, if name == NEO4J_LABELS { Kind::List } else { cell })?;
        }
        let (mut body, mut row) =
            (Body::new(sample, layout.header.as_ref(), layout.first_line), Row::default());
        while body.read(&mut row, report)? {
            let id = [&layout.prefix, row.cell(layout.id)].concat();
            let known = layout.keys.find(&id).map(|node| node as usize);
            let (fate, reason) = match known {
                _ if layout.header.as_ref().is_some_and(|top| top.text == row.text) => {
                    (RowFate::LeftOut, "Repeats of the header")
                }
                Some(node) => {
                    table.add(node, &row, layout, sample, report).map_err(|fault| fault.at(row.line))?
                }
                None if row.is_marked() => (RowFate::LeftOut, "Comments"),
                None if row.filled().next().is_some_and(is_total) => (RowFate::LeftOut, "Totals"),
                None if id == layout.prefix => (RowFate::LeftOut, "Rows without an id"),
                None => {
                    let node = nodes + table.strangers.insert_full(id).0;
                    Limit::Nodes.check(node + 1)?;
                    if add_nodes {
                        table.first_rows.resize(nodes + table.strangers.len(), "");
                        table.add(node, &row, layout, sample, report).map_err(|fault| fault.at(row.line))?
                    } else {
                        (RowFate::LeftOut, "Ids that the graph doesn't have")
                    }
                }
            };
            report.count(fate, reason, 1, Some(row.line));
        }
        table.has_row = table.first_rows.iter().map(|text| !text.is_empty()).collect();
        for (&node, classes) in table.classes.iter().filter(|(_, classes)| classes.len() > 1) {
            table.values.put(
                &report.columns[1 - layout.id],
                Kind::List,
                node as u32,
                &classes.join(ITEM_MARK),
            )?;
        }
        Ok(table)
    }

    fn add(
        &mut self,
        node: usize,
        row: &Row<'a>,
        layout: &Layout,
        sample: &Sample,
        report: &ImportReport,
    ) -> Result<(RowFate, &'static str), Fault> {
        let (columns, is_first) = (&report.columns, self.first_rows[node].is_empty());
        if self.first_rows[node] == row.text {
            return Ok((RowFate::Merged, "Repeated rows"));
        }
        if !layout.is_ragged && row.overflows(columns.len()) {
            return Err(row.miscount(columns.len(), sample.separator));
        }
        let rest = layout.is_ragged.then(|| row.texts().skip(1).collect::<Vec<_>>().join(" "));
        let cell = |column| rest.as_deref().filter(|_| column == 1).unwrap_or(row.cell(column));

        let class = (columns.len() == 2).then(|| 1 - layout.id).filter(|&column| match layout.header {
            Some(_) => heads_classes(&columns[column]),
            None => split_part(cell(column)).is_none() && !cell(column).contains([':', '.']),
        });
        if let Some(column) = class {
            self.classes.entry(node).or_default().push(cell(column).into());
        }
        if !is_first && class.is_some() {
            return Ok((RowFate::Merged, "Further classes of a node"));
        }
        if !is_first {
            self.conflicts.push(row.cell(layout.id).into());
            return Ok((RowFate::LeftOut, "Ids that have an earlier row"));
        }
        self.first_rows[node] = row.text;
        for (column, name) in
            columns.iter().enumerate().take(row.cells.len()).filter(|&(column, _)| column != layout.id)
        {
            match name == NEO4J_LABELS {
                true => self.values.set(column, node as u32, &cell(column).replace(';', ITEM_MARK))?,
                false => self.values.set(column, node as u32, cell(column))?,
            }
        }
        Ok((RowFate::Node, "Nodes"))
    }
}
