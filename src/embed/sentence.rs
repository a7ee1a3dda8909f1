//! A walk read as a sentence: a window slides along it, four centres at a time.

use std::ops::Range;

use rand::RngExt;
use wide::f32x4;

use crate::graph::Node;
use crate::math::random::Stream;
use crate::math::tile::WIDTH;

/// A wider window is taken in several pieces, since one update that large could overshoot.
const MOST_CONTEXTS: usize = WIDTH + 2 * 10;

/// How pairs count for less with distance.
///
/// gensim draws a radius from 1..=w, so a pair at distance d is trained with chance (w − d + 1) / w.
/// Here that share is the pair's weight, down to `lightest`, and chance does the rest. The expected
/// gradient is the same. A `lightest` of 1 is gensim's way; lower is more work and less noise.
#[derive(Clone, Copy, Debug, Default)]
pub struct Taper {
    /// w.
    pub widest: u32,
    pub lightest: f32,
}

impl Taper {
    fn draw_radius(self, random: &mut Stream) -> usize {
        self.widest as usize - (random.random::<f32>() * self.lightest * self.widest as f32) as usize
    }

    #[inline]
    fn weights(self, distances: f32x4) -> f32x4 {
        let widest = f32x4::splat(self.widest as f32);
        ((widest + f32x4::ONE - distances) / widest).fast_max(f32x4::splat(self.lightest))
    }
}

/// Consecutive centres, and the positions that they are paired with.
#[derive(Clone, Debug, Default)]
pub struct Window {
    pub centres: Range<usize>,
    pub contexts: Range<usize>,
    /// A centre is paired with the contexts at most this far away.
    pub radius: usize,
    taper: Taper,
}

impl Window {
    /// For each centre, the weight of its pair with this position, or 0 if there is none.
    #[inline]
    pub fn pairings(&self, context: usize) -> f32x4 {
        let lanes = f32x4::from_array([0.0, 1.0, 2.0, 3.0]);
        let distances = (lanes + f32x4::splat((self.centres.start as i32 - context as i32) as f32)).abs();
        let is_paired = distances.simd_gt(f32x4::ZERO)
            & distances.simd_le(f32x4::splat(self.radius as f32))
            & lanes.simd_lt(f32x4::splat(self.centres.len() as f32));
        is_paired & self.taper.weights(distances)
    }

    /// The weight of all the pairs.
    pub fn total_weight(&self) -> f32 {
        self.contexts.clone().map(|context| self.pairings(context)).sum::<f32x4>().reduce_add()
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
    /// Moves to the next window. Returns false at the end.
    pub fn slide(&mut self, taper: Taper) -> bool {
        let length = self.nodes.len();
        let window = &mut self.window;
        let reach = |window: &Window| length.min(window.centres.end + window.radius);
        let start = if window.contexts.end < reach(window) {
            window.contexts.end
        } else if window.centres.end < length && length > 1 {
            window.centres = window.centres.end..length.min(window.centres.end + WIDTH);
            (window.radius, window.taper) = (taper.draw_radius(&mut self.random), taper);
            window.centres.start.saturating_sub(window.radius)
        } else {
            return false;
        };
        window.contexts = start..reach(window).min(start + MOST_CONTEXTS);
        true
    }
}
