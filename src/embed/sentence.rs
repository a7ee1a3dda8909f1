//! A walk read as a sentence: a window slides along it, four centres at a time.

use std::ops::Range;

use rand::RngExt;
use wide::f32x4;

use crate::graph::Node;
use crate::math::random::Stream;
use crate::math::tile::WIDTH;

/// A wider window is taken in several pieces, since one update that large could overshoot.
const MOST_CONTEXTS: usize = WIDTH + 2 * 10;

/// Consecutive centres, and the positions that they are paired with.
#[derive(Clone, Debug, Default)]
pub struct Window {
    pub centres: Range<usize>,
    pub contexts: Range<usize>,
    /// A centre is paired with the contexts at most this far away.
    pub radius: usize,
}

impl Window {
    /// For each centre, 1 if it is paired with this position and 0 if not.
    #[inline]
    pub fn pairings(&self, context: usize) -> f32x4 {
        let lanes = f32x4::from_array([0.0, 1.0, 2.0, 3.0]);
        let distance = (lanes + f32x4::splat(self.centres.start as f32 - context as f32)).abs();
        let is_paired = distance.simd_gt(f32x4::ZERO)
            & distance.simd_le(f32x4::splat(self.radius as f32))
            & lanes.simd_lt(f32x4::splat(self.centres.len() as f32));
        is_paired & f32x4::ONE
    }

    /// For each centre, how many pairs it has.
    pub fn pair_counts(&self) -> f32x4 {
        self.contexts.clone().fold(f32x4::ZERO, |sum, context| sum + self.pairings(context))
    }
}

#[derive(Clone)]
pub struct Sentence {
    /// Which walk of the corpus this is.
    pub index: u64,
    /// The walk, less the nodes that subsampling dropped.
    pub nodes: Vec<Node>,
    pub window: Window,
    pub random: Stream,
}

impl Sentence {
    /// Moves to the next window, with a radius drawn from 1..=`widest`. Returns false at the end.
    pub fn slide(&mut self, widest: u32) -> bool {
        let length = self.nodes.len();
        let window = &mut self.window;
        let reach = |window: &Window| length.min(window.centres.end + window.radius);
        let start = if window.contexts.end < reach(window) {
            window.contexts.end
        } else if window.centres.end < length && length > 1 {
            window.centres = window.centres.end..length.min(window.centres.end + WIDTH);
            window.radius = self.random.random_range(1..=widest) as usize;
            window.centres.start.saturating_sub(window.radius)
        } else {
            return false;
        };
        window.contexts = start..reach(window).min(start + MOST_CONTEXTS);
        true
    }
}
