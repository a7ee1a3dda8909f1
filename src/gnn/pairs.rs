//! GraphSAGE's unsupervised loss (equation 1 of the paper):
//!
//! ```text
//! −ln σ(z_u · z_v) − Q × E[ln σ(−z_u · z_n)]
//! ```
//!
//! v is on a short walk from u, and n is drawn in proportion to degree^0.75.

use std::ops::Range;
use std::sync::Arc;

use rand::RngExt;
use serde::Deserialize;
use tsify::Tsify;

use super::loss::{Tally, softplus};
use super::tape::{Tensor, in_pieces};
use crate::graph::{Graph, Node};
use crate::math::alias::AliasTable;
use crate::math::matrix::add_multiple;
use crate::math::random::{Purpose, stream};
use crate::math::vectors::dot;
use crate::paced::Pace;
use crate::walk::{Law, Walker};

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
pub struct PairOptions {
    /// The steps of a walk.
    pub window: u32,
    /// Q.
    pub negatives: u32,
    /// Whether walks follow a heavier edge more often.
    pub weighted: bool,
}

pub struct PairSampler {
    options: PairOptions,
    walker: Walker,
    /// The nodes from which a walk can reach another.
    pub starts: Vec<Node>,
    /// The nodes that are in no pair.
    pub unpaired: Vec<Node>,
    negatives: Option<AliasTable>,
}

/// One term of the loss.
pub struct Pair {
    ends: [u32; 2],
    /// Below 0 for a negative.
    weight: f32,
}

impl PairSampler {
    pub fn new(graph: Arc<Graph>, options: PairOptions) -> Self {
        let (mut degrees, mut starts) = (vec![0.0f64; graph.node_count()], Vec::new());
        for node in graph.nodes() {
            let before = degrees[node as usize];
            for (other, _) in
                graph.exits(node).filter(|exit| exit.0 != node && (exit.1 > 0.0 || !options.weighted))
            {
                [node, other].into_iter().for_each(|end| degrees[end as usize] += 1.0);
            }
            starts.extend((degrees[node as usize] > before).then_some(node));
        }
        let unpaired = graph.nodes().filter(|&node| degrees[node as usize] == 0.0).collect();
        degrees.iter_mut().for_each(|degree| *degree = degree.powf(0.75));
        let negatives = (!starts.is_empty()).then(|| AliasTable::new(&degrees));
        let walker = Walker::new(graph, Law { p: 1.0, q: 1.0, weighted: options.weighted });
        Self { options, walker, starts, unpaired, negatives }
    }

    /// The terms of one update. A mini-batch pays for each node that it names, so it is `thrifty`: it takes one
    /// node of each walk, and its walks share their negatives.
    pub async fn draw(
        &self,
        starts: &[Node],
        thrifty: bool,
        seed: u32,
        update: u32,
        pace: &Pace,
    ) -> Vec<Pair> {
        let Some(table) = &self.negatives else { return Vec::new() };
        let (window, negatives) = (self.options.window as usize, self.options.negatives as usize);
        let mut random = stream(seed, Purpose::Negatives, update.into());
        let count = if thrifty { starts.len().max(negatives) } else { starts.len() * negatives };
        let drawn: Vec<Node> = (0..count).map(|_| table.pick(random.random())).collect();
        let mut drawn = drawn.iter().cycle();

        let (mut pairs, mut walk) = (Vec::new(), Vec::new());
        for &u in starts {
            let mut random = stream(seed, Purpose::Walk, u64::from(update) << 32 | u64::from(u));
            walk.clear();
            self.walker.walk(u, window + 1, &mut random, &mut walk);
            walk.retain(|&v| v != u);
            if thrifty && !walk.is_empty() {
                walk = vec![walk[random.random_range(0..walk.len() as u32) as usize]];
            }
            pairs.extend(walk.iter().map(|&v| Pair { ends: [u, v], weight: 1.0 / walk.len() as f32 }));
            pairs.extend(drawn.by_ref().take(negatives).map(|&n| Pair { ends: [u, n], weight: -1.0 }));
            pace.spend(20 + 10 * window + 2 * negatives).await;
        }
        pairs
    }
}

/// Gives the nodes that the pairs name, and makes the pairs name their places in that list.
pub fn renumber(pairs: &mut [Pair], nodes: usize) -> Vec<Node> {
    let (mut named, mut places) = (Vec::new(), vec![None; nodes]);
    for end in pairs.iter_mut().flat_map(|pair| &mut pair.ends) {
        *end = *places[*end as usize].get_or_insert_with(|| {
            named.push(*end);
            named.len() as u32 - 1
        });
    }
    named
}

/// The loss of the pairs of this many walks. The vectors get the gradient of its mean.
pub async fn pull_and_push(pairs: &[Pair], walks: usize, vectors: &Tensor, pace: &Pace) -> Tally {
    let mut total = 0.0;
    let mut add = |range: Range<usize>| {
        let mut gradient = vectors.gradient();
        for &Pair { ends, weight } in &pairs[range] {
            let [u, v] = ends.map(|end| vectors.matrix.row(end as usize));
            let loss = softplus(-weight.signum() * dot(u, v));
            let slope = weight * (-loss).exp_m1() / walks as f32;
            total += f64::from(weight.abs() * loss);
            add_multiple(gradient.row_mut(ends[0] as usize), slope, v);
            add_multiple(gradient.row_mut(ends[1] as usize), slope, u);
        }
    };
    in_pieces(pace, pairs.len(), &|_| 400 + 8 * vectors.matrix.columns, &mut add).await;
    Tally::of_loss(total, walks)
}
