//! What a training run shows of itself.

use serde::Serialize;
use tsify::Tsify;

use super::{EdgeDraws, LossCurve, Memory, Resumed, Update};
use crate::graph::Node;
use crate::walk::WalkList;
use crate::wasm::typed_array;

/// How many walks or edges a snapshot keeps for drawing.
pub const SHOWN_WALKS: usize = 64;

#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Embedding {
    pub dimensions: u32,
    /// The input vectors, a row for each node.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub vectors: Vec<f32>,
    /// Nodes that have not been in any pair, and so still have their random starting vectors.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub untrained: Vec<Node>,
    /// Whether too high a rate has blown the vectors up.
    pub diverged: bool,
    pub loss: LossCurve,
    /// The walks that training took most recently, the newest last. LINE's are single edges.
    pub walks: WalkList,
    /// The update that the next step will make.
    #[tsify(optional)]
    pub next: Option<Update>,
    /// LINE's edges.
    #[tsify(optional)]
    pub draws: Option<EdgeDraws>,
    /// What a finished run over walks leaves for a later one to continue from.
    #[tsify(optional)]
    pub memory: Option<Memory>,
    /// Present if this run continues an earlier one.
    #[tsify(optional)]
    pub resumed: Option<Resumed>,
}
