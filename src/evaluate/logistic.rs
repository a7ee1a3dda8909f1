//! One-vs-rest logistic regression, with the objective of LIBLINEAR (Fan et al., 2008) at C = 1:
//!
//! ```text
//! ½ wᵀw + Σ log(1 + exp(−y wᵀx))
//! ```
//!
//! The intercept is the weight of a constant feature. Each class descends by conjugate gradients
//! (Polak–Ribière), preconditioned with I + c XᵀX. The classes move in step, so that a round is two
//! matrix products: O(n d k) time for n examples of d features in k classes.

use bytemuck::cast;
use wide::f32x4;

use super::cholesky::Cholesky;
use super::{PRODUCTS_PER_WORK, Unavailable};
use crate::math::dense::{add_scaled, dot};
use crate::math::matrix::{Matrix, View, add_product};
use crate::math::sigmoid::sigmoid;
use crate::paced::Pace;

/// The classes that are fitted together, which bounds the memory.
const BATCH: usize = 64;
const MOST_FEATURES: usize = 4096;
const ROWS_PER_PIECE: usize = 256;
const MOST_ROUNDS: usize = 200;
const MOST_TRIALS: usize = 30;
/// A class is done when a round lowers its objective by less than this, for each example.
const TOLERANCE: f64 = 1e-8;

/// The preconditioner takes O(d²) memory and O(d³) time.
pub fn check_size(features: usize) -> Result<(), Unavailable> {
    if features > MOST_FEATURES { Err(Unavailable::ManyDimensions(features, MOST_FEATURES)) } else { Ok(()) }
}

/// A row for each example, which `write` fills and which ends in the constant feature.
///
/// Rows of zeros, which change no fit, pad them to whole SIMD lanes.
pub fn examples(count: usize, features: usize, write: &dyn Fn(usize, &mut [f32])) -> Matrix {
    let mut examples = Matrix::zeros(count.next_multiple_of(4), features + 1);
    for index in 0..count {
        let row = examples.row_mut(index);
        write(index, &mut row[..features]);
        row[features] = 1.0;
    }
    examples
}

/// A row of weights for each class, given the examples that belong to each.
pub async fn fit(examples: &Matrix, members: &[Vec<u32>], pace: &Pace) -> Matrix {
    let share = members.iter().map(Vec::len).sum::<usize>() as f64 / (members.len() * examples.rows) as f64;
    let preconditioner = Cholesky::of_curvature(examples, 0.5 * share * (1.0 - share), pace).await;
    let pieces =
        || (0..examples.rows).step_by(ROWS_PER_PIECE).map(|at| at..examples.rows.min(at + ROWS_PER_PIECE));
    let (width, mut weights) = (examples.columns, Vec::new());

    for batch in members.chunks(BATCH) {
        let mut descents: Vec<_> = batch.iter().map(|members| Descent::new(examples, members)).collect();
        for _ in 0..MOST_ROUNDS {
            let mut moving: Vec<_> = descents.iter_mut().filter(|descent| !descent.is_done).collect();
            let count = moving.len();
            if count == 0 {
                break;
            }
            let work = ROWS_PER_PIECE * width * count.max(8) / PRODUCTS_PER_WORK;

            let mut gradients = Matrix::zeros(width, count);
            for rows in pieces() {
                let mut errors = Vec::with_capacity(count * rows.len());
                moving.iter().for_each(|descent| errors.extend_from_slice(&descent.errors[rows.clone()]));
                let errors = View::new(count, rows.len(), &errors).transposed();
                add_product(&mut gradients.values, examples.view().rows(rows).transposed(), errors);
                pace.spend(work).await;
            }
            let mut directions = Matrix::zeros(width, count);
            for (class, descent) in moving.iter_mut().enumerate() {
                descent.turn(&gradients, class, &preconditioner);
                (0..width).for_each(|at| directions.row_mut(at)[class] = descent.direction[at] as f32);
                pace.spend(width * width / 4).await;
            }
            for rows in pieces() {
                let slopes = examples.view().rows(rows.clone()).times(directions.view());
                for (row, slopes) in rows.zip(slopes.values.chunks(count)) {
                    moving.iter_mut().zip(slopes).for_each(|(descent, &slope)| descent.slopes[row] = slope);
                }
                pace.spend(work).await;
            }
            for descent in moving {
                descent.descend();
                pace.spend(2 * examples.rows).await;
            }
        }
        weights.extend(descents.iter().flat_map(|descent| &descent.weights).map(|&weight| weight as f32));
        pace.report(weights.len() as f64 / (members.len() * width) as f64);
    }
    Matrix::new(members.len(), width, weights)
}

/// One class against the rest.
struct Descent {
    /// By example: 1 for a member and 0 for the rest; wᵀx; σ(wᵀx) less the target; and directionᵀx.
    targets: Vec<f32>,
    margins: Vec<f32>,
    errors: Vec<f32>,
    slopes: Vec<f32>,
    weights: Vec<f64>,
    gradient: Vec<f64>,
    direction: Vec<f64>,
    /// The gradient's squared length, as the preconditioner measures it.
    steepness: f64,
    stride: f64,
    is_done: bool,
}

impl Descent {
    fn new(examples: &Matrix, members: &[u32]) -> Self {
        let (by_example, by_feature) = (vec![0.0; examples.rows], vec![0.0; examples.columns]);
        let mut targets = by_example.clone();
        members.iter().for_each(|&member| targets[member as usize] = 1.0);
        Self {
            errors: targets.iter().map(|target| 0.5 - target).collect(),
            targets,
            margins: by_example.clone(),
            slopes: by_example,
            weights: by_feature.clone(),
            gradient: by_feature.clone(),
            direction: by_feature,
            steepness: f64::INFINITY,
            stride: 1.0,
            is_done: false,
        }
    }

    /// Chooses the next direction. The class's column of `gradients` lacks only the penalty's part.
    fn turn(&mut self, gradients: &Matrix, class: usize, preconditioner: &Cholesky) {
        let mut gradient = self.weights.clone();
        gradient.iter_mut().enumerate().for_each(|(at, value)| *value += f64::from(gradients.row(at)[class]));
        let scaled = preconditioner.solve(&gradient);
        let steepness = dot(&gradient, &scaled);
        let momentum = ((steepness - dot(&self.gradient, &scaled)) / self.steepness).max(0.0);
        let leads_down = momentum * dot(&gradient, &self.direction) < 0.5 * steepness;
        self.direction.iter_mut().for_each(|value| *value *= if leads_down { momentum } else { 0.0 });
        add_scaled(&mut self.direction, -1.0, &scaled);
        (self.gradient, self.steepness) = (gradient, steepness);
    }

    /// Moves to the lowest point along the direction, by Newton's method within a shrinking bracket.
    fn descend(&mut self) {
        let first_slope = dot(&self.gradient, &self.direction);
        let (along, squared) = (dot(&self.weights, &self.direction), dot(&self.direction, &self.direction));
        let (mut low, mut high) = (0.0, f64::INFINITY);
        for trial in 1..=MOST_TRIALS {
            let [slope, curvature] = self.try_stride();
            let slope = slope + along + self.stride * squared;
            if slope.abs() <= -0.02 * first_slope || trial == MOST_TRIALS {
                break;
            }
            *(if slope < 0.0 { &mut low } else { &mut high }) = self.stride;
            let newton = self.stride - slope / (curvature + squared);
            self.stride = if low < newton && newton < high {
                newton
            } else {
                0.5 * (low + high.min(4.0 * self.stride))
            };
        }
        add_scaled(&mut self.weights, self.stride, &self.direction);
        let stride = self.stride as f32;
        self.margins.iter_mut().zip(&self.slopes).for_each(|(margin, slope)| *margin += stride * slope);
        self.is_done = -0.5 * self.stride * first_slope < TOLERANCE * self.targets.len() as f64;
    }

    /// Sets the errors to those one stride on, and gives the loss's first two derivatives there.
    #[inline(never)]
    fn try_stride(&mut self) -> [f64; 2] {
        let lanes = |values| <[f32]>::as_chunks::<4>(values).0.iter().map(|&lanes| f32x4::from_array(lanes));
        let inputs = lanes(&self.margins).zip(lanes(&self.slopes)).zip(lanes(&self.targets));
        let (stride, mut sums) = (f32x4::splat(self.stride as f32), [f32x4::ZERO; 2]);
        for (((margin, slope), target), error) in inputs.zip(self.errors.as_chunks_mut::<4>().0) {
            let chance = sigmoid(margin + stride * slope);
            *error = cast(chance - target);
            sums[0] += (chance - target) * slope;
            sums[1] += chance * (f32x4::ONE - chance) * slope * slope;
        }
        sums.map(|sum| sum.to_array().iter().map(|&lane| f64::from(lane)).sum())
    }
}
