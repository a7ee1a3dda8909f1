//! How a file was read, in a form from which a user can have it read another way.

use serde::Serialize;
use tsify::Tsify;

use super::{Format, Separator, WeightColumn};

pub const PREVIEW_ROWS: usize = 10;
const PREVIEW_COLUMNS: usize = 50;
const PREVIEW_CHARACTERS: usize = 200;

/// An option is absent if it doesn't apply to the file, or if the reading stopped before it was settled.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct ImportReport {
    #[tsify(optional)]
    pub name: Option<String>,
    pub gzipped: bool,
    /// The format in words.
    pub description: String,
    #[tsify(optional)]
    pub format: Option<InForce<Format>>,
    #[tsify(optional)]
    pub directed: Option<InForce<bool>>,
    #[tsify(optional)]
    pub encoding: Option<InForce<String>>,
    #[tsify(optional)]
    pub separator: Option<InForce<Separator>>,
    #[tsify(optional)]
    pub header: Option<InForce<bool>>,
    #[tsify(optional)]
    pub sheet: Option<InForce<String>>,
    #[tsify(optional)]
    pub source: Option<InForce<String>>,
    #[tsify(optional)]
    pub target: Option<InForce<String>>,
    /// Empty if no column holds weights.
    #[tsify(optional)]
    pub weight: Option<InForce<String>>,
    #[tsify(optional)]
    pub weights: Option<InForce<WeightColumn>>,
    /// What a plain table can be read as.
    pub formats: Vec<FormatChoice>,
    /// A table's columns, or the attributes of the edges.
    pub columns: Vec<String>,
    pub sheets: Vec<String>,
    pub preview: ImportPreview,
    /// The sum of the counts: an edge list's or node table's rows, or else the nodes and edges listed.
    pub rows: usize,
    pub counts: Vec<RowCount>,
    /// The arcs added so that undirected edges run both ways in a directed graph.
    pub reversed: usize,
    /// For a node table.
    #[tsify(optional)]
    pub join: Option<JoinReport>,
    /// The node tables that were joined to this graph.
    pub tables: Vec<ImportReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct InForce<T> {
    pub value: T,
    pub basis: OptionBasis,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum OptionBasis {
    /// The file says so.
    Stated,
    /// It was worked out from the content, or is the default.
    Assumed,
    /// An option says so.
    Chosen,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct FormatChoice {
    pub format: Format,
    pub description: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct ImportPreview {
    pub head: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct RowCount {
    pub fate: RowFate,
    #[tsify(type = "string")]
    pub reason: &'static str,
    pub count: usize,
    /// Where the first of them stands.
    #[tsify(optional)]
    pub line: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RowFate {
    Edge,
    Node,
    Merged,
    LeftOut,
}

/// A column's name is empty where no column has that use.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JoinReport {
    pub id: InForce<String>,
    pub names: InForce<String>,
    pub labels: InForce<String>,
    pub split: InForce<String>,
    pub features: InForce<Vec<String>>,
    pub add_nodes: InForce<bool>,
    /// The graph's nodes that have a row.
    pub matched: usize,
    pub only_in_table: Vec<String>,
    pub only_in_graph: Vec<String>,
}

impl<T> InForce<T> {
    /// `option` is what the user said, if anything.
    pub(super) fn new<Given>(value: T, option: &Option<Given>, is_stated: bool) -> Self {
        let unchosen = if is_stated { OptionBasis::Stated } else { OptionBasis::Assumed };
        Self { value, basis: if option.is_some() { OptionBasis::Chosen } else { unchosen } }
    }
}

impl ImportReport {
    pub(super) fn count(&mut self, fate: RowFate, reason: &'static str, count: usize, line: Option<usize>) {
        self.rows += count;
        if let Some(known) = self.counts.iter_mut().find(|known| known.reason == reason) {
            known.count += count;
        } else if count > 0 {
            let place = self.counts.partition_point(|known| known.fate <= fate);
            self.counts.insert(place, RowCount { fate, reason, count, line });
        }
    }

    pub(super) fn leave_out(&mut self, reason: &'static str, line: usize) {
        self.count(RowFate::LeftOut, reason, 1, Some(line));
    }

    pub(super) fn set_format(&mut self, format: InForce<Format>) {
        self.description = format.value.to_string();
        self.format = Some(format);
    }
}

impl ImportPreview {
    pub(super) fn new<'a, Cells: IntoIterator<Item = &'a str>>(
        head: impl IntoIterator<Item = &'a str>,
        rows: impl IntoIterator<Item = Cells>,
    ) -> Self {
        Self { head: cut(head), rows: rows.into_iter().take(PREVIEW_ROWS).map(cut).collect() }
    }
}

fn cut<'a>(cells: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    cells
        .into_iter()
        .take(PREVIEW_COLUMNS)
        .map(|cell| cell.chars().take(PREVIEW_CHARACTERS).collect())
        .collect()
}
