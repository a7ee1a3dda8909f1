//! Reverse-mode differentiation of functions of matrices.
//!
//! An operation makes its result a few rows at a time, so that a job can pause inside it. The pieces
//! depend on the input alone, and gradients are added in their order.

use std::cell::{RefCell, RefMut};
use std::ops::Range;
use std::rc::Rc;

use crate::math::matrix::Matrix;
use crate::paced::Pace;

/// The multiplications in a piece, which take under a millisecond.
const PIECE_COST: usize = 4_000_000;

/// With fewer rows, a dense product spends its time copying the weights.
const FEWEST_ROWS: usize = 32;

/// How many multiplications take as long as one unit of a [`Pace`].
const COST_PER_WORK: usize = 24;

/// A matrix, and the loss's gradient with respect to it.
#[derive(Clone)]
pub struct Tensor {
    pub matrix: Matrix,
    /// Empty until something is added to it.
    gradient: RefCell<Matrix>,
    /// Whether no weight affects it, so that its gradient is of no use.
    pub is_constant: bool,
}

pub type Value = Rc<Tensor>;

impl Tensor {
    pub fn variable(matrix: Matrix) -> Value {
        Rc::new(Self { matrix, gradient: RefCell::default(), is_constant: false })
    }

    pub fn constant(matrix: Matrix) -> Value {
        Rc::new(Self { matrix, gradient: RefCell::default(), is_constant: true })
    }

    pub fn gradient(&self) -> RefMut<'_, Matrix> {
        let mut gradient = self.gradient.borrow_mut();
        if gradient.values.is_empty() {
            *gradient = Matrix::zeros(self.matrix.rows, self.matrix.columns);
        }
        gradient
    }

    pub fn set_gradient(&mut self, gradient: Matrix) {
        *self.gradient.get_mut() = gradient;
    }
}

/// Writes some rows of a result, over zeros.
type Forward<'a> = &'a mut dyn FnMut(Range<usize>, &mut [f32]);

/// Given some rows of a result, their values and their gradient, adds to the gradients of the inputs.
type Backward = Box<dyn FnMut(Range<usize>, &[f32], &[f32])>;

/// Some rows, and what they cost.
type Piece = (Range<usize>, usize);

pub struct Tape<'a> {
    pub pace: &'a Pace,
    /// Absent when no gradient is wanted. Each result is then freed after its last use.
    records: Option<Vec<(Value, Vec<Piece>, Backward)>>,
    /// Whether every stage is to be computed in the paper's order, and kept for show.
    pub is_traced: bool,
}

impl<'a> Tape<'a> {
    pub fn recording(pace: &'a Pace) -> Self {
        Self { pace, records: Some(Vec::new()), is_traced: false }
    }

    pub fn forward_only(pace: &'a Pace) -> Self {
        Self { pace, records: None, is_traced: false }
    }

    pub fn is_recording(&self) -> bool {
        self.records.is_some()
    }

    /// One operation. `cost` counts the multiplications of a row.
    pub async fn apply(
        &mut self,
        shape: [usize; 2],
        cost: &dyn Fn(usize) -> usize,
        forward: Forward<'_>,
        backward: Backward,
    ) -> Value {
        let pieces = pieces(shape[0], cost);
        let result = Tensor::variable(self.fill(shape, &pieces, forward).await);
        if let Some(records) = &mut self.records {
            records.push((result.clone(), pieces, backward));
        }
        result
    }

    /// An operation that no weight affects.
    pub async fn constant(
        &self,
        shape: [usize; 2],
        cost: &dyn Fn(usize) -> usize,
        forward: Forward<'_>,
    ) -> Value {
        Tensor::constant(self.fill(shape, &pieces(shape[0], cost), forward).await)
    }

    async fn fill(&self, [rows, columns]: [usize; 2], pieces: &[Piece], forward: Forward<'_>) -> Matrix {
        let mut values = Vec::with_capacity(rows * columns);
        for (piece, cost) in pieces {
            values.resize(piece.end * columns, 0.0);
            forward(piece.clone(), &mut values[piece.start * columns..]);
            self.pace.spend(cost / COST_PER_WORK).await;
        }
        Matrix::new(rows, columns, values)
    }

    /// Carries the gradient of the last result back to the weights.
    pub async fn backward(self) {
        for (result, pieces, mut backward) in self.records.into_iter().flatten().rev() {
            let gradient = std::mem::take(&mut *result.gradient());
            for (piece, cost) in pieces.into_iter().rev() {
                backward(piece.clone(), result.matrix.rows(piece.clone()), gradient.rows(piece));
                self.pace.spend(2 * cost / COST_PER_WORK).await;
            }
        }
    }
}

/// Does other work on rows in the same pieces.
pub async fn in_pieces(
    pace: &Pace,
    rows: usize,
    cost: &dyn Fn(usize) -> usize,
    work: &mut dyn FnMut(Range<usize>),
) {
    for (piece, cost) in pieces(rows, cost) {
        work(piece);
        pace.spend(cost / COST_PER_WORK).await;
    }
}

#[inline(never)]
fn pieces(rows: usize, cost: &dyn Fn(usize) -> usize) -> Vec<Piece> {
    let (mut pieces, mut start, mut total) = (Vec::new(), 0, 0usize);
    for row in 0..rows {
        total = total.saturating_add(cost(row));
        if row + 1 == rows || (total >= PIECE_COST && (row + 1).is_multiple_of(FEWEST_ROWS)) {
            pieces.push((start..row + 1, total.min(usize::MAX / 2)));
            (start, total) = (row + 1, 0);
        }
    }
    pieces
}
