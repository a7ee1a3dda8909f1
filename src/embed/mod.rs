//! Node vectors learned from walks: node2vec and DeepWalk.

mod census;
mod huffman;
mod loss;
mod nearest;
mod negatives;
mod objective;
mod sentence;
mod skip_gram;
mod trace;

pub use huffman::{Branch, HuffmanTree};
pub use loss::LossCurve;
pub use nearest::{Nearest, NearestOptions, nearest};
pub use objective::ObjectiveOptions;
pub use skip_gram::{EmbedOptions, Embedding, SkipGram};
pub use trace::{Pair, Update};
