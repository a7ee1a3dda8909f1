//! Readers and writers, a file or folder for each format.

mod edge_list;
mod error;
mod ids;
mod options;
mod recognise;
mod rows;
mod text;
mod vectors;

pub use error::{Fault, ReadError};
pub use options::{ReadOptions, Remedy, WeightColumn};
pub use recognise::Format;
pub use vectors::{VectorFormat, Vectors, WriteError, WrittenFile, write_table, write_vectors};

use crate::graph::NamedGraph;

/// Reads a graph file. Every guess that this takes is in the graph's notes.
///
/// ```
/// let graph = walkscope::formats::read_graph(b"from,to\n007,7\n", &Default::default()).unwrap();
/// assert_eq!(graph.ids, ["007", "7"]);
/// ```
pub fn read_graph(bytes: &[u8], options: &ReadOptions) -> Result<NamedGraph, ReadError> {
    let decoded = text::decode(bytes);
    if let Some(format) = recognise::other_format(bytes, &decoded.text, options.name.as_deref()) {
        return Err(ReadError::Unsupported(format));
    }
    let encoding_note = decoded.check()?;
    let mut graph = edge_list::read(&decoded.text, options)?;
    graph.notes.splice(..0, encoding_note);
    graph.notes.extend(ids::doubts(&graph.ids));
    Ok(graph)
}
