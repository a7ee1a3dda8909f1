//! The nearest few of the nodes offered. Most offers cost one comparison.

use super::Neighbour;
use crate::graph::Node;

#[derive(Clone, Default)]
pub struct Shortlist {
    limit: usize,
    /// What an offer must beat. So of equals, the earlier offer stays.
    floor: f32,
    /// Nearness in the high half and the node in the low half, so that the nearest sorts first.
    keys: Vec<u64>,
}

impl Shortlist {
    pub fn new(limit: usize) -> Self {
        Self { limit, floor: f32::NEG_INFINITY, keys: Vec::new() }
    }

    /// A node may be offered again, with the same nearness.
    #[inline]
    pub fn offer(&mut self, node: Node, nearness: f32) {
        if nearness > self.floor {
            self.keys.push(u64::from(falling(nearness.to_bits())) << 32 | u64::from(node));
            if self.keys.len() / 2 >= self.limit {
                self.trim();
            }
        }
    }

    /// Sorts the list and cuts it to its limit, which must be done before it is read.
    #[inline(never)]
    pub fn trim(&mut self) {
        self.keys.sort_unstable();
        self.keys.dedup();
        if self.keys.len() >= self.limit {
            self.keys.truncate(self.limit);
            self.floor = self.keys.last().map_or(f32::INFINITY, |&key| decode(key).cosine);
        }
    }

    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Node> {
        self.keys.iter().map(|&key| key as Node)
    }

    pub fn neighbours(&self) -> impl Iterator<Item = Neighbour> {
        self.keys.iter().map(|&key| decode(key))
    }
}

/// Maps a float's bits to a number that falls as the float rises, and back.
fn falling(bits: u32) -> u32 {
    if bits >> 31 == 0 { bits ^ 0x7FFF_FFFF } else { bits }
}

fn decode(key: u64) -> Neighbour {
    Neighbour { node: key as Node, cosine: f32::from_bits(falling((key >> 32) as u32)) }
}
