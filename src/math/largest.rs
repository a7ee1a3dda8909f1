//! The few largest items of a stream, in O(log k) time for each and O(k) memory.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Largest<T> {
    /// How many items have been offered.
    pub offered: u64,
    limit: usize,
    /// Each kept item's size, arrival and slot. The top is the next to go.
    ranks: BinaryHeap<(Reverse<u64>, u64, usize)>,
    slots: Vec<T>,
}

impl<T: Copy> Largest<T> {
    pub fn new(limit: usize) -> Self {
        Self { offered: 0, limit, ranks: BinaryHeap::new(), slots: Vec::new() }
    }

    /// The size must not be negative, since only then do its bits sort as it does.
    pub fn offer(&mut self, size: f64, item: T) {
        let size = Reverse(size.to_bits());
        self.offered += 1;
        if self.slots.len() < self.limit {
            self.ranks.push((size, self.offered, self.slots.len()));
            self.slots.push(item);
        } else if let Some(mut least) = self.ranks.peek_mut().filter(|least| size < least.0) {
            self.slots[least.2] = item;
            *least = (size, self.offered, least.2);
        }
    }

    /// From the largest down. Of equals, the earlier comes first.
    pub fn into_sorted(self) -> Vec<T> {
        self.ranks.into_sorted_vec().iter().map(|rank| self.slots[rank.2]).collect()
    }
}
