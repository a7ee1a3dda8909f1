//! Graph neural networks: GraphSAGE (`sage.rs`), the deep aggregation network (`deep.rs`), and a
//! baseline that sees features alone.
//!
//! Each is a function of matrices, built from the operations of a tape that also finds its gradient.

mod activation;
mod architecture;
mod batch;
mod counts;
mod deep;
mod epochs;
mod features;
mod history;
mod labels;
mod learner;
mod linear;
mod loss;
mod lstm;
mod model;
mod neighbourhood;
mod network;
mod options;
mod outputs;
mod pairs;
mod pool;
mod sage;
mod scaling;
mod structural;
mod tape;
mod trace;
mod training;

pub use architecture::{Aggregator, Architecture, EdgeDirection, NetworkKind};
pub use counts::{CountOptions, TreeCounts, TreeSizes, count_trees};
pub use labels::{NodeLabels, Part};
pub use learner::first_gradient;
pub use model::{Model, Parameter};
pub use options::TrainOptions;
pub use outputs::{ApplyOptions, NodeOutputs, apply};
pub use pairs::PairOptions;
pub use scaling::{Scaling, ScalingRule};
pub use trace::{LayerTrace, SageTrace, SageTraceOptions, trace};
pub use training::{Trainer, TrainingState};

/// Why a network cannot be trained or applied.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum GnnError {
    #[error("The graph has no nodes.")]
    NoNodes,
    #[error("There is no node number {0}.")]
    NoSuchNode(u32),
    #[error("The features cannot be used: {0}.")]
    Features(String),
    #[error("The feature columns don't match the model's: {0}.")]
    Columns(String),
    #[error("The labels cannot be used: {0}.")]
    Labels(String),
    #[error("The model cannot be used: {0}.")]
    Model(String),
    #[error(
        "This needs about {0:.0} GB of memory. Use fewer hidden units, layers or classes, or mini-batches."
    )]
    TooLarge(f64),
}

/// The first few names, in quotes.
fn listed<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    let quoted: Vec<_> = names.into_iter().map(|name| format!("\"{name}\"")).collect();
    crate::formats::wording::listed(quoted.into_iter(), 4)
}
