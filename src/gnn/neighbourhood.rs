//! The part of the graph that some nodes' outputs depend on: lines 1 to 7 of GraphSAGE's Algorithm 2.

use std::rc::Rc;

use rand::seq::index;

use super::architecture::{Aggregator, Architecture, NetworkKind};
use crate::graph::{Graph, Node};
use crate::math::csr::Csr;
use crate::math::random::{Purpose, stream};
use crate::paced::Pace;

/// An LSTM reads this many where others read every neighbour. It is the paper's largest sample.
pub const LONGEST_SEQUENCE: usize = 25;

/// Draws neighbours uniformly, without replacement. A node that has too few gives them all.
#[derive(Clone, Copy, Default)]
pub struct Sampler<'a> {
    /// By hop, from the nearest. 0, or no entry, means every neighbour.
    pub sizes: &'a [u32],
    pub seed: u32,
    /// Another number gives another sample.
    pub draw: u32,
}

impl Sampler<'_> {
    /// Replaces `sample` with that of a node `hop` steps from a target. A sequence is in random order.
    pub fn sample(&self, graph: &Graph, node: Node, hop: usize, is_sequence: bool, sample: &mut Vec<Node>) {
        let all = graph.neighbours(node);
        let size = match self.sizes.get(hop) {
            Some(&size) if size > 0 => size as usize,
            _ if is_sequence => LONGEST_SEQUENCE,
            _ => all.len(),
        };
        sample.clear();
        if size >= all.len() && !is_sequence {
            sample.extend(all);
        } else {
            let mut random =
                stream(self.seed, Purpose::Neighbourhoods, u64::from(self.draw) << 32 | u64::from(node));
            sample
                .extend(index::sample(&mut random, all.len(), size.min(all.len())).iter().map(|at| all[at]));
        }
    }
}

/// What becomes of a node that is reached again.
#[derive(Clone, Copy, PartialEq)]
pub enum Repeats {
    /// It keeps its row and its sample, and so is computed once.
    Shared,
    /// It gets a new row, which makes a tree. Growth is given up once there are more rows than `most`.
    Unrolled { most: usize },
}

pub struct Neighbourhood {
    /// By row: the targets, and then the nodes of each hop in turn.
    pub nodes: Vec<Node>,
    /// The first `within[d]` rows are at most d hops from a target.
    pub within: Vec<usize>,
    /// For each row before the last hop's, the rows that it aggregates, each with its share of their mean.
    pub arcs: Rc<Csr>,
}

const UNSEEN: u32 = u32::MAX;

impl Neighbourhood {
    /// The targets must be distinct.
    pub async fn grow(
        graph: &Graph,
        architecture: &Architecture,
        targets: &[Node],
        sampler: Sampler<'_>,
        repeats: Repeats,
        pace: &Pace,
    ) -> Self {
        let (mut nodes, mut within, mut arcs) = (targets.to_vec(), vec![targets.len()], Csr::default());
        let mut rows = vec![UNSEEN; graph.node_count()];
        targets.iter().zip(0..).for_each(|(&node, row)| rows[node as usize] = row);
        let is_deep = architecture.kind == NetworkKind::Deep;
        let includes_self = is_deep || architecture.uses(Aggregator::Gcn);
        // Finding one takes a search, so each node's is kept for its other arcs.
        let mut closed_degrees = vec![None; if is_deep { graph.node_count() } else { 0 }];
        let mut sample = Vec::new();

        for hop in 0..architecture.hops() {
            for row in arcs.rows()..nodes.len() {
                if matches!(repeats, Repeats::Unrolled { most } if nodes.len() > most) {
                    break;
                }
                let node = nodes[row];
                sampler.sample(graph, node, hop, architecture.uses(Aggregator::Lstm), &mut sample);
                if includes_self {
                    // A self-loop doesn't make a node count twice.
                    sample.retain(|&neighbour| neighbour != node);
                }
                let count = (sample.len() + usize::from(includes_self)) as f32;
                if includes_self {
                    arcs.push(row as u32, 1.0 / count);
                }
                for &neighbour in &sample {
                    if rows[neighbour as usize] == UNSEEN || repeats != Repeats::Shared {
                        rows[neighbour as usize] = nodes.len() as u32;
                        nodes.push(neighbour);
                    }
                    let divisor = if is_deep {
                        let known = &mut closed_degrees[neighbour as usize];
                        (count * *known.get_or_insert_with(|| closed_degree(graph, neighbour))).sqrt()
                    } else {
                        count
                    };
                    arcs.push(rows[neighbour as usize], 1.0 / divisor);
                }
                arcs.end_row();
                pace.spend(16 + 8 * sample.len()).await;
            }
            within.push(nodes.len());
        }
        Self { nodes, within, arcs: Rc::new(arcs) }
    }

    /// How many rows are still needed after this many rounds of aggregation.
    pub fn rows_after(&self, rounds: usize) -> usize {
        self.within[(self.within.len() - 1).saturating_sub(rounds)]
    }
}

/// How many nodes are this one or its neighbours.
fn closed_degree(graph: &Graph, node: Node) -> f32 {
    let neighbours = graph.neighbours(node);
    (neighbours.len() + usize::from(neighbours.binary_search(&node).is_err())) as f32
}
