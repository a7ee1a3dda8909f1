//! The nearest nodes by cosine. Untrained nodes are nobody's neighbours, and a zero vector has a cosine
//! of 0 with every other.

mod approximate;
mod shortlist;

use serde::Serialize;
use tsify::Tsify;

pub use self::approximate::EXACT_UP_TO;
pub use self::shortlist::Shortlist;
use super::matrix::Matrix;
use super::vectors::NodeVectors;
use crate::graph::Node;
use crate::paced::Pace;

/// The sides of one matrix product.
pub const QUERIES: usize = 128;
const CANDIDATES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Neighbour {
    pub node: Node,
    pub cosine: f32,
}

/// For each query, a node and a count, that many of the nearest other nodes, or all that there are.
///
/// The nearest comes first, and of equals the lowest number. Each query takes O(n d) time. It reports
/// no progress.
pub async fn exact_neighbours(
    embedding: &NodeVectors,
    queries: &[(Node, usize)],
    pace: &Pace,
) -> Vec<Vec<Neighbour>> {
    let directions = Directions::new(embedding, pace).await;
    let mut found = Vec::with_capacity(queries.len());
    for block in queries.chunks(QUERIES) {
        let nodes: Vec<Node> = block.iter().map(|query| query.0).collect();
        let mut lists: Vec<Shortlist> = block.iter().map(|query| Shortlist::new(query.1)).collect();
        directions.offer(&nodes, &directions.nodes, &mut lists, pace).await;
        found.extend(lists.iter().map(|list| list.neighbours().collect()));
    }
    found
}

/// The vectors, as if each had length 1.
pub struct Directions<'a> {
    embedding: &'a NodeVectors,
    scales: Vec<f32>,
    /// The trained nodes, in order.
    pub nodes: Vec<Node>,
}

impl<'a> Directions<'a> {
    pub async fn new(embedding: &'a NodeVectors, pace: &Pace) -> Self {
        let (mut scales, mut nodes) = (Vec::new(), Vec::new());
        for (node, is_trained) in embedding.trained().into_iter().enumerate() {
            scales.push(inverse_length(embedding.row(node)));
            nodes.extend(is_trained.then_some(node as Node));
            pace.spend(embedding.dimensions + 4).await;
        }
        Self { embedding, scales, nodes }
    }

    /// Leaves out zero vectors too, which have no direction.
    pub fn without_zeros(mut self) -> Self {
        self.nodes.retain(|&node| self.scales[node as usize] > 0.0);
        self
    }

    /// A row for each of these nodes.
    #[inline(never)]
    pub fn gather(&self, nodes: &[Node]) -> Matrix {
        let mut values = Vec::with_capacity(nodes.len() * self.embedding.dimensions);
        for &node in nodes {
            let scale = self.scales[node as usize];
            values.extend(self.embedding.row(node as usize).iter().map(|value| value * scale));
        }
        Matrix::new(nodes.len(), self.embedding.dimensions, values)
    }

    /// Visits the candidates, which must be in order, a block at a time. A block has a row for each
    /// candidate and a column for each query, and −∞ where the two are the same node.
    pub async fn cosines(
        &self,
        queries: &[Node],
        candidates: &[Node],
        pace: &Pace,
        visit: &mut dyn FnMut(&[Node], &Matrix),
    ) {
        let columns = self.gather(queries);
        for candidates in candidates.chunks(CANDIDATES) {
            let mut cosines = self.gather(candidates).view().times(columns.view().transposed());
            for (column, query) in queries.iter().enumerate() {
                if let Ok(row) = candidates.binary_search(query) {
                    cosines.row_mut(row)[column] = f32::NEG_INFINITY;
                }
            }
            visit(candidates, &cosines);
            pace.spend(candidates.len() * (queries.len() + 8) * (columns.columns + 32) / 32).await;
        }
    }

    /// Offers every candidate to each query's list, and leaves the lists trimmed.
    async fn offer(&self, queries: &[Node], candidates: &[Node], lists: &mut [Shortlist], pace: &Pace) {
        self.cosines(queries, candidates, pace, &mut |nodes, cosines| offer_block(nodes, cosines, lists))
            .await;
        for list in lists {
            list.trim();
            pace.spend(8 * list.nodes().len()).await;
        }
    }
}

/// 0 for a zero vector. The squares are summed as `f64`, in which they neither overflow nor vanish.
#[inline(never)]
fn inverse_length(vector: &[f32]) -> f32 {
    let squares: f64 = vector.iter().map(|&value| f64::from(value).powi(2)).sum();
    Some((1.0 / squares.sqrt()) as f32).filter(|scale| scale.is_finite()).unwrap_or(0.0)
}

#[inline(never)]
fn offer_block(candidates: &[Node], cosines: &Matrix, lists: &mut [Shortlist]) {
    for (row, &candidate) in candidates.iter().enumerate() {
        lists.iter_mut().zip(cosines.row(row)).for_each(|(list, &cosine)| list.offer(candidate, cosine));
    }
}
