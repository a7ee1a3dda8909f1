//! A node's arcs as intervals laid end to end, each as long as its weight.

use std::ops::Range;

use rand::RngExt;

use crate::graph::Node;
use crate::math::random::Stream;

pub struct Exits<'a> {
    pub nodes: &'a [Node],
    /// Empty when every arc weighs 1.
    pub running_sums: &'a [f64],
}

impl Exits<'_> {
    /// The total weight of the exits before `at`.
    #[inline]
    fn before(&self, at: usize) -> f64 {
        if self.running_sums.is_empty() || at == 0 { at as f64 } else { self.running_sums[at - 1] }
    }

    #[inline]
    pub fn weight(&self, run: Range<usize>) -> f64 {
        self.before(run.end) - self.before(run.start)
    }

    /// One of a run of exits, in proportion to weight. The run must have some weight.
    pub fn draw(&self, run: Range<usize>, random: &mut Stream) -> Node {
        if self.running_sums.is_empty() {
            return self.nodes[random.random_range(run.start as u32..run.end as u32) as usize];
        }
        let point = self.before(run.start) + random.random::<f64>() * self.weight(run.clone());
        // Rounding must not carry the point past the last exit that has weight.
        let point = point.min(self.before(run.end).next_down());
        self.nodes[run.start + self.running_sums[run].partition_point(|&sum| sum <= point)]
    }
}
