//! The module of scores, which the first picture doesn't wait for.
#![no_main]

#[macro_use]
mod host;

use walkscope::evaluate;

jobs! {
    classification(ClassificationOptions) -> Classification = |_, options| evaluate::classification(options);
    clustering(ClusteringOptions) -> Clustering = evaluate::clustering;
    contrast(ContrastOptions) -> Contrast = |_, options| evaluate::contrast(options);
    disparity(DisparityOptions) -> Disparity = |_, options| evaluate::disparity(options);
    hideEdges(HideOptions) -> HiddenEdges = evaluate::hide_edges;
    likelyLinks(LikelyOptions) -> LikelyLinks = evaluate::likely_links;
    linkScores(LinkOptions) -> LinkScores = evaluate::link_scores;
    neighbourChanges(ChangeOptions) -> NeighbourChanges = |_, options| evaluate::neighbour_changes(options);
    neighboursKept(KeptOptions) -> Kept = evaluate::neighbours_kept;
    rolesKept(KeptOptions) -> Kept = evaluate::roles_kept;
    survey(SurveyOptions) -> WalkSurvey = evaluate::survey;
}
