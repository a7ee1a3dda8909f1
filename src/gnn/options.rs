//! What a caller asks to have trained, and how.

use serde::Deserialize;
use tsify::Tsify;

use super::architecture::Architecture;
use super::labels::NodeLabels;
use super::model::Parameter;
use super::pairs::PairOptions;
use super::scaling::ScalingRule;
use crate::graph::Features;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TrainOptions {
    pub architecture: Architecture,
    /// Without them, structural ones are used.
    #[tsify(optional)]
    pub features: Option<Features>,
    pub scaling: ScalingRule,
    /// Without them, it learns from `pairs`.
    #[tsify(optional)]
    pub labels: Option<NodeLabels>,
    pub pairs: PairOptions,
    /// Weights to start from, in place of random ones.
    #[tsify(optional)]
    pub parameters: Option<Vec<Parameter>>,
    /// GraphSAGE's neighbours at each hop, from the nearest. 0, or no entry, means all.
    pub samples: Vec<u32>,
    /// 0 means every training node at once.
    pub batch_size: usize,
    pub epochs: u32,
    /// It stops after this many epochs with no better validation loss. 0 means never.
    pub patience: u32,
    pub learning_rate: f32,
    pub weight_decay: f32,
    pub input_dropout: f32,
    pub dropout: f32,
    pub seed: u32,
}
