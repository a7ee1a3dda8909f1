//! The element-wise maximum over each node's neighbours.

use std::ops::Range;
use std::rc::Rc;

use super::tape::{Tape, Value};
use crate::math::csr::Csr;

impl Tape<'_> {
    /// The input must not be negative. A node with no neighbour gets 0.
    pub async fn maximum(&mut self, rows: usize, arcs: &Rc<Csr>, input: &Value) -> Value {
        let width = input.matrix.columns;
        let cost = |row| (arcs.span(row).len() + 1) * width * 6;
        let mut forward = |rows: Range<usize>, output: &mut [f32]| {
            for (row, largest) in rows.zip(output.chunks_exact_mut(width)) {
                for (neighbour, _) in arcs.entries(row) {
                    for (largest, &value) in largest.iter_mut().zip(input.matrix.row(neighbour)) {
                        *largest = if *largest < value { value } else { *largest };
                    }
                }
            }
        };
        let (arcs, input) = (arcs.clone(), input.clone());
        let backward = move |rows: Range<usize>, output: &[f32], gradient: &[f32]| {
            let (mut sums, mut unclaimed) = (input.gradient(), gradient.to_vec());
            for ((row, largest), unclaimed) in
                rows.zip(output.chunks_exact(width)).zip(unclaimed.chunks_exact_mut(width))
            {
                // Of neighbours that tie, the first takes the gradient.
                for (neighbour, _) in arcs.entries(row) {
                    let entries = sums.row_mut(neighbour).iter_mut().zip(input.matrix.row(neighbour));
                    for (((sum, value), largest), unclaimed) in entries.zip(largest).zip(&mut *unclaimed) {
                        let claimed = if value == largest { *unclaimed } else { 0.0 };
                        *sum += claimed;
                        *unclaimed -= claimed;
                    }
                }
            }
        };
        self.apply([rows, width], &cost, &mut forward, Box::new(backward)).await
    }
}
