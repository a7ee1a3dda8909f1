//! Link prediction (Grover and Leskovec, 2016, section 4.7).
//!
//! One job hides edges, and another scores an embedding of what remains, so training never sees a hidden
//! edge. A link is a pair of nodes, in either direction: the operators cannot tell u→v from v→u.

mod classifier;
mod hide;
mod likely;
mod pairs;
mod scores;

pub use hide::{HiddenEdges, HideOptions, hide_edges};
pub use likely::{LikelyLinks, LikelyOptions, likely_links};
pub use pairs::NodePairs;
pub use scores::{LinkOptions, LinkScores, link_scores};
