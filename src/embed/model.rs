//! The vectors being learned, and the one update that node2vec, DeepWalk and LINE all make to them.

use std::ops::Range;

use rand::RngExt;

use super::batch::{Group, tiles};
use crate::graph::Node;
use crate::math::random::{Purpose, stream};
use crate::math::slice::Slice;
use crate::math::table::{BLOCK_LENGTH, Table};
use crate::math::tile::Tile;
use crate::threads;

/// The rate falls linearly to this share of where it started, as in gensim.
const FINAL_RATE_SHARE: f64 = 0.004;

/// Scores saturate the sigmoid long before a vector's entries get this large.
const LARGEST_SOUND_VALUE: f32 = 100.0;

/// A strip has at least about this many columns, below which the products slow down.
const STRIP_COLUMNS: usize = 48;
const MOST_STRIPS: usize = 4;

pub struct Model {
    strips: Vec<Strip>,
    pub is_trained: Vec<bool>,
}

/// Some columns of every vector, which one thread works on.
#[repr(align(128))]
struct Strip {
    columns: Range<usize>,
    /// The blocks whose products are summed together, however the columns are shared out.
    run: usize,
    inputs: Table,
    /// Without them, a node's one vector plays both parts.
    outputs: Option<Table>,
    /// By place in the batch.
    slices: Vec<Slice>,
}

#[derive(Clone, Copy)]
pub enum Side {
    Input,
    Output,
}

impl Model {
    /// Inputs in random directions and about `length` long, and any outputs at zero.
    pub fn new(node_count: usize, dimensions: usize, outputs: Option<usize>, length: f32, seed: u32) -> Self {
        let count = 1 << (dimensions / STRIP_COLUMNS).clamp(1, MOST_STRIPS).ilog2();
        let run = dimensions.div_ceil(count).div_ceil(BLOCK_LENGTH);
        // One thread is quicker on whole rows.
        let width = if cfg!(feature = "threads") { run * BLOCK_LENGTH } else { dimensions };
        let strip = |first: usize| {
            let columns = first..dimensions.min(first + width);
            let table = |rows| Table::zeros(rows, columns.len());
            Strip { inputs: table(node_count), outputs: outputs.map(table), slices: Vec::new(), columns, run }
        };
        let strips = (0..dimensions).step_by(width).map(strip).collect();
        let mut model = Self { strips, is_trained: vec![false; node_count] };

        let spread = length * (12.0 / dimensions as f32).sqrt();
        for node in 0..node_count as Node {
            let mut random = stream(seed, Purpose::InitialVectors, node.into());
            for strip in &mut model.strips {
                strip.inputs.row_mut(node).fill_with(|| (random.random::<f32>() - 0.5) * spread);
            }
        }
        model
    }

    pub fn dimensions(&self) -> usize {
        self.strips.iter().map(|strip| strip.columns.len()).sum()
    }

    /// The threads that an update can keep busy: one for each strip, or two to fill the tiles.
    pub fn crew_size(&self) -> usize {
        self.strips.len().max(2)
    }

    /// Takes `together` groups at a time: scores their tiles on the same vectors, and then changes those.
    pub fn update<Reader: Send + Sync>(&mut self, batch: &mut [Group<Reader>], together: usize, rate: f32) {
        let mut scored: &[Group<Reader>] = &[];
        for groups in batch.chunks_mut(together) {
            threads::deal(&mut self.strips, |strip| {
                strip.apply(scored);
                strip.score(groups);
            });
            threads::deal(groups, |group| {
                for (place, tile) in (group.first..).zip(&mut group.tiles) {
                    tile.find_gains(self.strips.iter().map(|strip| &strip.slices[place]), rate);
                }
            });
            scored = groups;
        }
        threads::deal(&mut self.strips, |strip| strip.apply(scored));
        tiles(batch).flat_map(|(_, tile)| tile.inputs).for_each(|node| self.is_trained[node as usize] = true);
    }

    /// Gives a tile the scores that an update would, and returns the rate that it would use.
    pub fn rehearse(&self, tile: &mut Tile, rate: f32) -> f32 {
        let mut slices = vec![Slice::default(); self.strips.len()];
        for (slice, strip) in slices.iter_mut().zip(&self.strips) {
            slice.score(tile, &strip.inputs, strip.table(Side::Output), strip.run);
        }
        tile.find_gains(slices.iter(), rate)
    }

    /// These vectors, end to end.
    pub fn gather(&self, side: Side, rows: impl ExactSizeIterator<Item = u32>) -> Vec<f32> {
        let mut values = Vec::with_capacity(rows.len() * self.dimensions());
        for row in rows {
            self.strips.iter().for_each(|strip| values.extend_from_slice(strip.table(side).row(row)));
        }
        values
    }

    pub fn all(&self, side: Side) -> Vec<f32> {
        self.gather(side, 0..self.strips[0].table(side).row_count())
    }

    pub fn set(&mut self, side: Side, row: u32, vector: &[f32]) {
        for Strip { columns, inputs, outputs, .. } in &mut self.strips {
            let table = outputs.as_mut().filter(|_| matches!(side, Side::Output)).unwrap_or(inputs);
            table.row_mut(row).copy_from_slice(&vector[columns.clone()]);
        }
    }

    pub fn untrained(&self) -> Vec<Node> {
        (0..self.is_trained.len() as Node).filter(|&node| !self.is_trained[node as usize]).collect()
    }

    pub fn has_diverged(&self) -> bool {
        !self.strips.iter().all(|strip| strip.inputs.is_within(LARGEST_SOUND_VALUE))
    }
}

impl Strip {
    fn score<Reader>(&mut self, groups: &[Group<Reader>]) {
        for (place, tile) in tiles(groups) {
            if place >= self.slices.len() {
                self.slices.resize_with(place + 1, Slice::default);
            }
            self.slices[place].score(
                tile,
                &self.inputs,
                self.outputs.as_ref().unwrap_or(&self.inputs),
                self.run,
            );
        }
    }

    fn apply<Reader>(&mut self, groups: &[Group<Reader>]) {
        for (place, tile) in tiles(groups) {
            self.slices[place].apply(tile, &mut self.inputs, self.outputs.as_mut());
        }
    }

    fn table(&self, side: Side) -> &Table {
        self.outputs.as_ref().filter(|_| matches!(side, Side::Output)).unwrap_or(&self.inputs)
    }
}

/// The learning rate once this share of a run is done.
pub fn rate_at(fraction: f64, first_rate: f64) -> f32 {
    (first_rate * (1.0 - (1.0 - FINAL_RATE_SHARE) * fraction)) as f32
}
