//! Readers and writers, a file or folder for each format.

mod adjacency;
mod dot;
mod draft;
mod edge_list;
mod error;
mod files;
mod gml;
mod ids;
mod json;
mod limits;
mod matrix;
mod matrix_market;
mod neo4j;
mod nodes;
mod numbers;
mod options;
mod pajek;
mod recognise;
mod report;
mod table;
mod text;
mod unpack;
pub(crate) mod wording;
mod workbook;
pub mod writing;
mod xml;

pub use error::{Fault, ReadError};
pub use files::{Import, InputFile, Refusal, import, join_table};
pub use limits::Limit;
pub use options::{Format, ReadOptions, Remedy, WeightColumn};
pub use recognise::Foreign;
pub use report::{ImportReport, InForce, JoinReport, OptionBasis, RowCount, RowFate};
pub use table::Separator;

use self::draft::Draft;
use self::unpack::Part;
use crate::graph::NamedGraph;

/// Reads one graph file. Every guess that this takes is in the graph's notes; [`import`] gives a report too.
///
/// ```
/// let graph = walkscope::formats::read_graph(b"from,to\n007,7\n", &Default::default()).unwrap();
/// assert_eq!(graph.ids, ["007", "7"]);
/// ```
pub fn read_graph(bytes: &[u8], options: &ReadOptions) -> Result<NamedGraph, ReadError> {
    let file = InputFile { bytes, options: ReadOptions::default() };
    import(&[file], options).map(|import| import.graph).map_err(|refusal| refusal.error)
}

fn read_part(Part { text, options, report, notes, .. }: &mut Part) -> Result<NamedGraph, ReadError> {
    let unfenced = text::unfenced(text);
    let announced =
        options.format.map_or_else(|| recognise::by_opening(unfenced), |format| Ok(Some(format)))?;
    let mut draft = Draft::new(options, report, std::mem::take(notes));
    let read = match announced {
        Some(Format::Graphml) => xml::graphml::read,
        Some(Format::Gexf) => xml::gexf::read,
        Some(Format::Gml) => gml::read,
        Some(Format::Pajek) => pajek::read,
        Some(Format::MatrixMarket) => matrix_market::read,
        Some(Format::Dot) => dot::read,
        Some(Format::Json) => json::read,
        _ => read_table,
    };
    if let Some(format) = announced {
        draft.report.set_format(InForce::new(format, &options.format, true));
    }
    read(if announced.is_some() { unfenced } else { text }, &mut draft)?;
    draft.finish()
}

/// Plain tables don't say what they are, so their shape has to.
fn read_table(text: &str, draft: &mut Draft) -> Result<(), ReadError> {
    // Cytoscape splits at tabs if there are any, and else at spaces.
    let is_sif = table::names::extension(draft.options.name.as_deref().unwrap_or_default()) == "sif";
    let of_sif = is_sif.then(|| if text.contains('\t') { Separator::Tab } else { Separator::Spaces });
    let sample = table::Sample::of(text, draft.options.separator.or(of_sif));
    sample.describe(draft.options, draft.report, &mut draft.notes);
    let format = draft.options.format.map_or_else(|| table::recognise(&sample, draft.options), Ok)?;
    draft.report.set_format(InForce::new(format, &draft.options.format, false));
    match format {
        Format::AdjacencyList => adjacency::read_lists(&sample, draft),
        Format::Sif => adjacency::read_sif(&sample, draft),
        Format::Matrix => matrix::read(&sample, draft),
        Format::Neo4j => neo4j::read(&sample, draft),
        Format::NodeTable => Err(ReadError::NodeTable),
        _ => edge_list::read(&sample, draft),
    }
}
