//! How walks move, beside the two searches that they lie between (Grover and Leskovec, 2016, figure 1).
//!
//! Each start costs a breadth-first search, O(n + m), so a large graph has its starts sampled.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::search::Search;
use super::{Unavailable, sample_note, shuffled};
use crate::graph::{Graph, Node};
use crate::math::random::{Purpose, stream};
use crate::paced::Paced;
use crate::walk::{WalkOptions, Walker};

/// The starts are as many as visit about this many arcs, but never below 32.
const MOST_ARCS: usize = 40_000_000;
const FEWEST_STARTS: usize = 32;
/// These keep the walks to about a million steps.
const MOST_STEPS: usize = 1 << 20;
const LONGEST: usize = 1000;

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
pub struct SurveyOptions {
    pub walks: WalkOptions,
    /// The only node to start from. Without it, they are all the nodes that have a way out.
    #[tsify(optional)]
    pub start: Option<Node>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WalkSurvey {
    pub walks: Sampling,
    pub breadth_first: Sampling,
    pub depth_first: Sampling,
    /// Whether the starts are a sample. A note then gives its size.
    pub sampled: bool,
    pub notes: Vec<String>,
}

/// Means over the starts. Step 0 is the start, and a sample that ends early stays where it ended.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Sampling {
    /// Of the steps that could go back to the node just left, the share that do.
    pub return_rate: f64,
    /// By step, the distinct nodes visited so far.
    pub distinct: Vec<f64>,
    /// By step, the fewest hops from the start to where it is.
    pub distance: Vec<f64>,
    /// The first sample.
    pub example: Vec<Node>,
}

pub fn survey(graph: Arc<Graph>, options: SurveyOptions) -> Result<Paced<WalkSurvey>, Unavailable> {
    let WalkOptions { law, walks_per_node, walk_length, seed } = options.walks;
    let mut search = Search::new(graph.clone(), law.weighted);
    let mut starts = shuffled(graph.node_count(), &mut stream(seed, Purpose::Survey, 2));
    starts.retain(|&node| {
        options.start.is_none_or(|start| start == node) && search.exits(node).next().is_some()
    });
    if starts.is_empty() || walk_length < 2 {
        return Err(Unavailable::NoSteps);
    }
    let affordable = (MOST_ARCS / (graph.arc_count() + graph.node_count())).max(FEWEST_STARTS);
    let sampled = starts.len() > affordable;
    starts.truncate(affordable);
    let length = (walk_length as usize).min(LONGEST);
    let walks_per_start = (MOST_STEPS / (starts.len() * length)).clamp(1, walks_per_node as usize);

    Ok(Paced::new(WalkSurvey::default(), async move |pace| {
        let (walker, mut walk) = (Walker::new(graph.clone(), law), Vec::new());
        let [mut walks, mut breadth_first, mut depth_first] = [(); 3].map(|()| Sums::new(length));
        for (done, &start) in starts.iter().enumerate() {
            let order = search.breadth_first(start, length, &pace).await;
            breadth_first.add(&order[..length.min(order.len())], &mut search);
            depth_first.add(&search.depth_first(start, length, &pace).await, &mut search);
            let mut random = stream(seed, Purpose::Survey, 3 + u64::from(start));
            for _ in 0..walks_per_start {
                walk.clear();
                walker.walk(start, length, &mut random, &mut walk);
                walks.add(&walk, &mut search);
                pace.spend(16 * length).await;
            }
            search.forget(&order);
            pace.report(done as f64 / starts.len() as f64);
        }
        let sample = sampled.then(|| sample_note(starts.len(), "start"));
        let cut = (length < walk_length as usize)
            .then(|| format!("Followed the first {length} nodes of each walk."));
        let [walks, breadth_first, depth_first] = [walks, breadth_first, depth_first].map(Sums::means);
        WalkSurvey {
            walks,
            breadth_first,
            depth_first,
            sampled,
            notes: [sample, cut].into_iter().flatten().collect(),
        }
    }))
}

/// The totals behind a `Sampling`.
struct Sums {
    totals: Sampling,
    samples: f64,
    later_steps: f64,
}

impl Sums {
    fn new(length: usize) -> Self {
        let totals =
            Sampling { distinct: vec![0.0; length], distance: vec![0.0; length], ..Sampling::default() };
        Self { totals, samples: 0.0, later_steps: 0.0 }
    }

    #[inline(never)]
    fn add(&mut self, sample: &[Node], search: &mut Search) {
        let (totals, mut distinct) = (&mut self.totals, 0.0);
        for step in 0..totals.distinct.len() {
            let node = sample[step.min(sample.len() - 1)] as usize;
            distinct += f64::from(!std::mem::replace(&mut search.is_visited[node], true));
            totals.distinct[step] += distinct;
            totals.distance[step] += f64::from(search.distances[node]);
        }
        sample.iter().for_each(|&node| search.is_visited[node as usize] = false);
        totals.return_rate += sample.windows(3).filter(|steps| steps[0] == steps[2]).count() as f64;
        self.later_steps += sample.len().saturating_sub(2) as f64;
        self.samples += 1.0;
        if totals.example.is_empty() {
            totals.example = sample.to_vec();
        }
    }

    fn means(self) -> Sampling {
        let mut means = self.totals;
        means.return_rate /= self.later_steps.max(1.0);
        means.distinct.iter_mut().chain(&mut means.distance).for_each(|total| *total /= self.samples);
        means
    }
}
