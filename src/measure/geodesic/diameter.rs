//! The longest finite distance, with a path that attains it. Its cost is that of [`reaches`].

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Search;
use super::reach::{Reach, reaches};
use crate::graph::{Graph, Node};
use crate::measure::Weights;
use crate::paced::Paced;
use crate::wasm::typed_array;

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
pub struct DiameterOptions {
    pub weights: Weights,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Diameter {
    pub length: f64,
    /// A shortest path of that length. Empty until the job has finished, and if there are no nodes.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub path: Vec<Node>,
    /// If not, the true diameter is infinite.
    pub all_reachable: bool,
}

pub fn diameter(graph: Arc<Graph>, DiameterOptions { weights }: DiameterOptions) -> Paced<Diameter> {
    Paced::new(Diameter::default(), |pace| async move {
        let graph = weights.lengths(&graph);
        let reaches = reaches(&graph, &pace).await;
        let length = reaches.iter().map(|reach| reach.farthest).fold(0.0, f64::max);
        let end = reaches.iter().position(|reach| reach.farthest == length);
        let path = end.map_or(Vec::new(), |end| path_from_farthest(&graph, end as Node));
        Diameter { length, path, all_reachable: Reach::is_complete(&reaches) }
    })
}

fn path_from_farthest(graph: &Arc<Graph>, end: Node) -> Vec<Node> {
    let mut search = Search::new(&graph.reversed());
    search.run(end);
    let mut path = vec![search.order()[search.order().len() - 1]];
    for &(nearer, farther) in search.arcs().iter().rev() {
        if path.last() == Some(&farther) {
            path.push(nearer);
        }
    }
    path
}
