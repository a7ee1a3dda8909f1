//! The engine module: the jobs that the first picture and the usual views need.
#![no_main]

#[macro_use]
mod host;

use std::sync::Arc;

use serde::Deserialize;
use tsify::{Ts, Tsify};
use walkscope::embed::{Line, SkipGram, nearest};
use walkscope::evaluate;
use walkscope::graph::{Generator, Graph, NamedGraph};
use walkscope::job::Ready;
use walkscope::measure::{self, Louvain, PowerIteration, Surfer};
use walkscope::projection::layout::force_layout;
use walkscope::projection::pca::Pca;
use walkscope::projection::trustworthiness::trustworthiness;
use walkscope::walk::{Visits, Walks, transitions};
use wasm_bindgen::prelude::*;

jobs! {
    classification(ClassificationOptions) -> Classification = |_, options| evaluate::classification(options);
    clustering(ClusteringOptions) -> Clustering = evaluate::clustering;
    communities(NoOptions) -> NodeNumbers = |graph: Arc<_>, NoOptions {}| Louvain::new(&graph);
    connectivity(NoOptions) -> Connectivity = |graph: Arc<_>, NoOptions {}| Ready(measure::connectivity(&graph));
    contrast(ContrastOptions) -> Contrast = |_, options| evaluate::contrast(options);
    diameter(DiameterOptions) -> Diameter = measure::diameter;
    disparity(DisparityOptions) -> Disparity = |_, options| evaluate::disparity(options);
    embed(EmbedOptions) -> Embedding = SkipGram::new;
    explain(ExplainOptions) -> Explanation = measure::explain;
    hideEdges(HideOptions) -> HiddenEdges = evaluate::hide_edges;
    iterate(MeasureOptions) -> Iteration = PowerIteration::new;
    layout(NoOptions) -> Picture = |graph: Arc<_>, NoOptions {}| force_layout(&graph);
    likelyLinks(LikelyOptions) -> LikelyLinks = evaluate::likely_links;
    line(LineOptions) -> Embedding = Line::new;
    linkScores(LinkOptions) -> LinkScores = evaluate::link_scores;
    measure(MeasureOptions) -> Scores = measure::scores;
    nearest(NearestOptions) -> Nearest = |_, options| Ready(nearest(&options));
    neighbourChanges(ChangeOptions) -> NeighbourChanges = |_, options| evaluate::neighbour_changes(options);
    neighboursKept(KeptOptions) -> Kept = evaluate::neighbours_kept;
    paths(PathOptions) -> Paths = |graph: Arc<_>, options| Ready(measure::paths(&graph, options));
    pca(PcaOptions) -> Projection = |_, options| Pca::new(options);
    repeats(RepeatsOptions) -> Repeats = |_, options| evaluate::repeats(options);
    resume(ResumeOptions) -> Embedding = SkipGram::resume;
    rolesKept(KeptOptions) -> Kept = evaluate::roles_kept;
    surfer(SurferOptions) -> Surf = Surfer::new;
    survey(SurveyOptions) -> WalkSurvey = evaluate::survey;
    transitions(TransitionOptions) -> Transitions = |graph: Arc<_>, options| Ready(transitions(&graph, options));
    trustworthiness(TrustworthinessOptions) -> Trustworthiness = |_, options| trustworthiness(options);
    undirected(NoOptions) -> EdgeList = |graph: Arc<Graph>, NoOptions {}| Ready(graph.undirected());
    visits(VisitOptions) -> VisitCounts = Visits::new;
    walks(WalkOptions) -> WalkList = Walks::new;
}

#[derive(Deserialize, Tsify)]
pub struct NoOptions {}

#[wasm_bindgen]
pub fn generate(generator: Ts<Generator>) -> Result<Ts<NamedGraph>, JsError> {
    Ok(generator.to_rust()?.generate().into_ts()?)
}
