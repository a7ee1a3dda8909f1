//! The module of graph neural networks.
#![no_main]

#[macro_use]
mod host;

use serde::Deserialize;
use tsify::Tsify;
use walkscope::gnn::{self, Model, Trainer};
use walkscope::job::Ready;

jobs! {
    applyModel(ApplyOptions) -> NodeOutputs = gnn::apply;
    checkModel(Model) -> Model = |_, model: Model| model.check().map(|()| Ready(model));
    countTrees(CountOptions) -> TreeCounts = gnn::count_trees;
    structuralFeatures(StructuralOptions) -> Features = |graph, StructuralOptions {}| gnn::structural_features(graph);
    traceSage(SageTraceOptions) -> SageTrace = gnn::trace;
    trainNetwork(TrainOptions) -> TrainingState = Trainer::new;
}

#[derive(Deserialize, Tsify)]
pub struct StructuralOptions {}
