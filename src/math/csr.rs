//! A matrix of `f32` in compressed sparse rows, and its products with dense ones.

use std::ops::{Add, Mul, Range};

use bytemuck::Pod;
use wide::f32x4;

use crate::graph::Features;

#[derive(Clone, Debug, PartialEq)]
pub struct Csr {
    /// Row r's entries are `offsets[r]..offsets[r + 1]`.
    pub offsets: Vec<u32>,
    /// By entry, its column.
    pub indices: Vec<u32>,
    pub values: Vec<f32>,
}

impl Default for Csr {
    fn default() -> Self {
        Self { offsets: vec![0], indices: Vec::new(), values: Vec::new() }
    }
}

/// Features are such a matrix with names. They can't hold one, since typed arrays don't survive `serde(flatten)`.
impl Features {
    pub fn from_parts(names: Vec<String>, Csr { offsets, indices, values }: Csr) -> Self {
        Self { names, offsets, indices, values }
    }

    pub fn into_parts(self) -> (Vec<String>, Csr) {
        (self.names, Csr { offsets: self.offsets, indices: self.indices, values: self.values })
    }
}

/// Runs a kernel over strips of the dense columns, each as wide as the registers hold.
macro_rules! by_strips {
    ($width:expr, $matrix:ident.$kernel:ident($($argument:expr),*)) => {{
        let mut first = 0;
        while first < $width {
            first += match $width - first {
                32.. => $matrix.$kernel::<f32x4, 8>(first, $($argument),*),
                16.. => $matrix.$kernel::<f32x4, 4>(first, $($argument),*),
                8.. => $matrix.$kernel::<f32x4, 2>(first, $($argument),*),
                4.. => $matrix.$kernel::<f32x4, 1>(first, $($argument),*),
                3 => $matrix.$kernel::<f32, 3>(first, $($argument),*),
                2 => $matrix.$kernel::<f32, 2>(first, $($argument),*),
                _ => $matrix.$kernel::<f32, 1>(first, $($argument),*),
            };
        }
    }};
}

impl Csr {
    pub fn rows(&self) -> usize {
        self.offsets.len() - 1
    }

    #[inline]
    pub fn span(&self, row: usize) -> Range<usize> {
        self.offsets[row] as usize..self.offsets[row + 1] as usize
    }

    /// A row's columns, each with its value.
    #[inline]
    pub fn entries(&self, row: usize) -> impl Iterator<Item = (usize, f32)> + '_ {
        let span = self.span(row);
        self.indices[span.clone()].iter().zip(&self.values[span]).map(|(&at, &value)| (at as usize, value))
    }

    /// Adds an entry to the row that is being written.
    #[inline]
    pub fn push(&mut self, column: u32, value: f32) {
        self.indices.push(column);
        self.values.push(value);
    }

    pub fn end_row(&mut self) {
        self.offsets.push(self.indices.len() as u32);
    }

    /// `sum` += these rows × `dense`. Both of those are row-major, and `width` wide.
    pub fn add_product(&self, rows: Range<usize>, dense: &[f32], width: usize, sum: &mut [f32]) {
        by_strips!(width, self.gather(rows.clone(), dense, width, sum));
    }

    /// `sum` += (these rows)ᵀ × `dense`, which has a row for each of them.
    pub fn add_transposed_product(&self, rows: Range<usize>, dense: &[f32], width: usize, sum: &mut [f32]) {
        by_strips!(width, self.scatter(rows.clone(), dense, width, sum));
    }

    #[inline(never)]
    fn gather<T: Lanes, const N: usize>(
        &self,
        first: usize,
        rows: Range<usize>,
        dense: &[f32],
        width: usize,
        sum: &mut [f32],
    ) -> usize {
        for (row, sum) in rows.zip(sum.chunks_exact_mut(width)) {
            let mut sums: [T; N] = load(sum, first);
            for (column, value) in self.entries(row) {
                sums = added(sums, value, load(dense, column * width + first));
            }
            store(sum, first, sums);
        }
        N * T::COUNT
    }

    #[inline(never)]
    fn scatter<T: Lanes, const N: usize>(
        &self,
        first: usize,
        rows: Range<usize>,
        dense: &[f32],
        width: usize,
        sum: &mut [f32],
    ) -> usize {
        for (row, dense) in rows.zip(dense.chunks_exact(width)) {
            let strip: [T; N] = load(dense, first);
            for (column, value) in self.entries(row) {
                let at = column * width + first;
                store(sum, at, added(load(sum, at), value, strip));
            }
        }
        N * T::COUNT
    }
}

/// One number, or a SIMD vector of them.
trait Lanes: Pod + From<f32> + Add<Output = Self> + Mul<Output = Self> {
    const COUNT: usize = size_of::<Self>() / size_of::<f32>();
}

impl Lanes for f32 {}
impl Lanes for f32x4 {}

#[inline(always)]
fn added<T: Lanes, const N: usize>(sums: [T; N], factor: f32, values: [T; N]) -> [T; N] {
    std::array::from_fn(|at| sums[at] + T::from(factor) * values[at])
}

#[inline(always)]
fn load<T: Lanes, const N: usize>(values: &[f32], first: usize) -> [T; N] {
    let strip = &values[first..][..N * T::COUNT];
    std::array::from_fn(|at| {
        bytemuck::pod_read_unaligned(bytemuck::cast_slice(&strip[at * T::COUNT..][..T::COUNT]))
    })
}

#[inline(always)]
fn store<T: Lanes, const N: usize>(values: &mut [f32], first: usize, strip: [T; N]) {
    let places = values[first..][..N * T::COUNT].chunks_exact_mut(T::COUNT);
    for (place, lanes) in places.zip(strip) {
        place.copy_from_slice(bytemuck::cast_slice(&[lanes]));
    }
}
