//! Graphs. A [`NamedGraph`] is what a user opens; a [`Graph`] is its structure, indexed for algorithms.

mod adjacency;
mod named;

pub use adjacency::Graph;
pub use named::{EdgeList, NamedGraph};

/// A node's position in its graph's list of ids.
pub type Node = u32;
