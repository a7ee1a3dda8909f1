//! LU factors of σI − A, stored from each row's first entry to the diagonal (Jennings, 1966).
//!
//! The rows are put in reverse breadth-first order (George, 1971), which keeps that band narrow on
//! paths, cycles and strips. Time is O(nb²) and memory O(nb) for a band of width b.

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::ops::Range;

use crate::graph::{Graph, Node};
use crate::math::dense::{add_scaled, dot};
use crate::math::sparse::size;
use crate::paced::Pace;

pub struct Envelope<'a> {
    matrix: &'a Graph,
    /// By node, its row.
    rows: Vec<usize>,
    /// By row, the first column that it holds.
    firsts: Vec<usize>,
    /// The numbers in each factor, and the multiplications that make it.
    entries: f64,
    work: f64,
    /// Row i of L and column i of U lie from `offsets[i]`. They are negated, so that they only grow.
    offsets: Vec<usize>,
    lower: Vec<f64>,
    upper: Vec<f64>,
    pivots: Vec<f64>,
}

impl<'a> Envelope<'a> {
    /// Only measures the band. Its memory is taken on the first factorisation.
    pub fn new(matrix: &'a Graph, transpose: &Graph) -> Self {
        let rows = reverse_breadth_first(matrix, transpose);
        let mut firsts: Vec<usize> = (0..rows.len()).collect();
        for (a, b, _) in matrix.edges() {
            let (a, b) = (rows[a as usize], rows[b as usize]);
            firsts[a.max(b)] = firsts[a.max(b)].min(a.min(b));
        }
        let mut openings = vec![0.0; rows.len()];
        firsts.iter().for_each(|&first| openings[first] += 1.0);
        let (mut height, mut entries, mut work) = (0.0, 0.0, 0.0);
        for opened in openings {
            height += opened - 1.0;
            entries += height;
            work += height * height;
        }
        let (offsets, lower, upper, pivots) = Default::default();
        Self { matrix, rows, firsts, entries, work, offsets, lower, upper, pivots }
    }

    /// Whether factorising costs no more than a few dozen products.
    pub fn is_thin(&self) -> bool {
        self.work <= 5e4 + 30.0 * size(self.matrix) as f64
    }

    /// Whether memory stays linear, and time within reason.
    pub fn is_affordable(&self) -> bool {
        self.is_thin() || (self.entries <= 2e6 + 4.0 * size(self.matrix) as f64 && self.work <= 2e8)
    }

    /// Doolittle's method. Gives up, and says so, at a pivot that is not positive.
    pub async fn factorise(&mut self, shift: f64, pace: &Pace) -> bool {
        self.load(shift);
        pace.spend(size(self.matrix) + self.lower.len()).await;
        for row in 0..self.rows.len() {
            pace.spend(self.eliminate(row)).await;
            if self.pivots[row].is_nan() || self.pivots[row] <= 0.0 {
                return false;
            }
        }
        true
    }

    /// The x for which (σI − A)x is `image`.
    pub async fn solve(&self, image: &[f64], pace: &Pace) -> Vec<f64> {
        let mut x = vec![0.0; image.len()];
        self.rows.iter().zip(image).for_each(|(&row, &value)| x[row] = value);
        for (row, &first) in self.firsts.iter().enumerate() {
            x[row] += dot(&self.lower[self.span(row, first..row)], &x[first..row]);
        }
        for (row, &first) in self.firsts.iter().enumerate().rev() {
            x[row] /= self.pivots[row];
            let value = x[row];
            add_scaled(&mut x[first..row], value, &self.upper[self.span(row, first..row)]);
        }
        pace.spend(8 * x.len() + self.lower.len()).await;
        self.rows.iter().map(|&row| x[row]).collect()
    }

    fn load(&mut self, shift: f64) {
        let mut end = 0;
        self.offsets.clear();
        for (row, first) in self.firsts.iter().enumerate() {
            self.offsets.push(end);
            end += row - first;
        }
        (self.lower, self.upper, self.pivots) =
            (vec![0.0; end], vec![0.0; end], vec![shift; self.rows.len()]);
        for (row, column, value) in self.matrix.all_arcs() {
            let (row, column) = (self.rows[row as usize], self.rows[column as usize]);
            let at = self.position(row.max(column), row.min(column));
            match row.cmp(&column) {
                Ordering::Greater => self.lower[at] = value,
                Ordering::Less => self.upper[at] = value,
                Ordering::Equal => self.pivots[row] -= value,
            }
        }
    }

    /// Finishes one row of L and one column of U. Returns the work that it took.
    fn eliminate(&mut self, row: usize) -> usize {
        let (first, mut work) = (self.firsts[row], 8);
        for column in first..row {
            let shared = first.max(self.firsts[column])..column;
            let (own, other) = (self.span(row, shared.clone()), self.span(column, shared));
            let at = own.end;
            work += 8 + own.len();
            self.upper[at] += dot(&self.lower[other.clone()], &self.upper[own.clone()]);
            self.lower[at] =
                (self.lower[at] + dot(&self.lower[own], &self.upper[other])) / self.pivots[column];
        }
        let own = self.span(row, first..row);
        self.pivots[row] -= dot(&self.lower[own.clone()], &self.upper[own]);
        work
    }

    fn position(&self, row: usize, column: usize) -> usize {
        self.offsets[row] + (column - self.firsts[row])
    }

    fn span(&self, row: usize, columns: Range<usize>) -> Range<usize> {
        self.position(row, columns.start)..self.position(row, columns.end)
    }
}

/// By node, its row. The last node stays last and is not searched through, since it may be one that
/// stands for the rest of the graph and touches every other.
fn reverse_breadth_first(matrix: &Graph, transpose: &Graph) -> Vec<usize> {
    const UNSEEN: usize = usize::MAX;
    let last = matrix.node_count() - 1;
    let mut rows = vec![UNSEEN; last + 1];
    rows[last] = last;
    let (mut queue, mut next_row) = (VecDeque::<Node>::new(), last);
    for start in matrix.nodes() {
        queue.push_back(start);
        while let Some(node) = queue.pop_front() {
            if rows[node as usize] == UNSEEN {
                next_row -= 1;
                rows[node as usize] = next_row;
                queue.extend(matrix.neighbours(node));
                queue.extend(transpose.neighbours(node));
            }
        }
    }
    rows
}
