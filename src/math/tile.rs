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
//! reads the tables and the `add_to` methods only add to them, so the tiles of a batch can be computed
//! in any order, or at once, and added in a fixed order with the same result.
//!
//! Each product has a function of its own that is never inlined: browsers then keep its sums in registers.

use wide::f32x4;

use super::sigmoid::sigmoid;
use super::table::{Block, Table};

/// The inputs of a tile: one for each SIMD lane.
pub const WIDTH: usize = 4;

/// The largest √Σg² of a tile. Its pairs don't see each other's changes, so where many say the same
/// thing, as on a walk that keeps to two nodes, the full rate would overshoot and diverge.
const LARGEST_STEP: f32 = 0.5;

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

impl Tile {
    /// Returns the rate that it used, which is lower than the one given if the step would be too large.
    pub fn compute(&mut self, inputs: &Table, outputs: &Table, rate: f32) -> f32 {
        self.read.resize(inputs.blocks_per_row(), Default::default());
        let [a, b, c, d] = self.inputs.map(|row| inputs.blocks(row));
        for ((((read, a), b), c), d) in self.read.iter_mut().zip(a).zip(b).zip(c).zip(d) {
            *read = [*a, *b, *c, *d];
        }
        let rows: Vec<&[Block]> = self.terms.iter().map(|term| outputs.blocks(term.row)).collect();
        self.find_scores(&rows);
        let rate = self.find_gains(rate);
        self.find_change(&rows);
        rate
    }

    pub fn add_to_inputs(&self, inputs: &mut Table) {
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

    /// u·v, for two rows at a time against all four inputs.
    #[inline(never)]
    fn find_scores(&mut self, rows: &[&[Block]]) {
        self.scores.resize(rows.len().next_multiple_of(2), f32x4::ZERO);
        for (rows, scores) in rows.chunks(2).zip(self.scores.as_chunks_mut::<2>().0) {
            let mut sums = [[f32x4::ZERO; WIDTH]; 2];
            for ((u, first), second) in self.read.iter().zip(rows[0]).zip(rows[rows.len() - 1]) {
                for half in 0..2 {
                    for lane in 0..WIDTH {
                        sums[0][lane] += u[lane][half] * first[half];
                        sums[1][lane] += u[lane][half] * second[half];
                    }
                }
            }
            *scores = sums.map(|sums| {
                let [a, b, c, d] = f32x4::transpose(sums);
                (a + b) + (c + d)
            });
        }
        self.scores.truncate(rows.len());
    }

    #[inline(never)]
    fn find_gains(&mut self, rate: f32) -> f32 {
        self.gains.resize(self.terms.len(), f32x4::ZERO);
        let mut squares = f32x4::ZERO;
        for ((gains, term), &scores) in self.gains.iter_mut().zip(&self.terms).zip(&self.scores) {
            *gains = term.pull - (term.pull + term.push) * sigmoid(scores);
            squares += *gains * *gains;
        }
        let [a, b, c, d] = squares.to_array();
        let rate = rate.min(LARGEST_STEP / (a + b + c + d).sqrt());
        self.gains.iter_mut().for_each(|gains| *gains *= f32x4::splat(rate));
        rate
    }

    /// Σ g v for each input, one block of columns at a time.
    #[inline(never)]
    fn find_change(&mut self, rows: &[&[Block]]) {
        self.change.resize(self.read.len(), Default::default());
        for (block, change) in self.change.iter_mut().enumerate() {
            let mut sums = [Block::default(); WIDTH];
            for (row, gains) in rows.iter().zip(&self.gains) {
                let [low, high] = row[block];
                for (sum, &gain) in sums.iter_mut().zip(gains.as_array()) {
                    sum[0] += low * f32x4::splat(gain);
                    sum[1] += high * f32x4::splat(gain);
                }
            }
            *change = sums;
        }
    }

    /// v += Σ g u, for two rows at a time where they differ.
    #[inline(never)]
    pub fn add_to_outputs(&self, outputs: &mut Table) {
        for (terms, gains) in self.terms.chunks(2).zip(self.gains.chunks(2)) {
            if let Some(rows) = outputs.two_rows_mut(terms[0].row, terms[terms.len() - 1].row) {
                self.add_to_rows(rows, [gains[0], gains[1]]);
            } else {
                self.add_to_rows([outputs.blocks_mut(terms[0].row)], [gains.iter().sum()]);
            }
        }
    }

    #[inline(always)]
    fn add_to_rows<const N: usize>(&self, rows: [&mut [Block]; N], gains: [f32x4; N]) {
        let gains = gains.map(|gains| gains.to_array().map(f32x4::splat));
        let mut rows = rows.map(|row| &mut row[..self.read.len()]);
        for (block, u) in self.read.iter().enumerate() {
            for half in 0..2 {
                let mut sums: [f32x4; N] = std::array::from_fn(|row| rows[row][block][half]);
                for lane in 0..WIDTH {
                    for (sum, gains) in sums.iter_mut().zip(&gains) {
                        *sum += gains[lane] * u[lane][half];
                    }
                }
                rows.iter_mut().zip(sums).for_each(|(row, sum)| row[block][half] = sum);
            }
        }
    }
}
