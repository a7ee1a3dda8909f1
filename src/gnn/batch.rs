//! What a network is given: some nodes, with all that their outputs depend on.

use std::ops::Range;
use std::rc::Rc;

use super::architecture::Architecture;
use super::linear::Rows;
use super::neighbourhood::{Neighbourhood, Repeats, Sampler};
use super::tape::{Tape, in_pieces};
use crate::graph::{Graph, Node};
use crate::math::csr::Csr;
use crate::paced::Pace;

pub struct Batch {
    pub around: Neighbourhood,
    pub features: Rows,
}

impl Batch {
    pub async fn new(
        graph: &Graph,
        features: &Rows,
        architecture: &Architecture,
        targets: &[Node],
        sampler: Sampler<'_>,
        pace: &Pace,
    ) -> Self {
        let around = Neighbourhood::grow(graph, architecture, targets, sampler, Repeats::Shared, pace).await;
        let is_whole = around.nodes.iter().copied().eq(graph.nodes());
        let features =
            if is_whole { features.clone() } else { select_rows(features, &around.nodes, pace).await };
        Self { around, features }
    }
}

/// The rows of these nodes, in this order.
async fn select_rows(all: &Rows, nodes: &[Node], pace: &Pace) -> Rows {
    match all {
        Rows::Dense(all) => {
            let width = all.matrix.columns;
            let mut copy = |rows: Range<usize>, selected: &mut [f32]| {
                for (&node, row) in nodes[rows].iter().zip(selected.chunks_exact_mut(width)) {
                    row.copy_from_slice(all.matrix.row(node as usize));
                }
            };
            Rows::Dense(
                Tape::forward_only(pace)
                    .constant([nodes.len(), width], &|_| 100 + 4 * width, &mut copy)
                    .await,
            )
        }
        Rows::Sparse(all) => {
            let (mut selected, span) = (Csr::default(), |row: usize| all.span(nodes[row] as usize));
            let mut copy = |rows: Range<usize>| {
                for span in rows.map(span) {
                    selected.indices.extend(&all.indices[span.clone()]);
                    selected.values.extend(&all.values[span]);
                    selected.end_row();
                }
            };
            in_pieces(pace, nodes.len(), &|row| 200 + 8 * span(row).len(), &mut copy).await;
            Rows::Sparse(Rc::new(selected))
        }
    }
}
