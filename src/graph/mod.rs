//! Graphs. A [`NamedGraph`] is what a user opens; a [`Graph`] is its structure, indexed for algorithms.

mod adjacency;
mod builder;
mod data;
mod derived;
mod filter;
mod forest;
mod generate;
mod named;

pub use adjacency::Graph;
pub(crate) use builder::counted;
pub use builder::{GraphBuilder, Merged, WeightError};
pub use data::{Column, ColumnRoles, Features, NodeData, Values};
pub use derived::Edge;
pub use filter::EdgeFilter;
pub(crate) use forest::Forest;
pub use generate::Generator;
pub use named::{EdgeList, NamedGraph};

/// A node's position in its graph's list of ids.
#[tsify::declare]
pub type Node = u32;
