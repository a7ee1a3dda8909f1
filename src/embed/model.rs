//! The vectors being learned, and the one update that node2vec, DeepWalk and LINE all make to them.

use rand::RngExt;

use crate::graph::Node;
use crate::math::random::{Purpose, stream};
use crate::math::table::Table;
use crate::math::tile::Tile;

/// The rate falls linearly to this share of where it started, as in gensim.
const FINAL_RATE_SHARE: f64 = 0.004;

/// Scores saturate the sigmoid long before a vector's entries get this large.
const LARGEST_SOUND_VALUE: f32 = 100.0;

pub struct Model {
    pub inputs: Table,
    /// Without them, a node's one vector plays both parts.
    pub outputs: Option<Table>,
    pub is_trained: Vec<bool>,
}

impl Model {
    /// Random inputs, and outputs at zero.
    pub fn new(node_count: usize, dimensions: usize, has_outputs: bool, seed: u32) -> Self {
        let mut inputs = Table::zeros(node_count, dimensions);
        // Vectors start about 0.3 long. From gensim's 0.05, more of the run goes on growing out of 0.
        let spread = 1.0 / (dimensions as f32).sqrt();
        for node in 0..node_count as Node {
            let mut random = stream(seed, Purpose::InitialVectors, node.into());
            inputs.row_mut(node).fill_with(|| (random.random::<f32>() - 0.5) * spread);
        }
        let outputs = has_outputs.then(|| Table::zeros(node_count, dimensions));
        Self { inputs, outputs, is_trained: vec![false; node_count] }
    }

    pub fn outputs(&self) -> &Table {
        self.outputs.as_ref().unwrap_or(&self.inputs)
    }

    /// Works out every tile's changes from the same vectors, and then adds them.
    pub fn update<Source>(&mut self, batch: &mut [(Source, Tile)], rate: f32) {
        for (_, tile) in batch.iter_mut() {
            tile.compute(&self.inputs, self.outputs(), rate);
        }
        for (_, tile) in batch.iter() {
            tile.add_to_outputs(self.outputs.as_mut().unwrap_or(&mut self.inputs));
            tile.add_to_inputs(&mut self.inputs);
            tile.inputs.iter().for_each(|&node| self.is_trained[node as usize] = true);
        }
    }

    pub fn untrained(&self) -> Vec<Node> {
        (0..self.inputs.row_count()).filter(|&node| !self.is_trained[node as usize]).collect()
    }

    pub fn has_diverged(&self) -> bool {
        let is_sound = |node| self.inputs.row(node).iter().all(|value| value.abs() < LARGEST_SOUND_VALUE);
        !(0..self.inputs.row_count()).all(is_sound)
    }
}

/// The learning rate once this share of a run is done.
pub fn rate_at(fraction: f64, first_rate: f64) -> f32 {
    (first_rate * (1.0 - (1.0 - FINAL_RATE_SHARE) * fraction)) as f32
}

/// The tiles in a batch. They don't see each other's changes, so few of them may meet on one vector.
///
/// The size depends on the input alone, as the result depends on the size.
pub fn batch_size(node_count: usize, busiest_share: f64) -> usize {
    ((0.1 / busiest_share) as usize).min(node_count / 64).clamp(1, 32)
}

/// This many tiles of a batch use the same negatives, whose rows then stay in the processor's cache.
pub const SHARING_TILES: usize = 4;
