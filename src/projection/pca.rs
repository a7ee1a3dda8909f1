//! Principal component analysis of unit-length vectors, turned to match an earlier picture.
//!
//! Principal axes have no sign, and they swap when two variances cross, so plain PCA of a training
//! run flips and jumps. Here the axes are the pair of orthonormal directions nearest to
//!
//! ```text
//! V · diag(w) · Vᵀ · XᵀA
//! ```
//!
//! for centred vectors X, their principal components V and an anchor picture A. The weight w is 1 for
//! the first two components, and falls to 0 as a later one's variance falls from the second's to a
//! cut-off below it. That is a continuous function of X, with no memory of other frames. Once
//! training has finished, it is exactly the plane of the first two components, rotated or mirrored
//! onto the anchor (orthogonal Procrustes). Time is O(n d² + d³).

use nalgebra::{DMatrix, DVector, Matrix2, MatrixXx2};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Mismatch, check_places, largest_first};
use crate::job::{Job, Progress};
use crate::math::matrix::View;
use crate::math::vectors::{NodeVectors, dot, length};
use crate::wasm::typed_array;

/// The multiplications in one step.
const STEP_SIZE: usize = 1 << 23;
const BAND: usize = 16;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct PcaOptions {
    pub embedding: NodeVectors,
    /// An x and a y for each node.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub anchor: Vec<f32>,
    /// How far training has come, from 0 to 1. The cut-off rises with it, as early components are noise.
    pub settled: f64,
}

#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Projection {
    /// An x and a y for each node. Empty until the job has finished.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub positions: Vec<f32>,
    /// The share of the vectors' variance that the picture shows.
    pub explained: f64,
}

pub struct Pca {
    options: PcaOptions,
    /// The nodes that choose the axes, cut into one piece for each step.
    pieces: Vec<Vec<usize>>,
    steps: usize,
    /// Sums of products over the rows [x, anchor, 1], from which every mean and covariance follows. Only the
    /// upper triangle is kept.
    moments: DMatrix<f64>,
    projection: Projection,
}

impl Pca {
    pub fn new(options: PcaOptions) -> Result<Self, Mismatch> {
        check_places(&options.embedding, &options.anchor)?;
        let trained = options.embedding.trained();
        // Untrained nodes are noise. They count only where there is little else, as at the start.
        let enough = trained.iter().filter(|&&trained| trained).count() > 1;
        let nodes: Vec<usize> = (0..trained.len()).filter(|&node| trained[node] || !enough).collect();
        let width = options.embedding.dimensions + 3;
        let pieces =
            nodes.chunks(STEP_SIZE.div_ceil(width * width).min(1024)).map(<[usize]>::to_vec).collect();
        Ok(Self {
            options,
            pieces,
            steps: 0,
            moments: DMatrix::zeros(width, width),
            projection: Projection::default(),
        })
    }

    fn add_moments(&mut self) {
        let PcaOptions { embedding, anchor, .. } = &self.options;
        let nodes = &self.pieces[self.steps];
        let mut values = Vec::with_capacity(nodes.len() * self.moments.nrows());
        for &node in nodes {
            let row = embedding.row(node);
            let scale = 1.0 / length(row);
            values.extend(row.iter().map(|value| value * scale));
            values.extend([anchor[2 * node], anchor[2 * node + 1], 1.0]);
        }
        // The products are symmetric, so each band of them stops at the diagonal.
        let width = self.moments.nrows();
        let rows = View::new(nodes.len(), width, &values);
        for first in (0..width).step_by(BAND) {
            let end = width.min(first + BAND);
            let band = rows.columns(0..end).transposed().times(rows.columns(first..end));
            for (row, products) in band.values.chunks(end - first).enumerate() {
                (first..)
                    .zip(products)
                    .for_each(|(column, &sum)| self.moments[(row, column)] += f64::from(sum));
            }
        }
    }

    fn project(&self) -> Projection {
        let PcaOptions { embedding, settled, .. } = &self.options;
        let d = embedding.dimensions;
        let mut moments = self.moments.clone();
        moments.fill_lower_triangle_with_upper_triangle();
        let count = moments[(d + 2, d + 2)].max(1.0);
        let means: DVector<f64> = moments.column(d + 2) / count;
        let covariances = moments / count - &means * means.transpose();
        let covariance = covariances.view((0, 0), (d, d)).into_owned();
        let towards_anchor = covariances.fixed_columns::<2>(d).rows(0, d).into_owned();

        let cut_off = cut_off(*settled);
        let axes = choose_axes(&covariance, &towards_anchor, cut_off);
        let explained = (axes.transpose() * &covariance * &axes).trace() / covariance.trace().max(1e-12);

        let centre = axes.tr_mul(&means.rows(0, d)).cast::<f32>();
        let axes = axes.cast::<f32>();
        let (across, up) = axes.as_slice().split_at(d);
        let positions = (0..embedding.node_count()).flat_map(|node| {
            let row = embedding.row(node);
            let scale = 1.0 / length(row);
            [dot(row, across) * scale - centre.x, dot(row, up) * scale - centre.y]
        });
        Projection { positions: positions.collect(), explained: explained.clamp(0.0, 1.0) }
    }
}

/// A component counts as tied with the second above this share of its variance.
///
/// Ties are broken only at the very end, when the vectors are almost still. Sooner, their noise would
/// shake the picture; never, and the finished picture would depend on the anchor.
fn cut_off(settled: f64) -> f64 {
    0.85 * settled + 0.1499 * settled.powi(30)
}

fn choose_axes(covariance: &DMatrix<f64>, towards_anchor: &MatrixXx2<f64>, cut_off: f64) -> MatrixXx2<f64> {
    if covariance.nrows() == 1 || !covariance.sum().is_finite() {
        let sign = towards_anchor[(0, 0)].signum();
        return MatrixXx2::from_fn(covariance.nrows(), |row, axis| if row + axis == 0 { sign } else { 0.0 });
    }
    let eigen = covariance.clone().symmetric_eigen();
    let order = largest_first(eigen.eigenvalues.as_slice());
    let second = eigen.eigenvalues[order[1]].max(1e-12);

    // In the eigenvectors' coordinates. The nudge decides where the anchor doesn't, as when it is a line.
    let mut wanted = eigen.eigenvectors.tr_mul(towards_anchor);
    let nudge = 1e-4 * wanted.norm() + 1e-12;
    for (rank, &component) in order.iter().enumerate() {
        if rank < 2 {
            wanted[(component, rank)] += nudge;
        } else {
            let share = eigen.eigenvalues[component] / second;
            wanted.row_mut(component).scale_mut(((share - cut_off) / (1.0 - cut_off)).clamp(0.0, 1.0));
        }
    }
    eigen.eigenvectors * nearest_orthonormal(wanted)
}

/// The polar factor M (MᵀM)^(−1/2), by the closed form for the root of a 2×2 matrix.
fn nearest_orthonormal(matrix: MatrixXx2<f64>) -> MatrixXx2<f64> {
    let matrix = matrix.normalize();
    let gram = matrix.tr_mul(&matrix);
    let root_determinant = gram.determinant().max(1e-30).sqrt();
    let root =
        (gram + Matrix2::identity() * root_determinant) / (gram.trace() + 2.0 * root_determinant).sqrt();
    matrix * root.try_inverse().unwrap_or_else(Matrix2::identity)
}

impl Job for Pca {
    type Snapshot = Projection;

    fn step(&mut self) {
        if self.steps < self.pieces.len() {
            self.add_moments();
        } else {
            self.projection = self.project();
        }
        self.steps += 1;
    }

    fn progress(&self) -> Progress {
        Progress::counted(self.steps, self.pieces.len() + 1)
    }

    fn snapshot(&self) -> Projection {
        self.projection.clone()
    }
}
