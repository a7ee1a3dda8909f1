//! A [`Tile`]'s three matrix products, on some of the vectors' columns.
//!
//! Slices of one tile exchange nothing but their parts of u·v. So each thread can keep its own columns in
//! its own cache, as the servers do in Ordentlich et al., "Network-efficient distributed word2vec training
//! system for large vocabularies", 2016.
//!
//! Each product has a function of its own that is never inlined: browsers then keep its sums in registers.

use wide::f32x4;

use super::table::{Block, Table};
use super::tile::{Tile, WIDTH};

#[derive(Clone, Default)]
pub struct Slice {
    /// By term, these columns' part of u·v.
    pub(super) scores: Vec<f32x4>,
    /// By block: the inputs as they were read, and what will be added to them.
    read: Vec<[Block; WIDTH]>,
    change: Vec<[Block; WIDTH]>,
}

impl Slice {
    /// Each `run` of blocks is summed apart, so the result is that of a slice for each run.
    pub fn score(&mut self, tile: &Tile, inputs: &Table, outputs: &Table, run: usize) {
        inputs.fetch(&tile.inputs);
        outputs.fetch(&tile.rows);
        self.read.resize(inputs.blocks_per_row(), Default::default());
        let [a, b, c, d] = tile.inputs.map(|row| inputs.blocks(row));
        for ((((read, a), b), c), d) in self.read.iter_mut().zip(a).zip(b).zip(c).zip(d) {
            *read = [*a, *b, *c, *d];
        }
        self.find_scores(&tile.rows, outputs, run);
    }

    /// Once the tile has its gains. Without outputs, the inputs play both parts.
    pub fn apply(&mut self, tile: &Tile, inputs: &mut Table, outputs: Option<&mut Table>) {
        let outputs = outputs.unwrap_or(inputs);
        self.find_change(tile, outputs);
        self.add_to_outputs(tile, outputs);
        for (lane, &row) in tile.inputs.iter().enumerate() {
            for (block, change) in inputs.blocks_mut(row).iter_mut().zip(&self.change) {
                block[0] += change[lane][0];
                block[1] += change[lane][1];
            }
        }
    }

    /// u·v, for two rows at a time against all four inputs.
    #[inline(never)]
    fn find_scores(&mut self, rows: &[u32], outputs: &Table, run: usize) {
        self.scores.resize(rows.len().next_multiple_of(2), f32x4::ZERO);
        for (rows, scores) in rows.chunks(2).zip(self.scores.as_chunks_mut::<2>().0) {
            let [first, second] = [rows[0], rows[rows.len() - 1]].map(|row| outputs.blocks(row));
            let mut blocks = self.read.iter().zip(first).zip(second);
            let mut totals = [f32x4::ZERO; 2];
            while blocks.len() > 0 {
                let mut sums = [[f32x4::ZERO; WIDTH]; 2];
                for ((u, first), second) in blocks.by_ref().take(run) {
                    for half in 0..2 {
                        for lane in 0..WIDTH {
                            sums[0][lane] += u[lane][half] * first[half];
                            sums[1][lane] += u[lane][half] * second[half];
                        }
                    }
                }
                for (total, sums) in totals.iter_mut().zip(sums) {
                    let [a, b, c, d] = f32x4::transpose(sums);
                    *total += (a + b) + (c + d);
                }
            }
            *scores = totals;
        }
        self.scores.truncate(rows.len());
    }

    /// Σ g v for each input, one block of columns at a time.
    #[inline(never)]
    fn find_change(&mut self, tile: &Tile, outputs: &Table) {
        self.change.resize(self.read.len(), Default::default());
        for (block, change) in self.change.iter_mut().enumerate() {
            let mut sums = [Block::default(); WIDTH];
            for (&row, gains) in tile.rows.iter().zip(&tile.gains) {
                let [low, high] = outputs.block(row, block);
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
    fn add_to_outputs(&self, tile: &Tile, outputs: &mut Table) {
        for (rows, gains) in tile.rows.chunks(2).zip(tile.gains.chunks(2)) {
            if let Some(rows) = outputs.two_rows_mut(rows[0], rows[rows.len() - 1]) {
                self.add_to_rows(rows, [gains[0], gains[1]]);
            } else {
                self.add_to_rows([outputs.blocks_mut(rows[0])], [gains.iter().sum()]);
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
