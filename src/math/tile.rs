//! One step of logistic regression for four input vectors against a shared list of output vectors.
//!
//! For an input u and an output v, with weights `pull` towards label 1 and `push` towards label 0:
//!
//! ```text
//! g  = rate × (pull × (1 − σ(u·v)) − push × σ(u·v))
//! u += g v        v += g u
//! ```
//!
//! Sharing the outputs turns all of that into three small matrix products. [`Tile::compute`] only
//! reads the tables and [`Tile::apply`] only adds to them, so the tiles of a batch can be computed in
//! any order, or at once, and applied in a fixed order with the same result.

use wide::f32x4;

use super::table::{Block, Table};

/// The inputs of a tile: one for each SIMD lane.
pub const WIDTH: usize = 4;

/// An output row, and its weights against each of the inputs.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub row: u32,
    pub pull: f32x4,
    pub push: f32x4,
}

#[derive(Clone, Default)]
pub struct Tile {
    /// An unused lane names any row, and has no weight in any term.
    pub inputs: [u32; WIDTH],
    pub terms: Vec<Term>,
    /// By term: u·v, and then g.
    scores: Vec<f32x4>,
    gains: Vec<f32x4>,
    /// By block: the inputs as they were read, and what will be added to them.
    read: Vec<[Block; WIDTH]>,
    change: Vec<[Block; WIDTH]>,
}

#[inline]
pub fn sigmoid(scores: f32x4) -> f32x4 {
    // Beyond ±30 the result is 0 or 1 for every purpose, and exp would run into subnormal numbers.
    let limit = f32x4::splat(30.0);
    f32x4::ONE / (f32x4::ONE + (-scores).fast_max(-limit).fast_min(limit).exp())
}

impl Tile {
    pub fn compute(&mut self, inputs: &Table, outputs: &Table, rate: f32) {
        let rows = self.inputs.map(|row| inputs.blocks(row));
        self.read.clear();
        self.read.extend((0..inputs.blocks_per_row()).map(|block| rows.map(|row| row[block])));

        self.scores.clear();
        for pair in self.terms.chunks(2) {
            let rows = [pair[0].row, pair[pair.len() - 1].row].map(|row| outputs.blocks(row));
            self.scores.extend(dot_products(&self.read, rows));
        }
        self.scores.truncate(self.terms.len());

        self.gains.clear();
        self.gains.extend(self.terms.iter().zip(&self.scores).map(|(term, &scores)| {
            (term.pull - (term.pull + term.push) * sigmoid(scores)) * f32x4::splat(rate)
        }));

        self.change.clear();
        self.change.extend((0..self.read.len()).map(|block| {
            let mut sums = [Block::default(); WIDTH];
            for (term, gains) in self.terms.iter().zip(&self.gains) {
                let [low, high] = outputs.blocks(term.row)[block];
                for (sum, &gain) in sums.iter_mut().zip(gains.as_array()) {
                    sum[0] += low * f32x4::splat(gain);
                    sum[1] += high * f32x4::splat(gain);
                }
            }
            sums
        }));
    }

    pub fn apply(&self, inputs: &mut Table, outputs: &mut Table) {
        for (term, gains) in self.terms.iter().zip(&self.gains) {
            let g = gains.to_array().map(f32x4::splat);
            for (block, u) in outputs.blocks_mut(term.row).iter_mut().zip(&self.read) {
                for half in 0..2 {
                    block[half] +=
                        (g[0] * u[0][half] + g[1] * u[1][half]) + (g[2] * u[2][half] + g[3] * u[3][half]);
                }
            }
        }
        for (lane, &row) in self.inputs.iter().enumerate() {
            for (block, change) in inputs.blocks_mut(row).iter_mut().zip(&self.change) {
                block[0] += change[lane][0];
                block[1] += change[lane][1];
            }
        }
    }

    /// By term, u·v for each input, as `compute` found them.
    pub fn scores(&self) -> &[f32x4] {
        &self.scores
    }

    /// −Σ (pull × ln σ(u·v) + push × ln σ(−u·v)), before the update.
    pub fn loss(&self) -> f32 {
        let losses = self.terms.iter().zip(&self.scores).map(|(term, &scores)| {
            let shared = -sigmoid(scores.abs()).ln();
            term.pull * (shared + (-scores).fast_max(f32x4::ZERO))
                + term.push * (shared + scores.fast_max(f32x4::ZERO))
        });
        losses.fold(f32x4::ZERO, |sum, loss| sum + loss).reduce_add()
    }
}

/// Each of two rows against all four inputs. Its eight sums and their operands fit in registers.
#[inline]
fn dot_products(inputs: &[[Block; WIDTH]], [first, second]: [&[Block]; 2]) -> [f32x4; 2] {
    let mut sums = [[f32x4::ZERO; WIDTH]; 2];
    for ((u, first), second) in inputs.iter().zip(first).zip(second) {
        for half in 0..2 {
            for lane in 0..WIDTH {
                sums[0][lane] += u[lane][half] * first[half];
                sums[1][lane] += u[lane][half] * second[half];
            }
        }
    }
    sums.map(|sums| {
        let [a, b, c, d] = f32x4::transpose(sums);
        (a + b) + (c + d)
    })
}
