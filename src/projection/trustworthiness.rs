//! How far a picture's neighbours can be believed: Venna and Kaski, "Neighborhood preservation in
//! nonlinear projection methods", 2001.
//!
//! Each of a node's k nearest in the picture costs max(0, r − k), where r is its rank among the node's
//! neighbours by cosine. The score is 1 less the cost, as a share of the worst possible. Equal cosines
//! share the best of their ranks. Each node that is scored takes O(n d) time.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Mismatch, check_places};
use crate::graph::Node;
use crate::math::matrix::Matrix;
use crate::math::neighbours::{Directions, QUERIES, Shortlist};
use crate::math::random::{Purpose, stream};
use crate::math::vectors::NodeVectors;
use crate::paced::{Pace, Paced};
use crate::wasm::typed_array;

const NEIGHBOURS: usize = 10;
/// Above this many nodes, a sample of them is scored against all.
const EXACT_UP_TO: usize = 4000;
const SAMPLE: usize = 1024;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct TrustworthinessOptions {
    pub embedding: NodeVectors,
    /// An x and a y for each node.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub positions: Vec<f32>,
}

/// Nodes that are untrained, or whose vectors are zero, are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Trustworthiness {
    /// From 0 to 1, where a random picture has about ½. There is none for fewer than three nodes.
    pub value: Option<f64>,
    /// Those that are not left out.
    pub nodes: usize,
    /// k: 10, or fewer where that is not below half the nodes.
    pub neighbours: usize,
    /// Whether the value is an estimate from a sample of the nodes.
    pub sampled: bool,
}

pub fn trustworthiness(
    TrustworthinessOptions { embedding, positions }: TrustworthinessOptions,
) -> Result<Paced<Trustworthiness>, Mismatch> {
    check_places(&embedding, &positions)?;
    Ok(Paced::new(Trustworthiness::default(), |pace| async move {
        let directions = Directions::new(&embedding, &pace).await.without_zeros();
        let n = directions.nodes.len();
        let k = NEIGHBOURS.min(n.saturating_sub(1) / 2);
        if k == 0 {
            return Trustworthiness { nodes: n, ..Default::default() };
        }
        let scored = if n > EXACT_UP_TO { sample(&directions.nodes) } else { directions.nodes.clone() };
        let mut cost = 0.0;
        for (block, queries) in scored.chunks(QUERIES).enumerate() {
            pace.report((block * QUERIES) as f64 / scored.len() as f64);
            cost += cost_of(queries, k, &directions, positions.as_chunks().0, &pace).await;
        }
        let worst = (scored.len() * k) as f64 * (2 * n - 3 * k - 1) as f64 / 2.0;
        Trustworthiness { value: Some(1.0 - cost / worst), nodes: n, neighbours: k, sampled: n > EXACT_UP_TO }
    }))
}

/// One node from each of equal stretches. It is the same for every picture, so that two can be compared.
fn sample(nodes: &[Node]) -> Vec<Node> {
    let mut random = stream(0, Purpose::Projection, u64::MAX);
    let edge = |stretch: usize| (stretch as u64 * nodes.len() as u64 / SAMPLE as u64) as u32;
    (0..SAMPLE).map(|stretch| nodes[random.random_range(edge(stretch)..edge(stretch + 1)) as usize]).collect()
}

async fn cost_of(
    queries: &[Node],
    k: usize,
    directions: &Directions<'_>,
    points: &[[f32; 2]],
    pace: &Pace,
) -> f64 {
    // Row j holds each query's cosine with its j-th nearest in the picture.
    let mut bars = Matrix::new(k, queries.len(), vec![f32::INFINITY; k * queries.len()]);
    for (column, &query) in queries.iter().enumerate() {
        let shown = nearest_in_picture(query, k, &directions.nodes, points);
        let cosines = directions.gather(&shown).view().times(directions.gather(&[query]).view().transposed());
        cosines.values.iter().enumerate().for_each(|(row, &cosine)| bars.row_mut(row)[column] = cosine);
        pace.spend(2 * directions.nodes.len() + 2000).await;
    }
    let mut nearer = vec![0; bars.values.len()];
    directions
        .cosines(queries, &directions.nodes, pace, &mut |_, block| count_nearer(block, &bars, &mut nearer))
        .await;
    nearer.iter().map(|&count| f64::from((count + 1).saturating_sub(k as u32))).sum()
}

#[inline(never)]
fn nearest_in_picture(node: Node, k: usize, nodes: &[Node], points: &[[f32; 2]]) -> Vec<Node> {
    let ([x, y], mut list) = (points[node as usize], Shortlist::new(k));
    for &other in nodes.iter().filter(|&&other| other != node) {
        let [other_x, other_y] = points[other as usize];
        list.offer(other, -((x - other_x).powi(2) + (y - other_y).powi(2)));
    }
    list.trim();
    list.nodes().collect()
}

#[inline(never)]
fn count_nearer(cosines: &Matrix, bars: &Matrix, counts: &mut [u32]) {
    for cosines in cosines.values.chunks_exact(bars.columns) {
        for (counts, bars) in
            counts.chunks_exact_mut(bars.columns).zip(bars.values.chunks_exact(bars.columns))
        {
            for ((count, bar), cosine) in counts.iter_mut().zip(bars).zip(cosines) {
                *count += u32::from(cosine > bar);
            }
        }
    }
}
