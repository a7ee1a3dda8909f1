//! Sums of matrix products: multiplying by weights, and every aggregation that is a weighted mean.

use std::ops::Range;
use std::rc::Rc;

use super::tape::{Tape, Value};
use crate::math::csr::Csr;
use crate::math::matrix::{View, add_multiple, add_product};

/// How many multiplications of a dense product take as long as one of a sparse product.
pub const SPARSE_COST: usize = 2;

/// What finding a sparse entry costs besides, in multiplications.
const ENTRY_COST: usize = 24;

/// The left factor of a product.
#[derive(Clone)]
pub enum Rows {
    Dense(Value),
    Sparse(Rc<Csr>),
}

/// `left` × the rows of `right` from `first` on. So [a, b]·W is two products, and needs no copy.
#[derive(Clone)]
pub struct Product {
    left: Rows,
    right: Value,
    first: usize,
}

impl Rows {
    pub fn count(&self) -> usize {
        match self {
            Self::Dense(dense) => dense.matrix.rows,
            Self::Sparse(sparse) => sparse.rows(),
        }
    }

    pub fn times(&self, right: &Value) -> Product {
        self.times_from(right, 0)
    }

    pub fn times_from(&self, right: &Value, first: usize) -> Product {
        Product { left: self.clone(), right: right.clone(), first }
    }
}

impl Product {
    fn cost(&self, row: usize) -> usize {
        let width = self.right.matrix.columns;
        match &self.left {
            Rows::Dense(left) => left.matrix.columns * width,
            Rows::Sparse(left) => left.span(row).len() * (SPARSE_COST * width + ENTRY_COST),
        }
    }

    fn forward(&self, rows: Range<usize>, sum: &mut [f32]) {
        let right = &self.right.matrix;
        match &self.left {
            Rows::Dense(left) => {
                let used = self.first..self.first + left.matrix.columns;
                add_product(sum, left.matrix.view().rows(rows), right.view().rows(used));
            }
            Rows::Sparse(left) => {
                left.add_product(rows, right.rows(self.first..right.rows), right.columns, sum)
            }
        }
    }

    fn backward(&self, rows: Range<usize>, gradient: &[f32]) {
        let right = &self.right.matrix;
        match &self.left {
            Rows::Dense(left) => {
                let used = self.first..self.first + left.matrix.columns;
                let gradient = View::new(rows.len(), right.columns, gradient);
                let turned = left.matrix.view().rows(rows.clone()).transposed();
                add_product(self.right.gradient().rows_mut(used.clone()), turned, gradient);
                if !left.is_constant {
                    add_product(
                        left.gradient().rows_mut(rows),
                        gradient,
                        right.view().rows(used).transposed(),
                    );
                }
            }
            Rows::Sparse(_) if self.right.is_constant => {}
            Rows::Sparse(left) => {
                let mut sum = self.right.gradient();
                left.add_transposed_product(
                    rows,
                    gradient,
                    right.columns,
                    sum.rows_mut(self.first..right.rows),
                );
            }
        }
    }
}

impl Tape<'_> {
    /// The first `rows` rows of the sum of the products, with the bias added to each.
    pub async fn sum(&mut self, rows: usize, products: &[Product], bias: Option<&Value>) -> Value {
        let width = products[0].right.matrix.columns;
        let cost = |row| products.iter().map(|product| product.cost(row)).sum::<usize>() + 4 * width;
        let mut forward = |rows: Range<usize>, sum: &mut [f32]| {
            if let Some(bias) = bias {
                sum.chunks_exact_mut(width).for_each(|row| row.copy_from_slice(&bias.matrix.values));
            }
            products.iter().for_each(|product| product.forward(rows.clone(), sum));
        };
        let (products, bias) = (products.to_vec(), bias.cloned());
        let is_constant = bias.is_none() && products.iter().all(|product| product.right.is_constant);
        let backward = move |rows: Range<usize>, _: &[f32], gradient: &[f32]| {
            if let Some(mut bias) = bias.as_ref().map(|bias| bias.gradient()) {
                gradient.chunks_exact(width).for_each(|row| add_multiple(&mut bias.values, 1.0, row));
            }
            products.iter().for_each(|product| product.backward(rows.clone(), gradient));
        };
        if is_constant {
            self.constant([rows, width], &cost, &mut forward).await
        } else {
            self.apply([rows, width], &cost, &mut forward, Box::new(backward)).await
        }
    }
}
