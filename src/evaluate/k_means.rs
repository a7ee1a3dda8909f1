//! k-means: Lloyd's algorithm from greedy k-means++ starts (Arthur and Vassilvitskii, 2007).
//!
//! A round takes O(n d k) time. Among many points the starts compete on a sample, and only the winner
//! goes on to all of them.

use rand::RngExt;

use super::{PRODUCTS_PER_WORK, shuffled};
use crate::math::matrix::{Matrix, View, add_multiple};
use crate::math::random::{Purpose, Stream, stream};
use crate::math::vectors::dot;
use crate::paced::Pace;

const STARTS: u32 = 10;
const SAMPLE: usize = 4096;
const MOST_ROUNDS: usize = 100;
const POINTS_PER_PIECE: usize = 256;

#[derive(Default)]
pub struct Fit {
    centres: Matrix,
    /// By point.
    pub clusters: Vec<u32>,
    /// The sum of the squared distances from each point to its centre.
    pub inertia: f64,
}

/// The points have unit length, and there are `count` of them at least.
pub async fn k_means(points: &Matrix, count: usize, seed: u32, pace: &Pace) -> Fit {
    let mut chosen = shuffled(points.rows, &mut stream(seed, Purpose::Clusters, 0));
    chosen.truncate(SAMPLE.max(4 * count));
    let mut sample = Matrix::zeros(chosen.len(), points.columns);
    chosen
        .iter()
        .enumerate()
        .for_each(|(at, &point)| sample.row_mut(at).copy_from_slice(points.row(point as usize)));

    let mut best = Fit { inertia: f64::INFINITY, ..Fit::default() };
    for start in 1..=STARTS {
        let centres =
            spread_centres(&sample, count, &mut stream(seed, Purpose::Clusters, start.into()), pace).await;
        let fit = lloyd(&sample, centres, pace).await;
        if fit.inertia < best.inertia {
            best = fit;
        }
        pace.report(f64::from(start) / f64::from(STARTS + 2));
    }
    lloyd(points, best.centres, pace).await
}

/// Each centre is the best of a few points, drawn by their squared distance from the centres so far.
async fn spread_centres(points: &Matrix, count: usize, random: &mut Stream, pace: &Pace) -> Matrix {
    let trials = 2 + (count as f64).ln() as usize;
    let mut centres = Matrix::zeros(count, points.columns);
    // No two points of unit length are farther apart, so the first draw is uniform.
    let mut gaps = vec![4.0; points.rows];
    for centre in 0..count {
        let mut candidates = Matrix::zeros(if centre == 0 { 1 } else { trials }, points.columns);
        let total: f32 = gaps.iter().sum();
        for trial in 0..candidates.rows {
            let mut left = random.random::<f32>() * total;
            let drawn = gaps.iter().position(|gap| {
                left -= gap;
                left < 0.0
            });
            candidates.row_mut(trial).copy_from_slice(points.row(drawn.unwrap_or(0)));
        }
        let cosines = points.view().times(candidates.view().transposed());
        let gap_with =
            |trial: usize, point: usize| (2.0 - 2.0 * cosines.row(point)[trial]).clamp(0.0, gaps[point]);
        let mut best = (f32::INFINITY, Vec::new());
        for trial in 0..candidates.rows {
            let narrowed: Vec<f32> = (0..points.rows).map(|point| gap_with(trial, point)).collect();
            let total = narrowed.iter().sum();
            if total < best.0 {
                best = (total, narrowed);
                centres.row_mut(centre).copy_from_slice(candidates.row(trial));
            }
        }
        gaps = best.1;
        pace.spend(points.rows * (trials + 8 * points.columns / PRODUCTS_PER_WORK)).await;
    }
    centres
}

async fn lloyd(points: &Matrix, centres: Matrix, pace: &Pace) -> Fit {
    let mut fit = Fit { centres, clusters: vec![u32::MAX; points.rows], inertia: 0.0 };
    for _ in 0..MOST_ROUNDS {
        let mut round = Round::new(&fit.centres);
        for (start, clusters) in
            (0..).step_by(POINTS_PER_PIECE).zip(fit.clusters.chunks_mut(POINTS_PER_PIECE))
        {
            round.assign(points, start, fit.centres.view(), clusters);
            pace.spend(POINTS_PER_PIECE * fit.centres.values.len() / (PRODUCTS_PER_WORK / 2)).await;
        }
        fit.inertia = round.inertia.max(0.0);
        // Among thousands of points, the last few can trade places for long and change nothing.
        if round.moves <= points.rows / 2000 {
            break;
        }
        for (cluster, &size) in round.sizes.iter().enumerate().filter(|(_, size)| **size > 0.0) {
            fit.centres
                .row_mut(cluster)
                .iter_mut()
                .zip(round.sums.row(cluster))
                .for_each(|(value, sum)| *value = sum / size);
        }
    }
    fit
}

/// What one pass over the points adds up.
struct Round {
    /// By cluster: its centre's squared length, the sum of its points, and their number.
    squares: Vec<f32>,
    sums: Matrix,
    sizes: Vec<f32>,
    moves: usize,
    inertia: f64,
}

impl Round {
    fn new(centres: &Matrix) -> Self {
        Self {
            squares: centres.values.chunks(centres.columns).map(|centre| dot(centre, centre)).collect(),
            sums: Matrix::zeros(centres.rows, centres.columns),
            sizes: vec![0.0; centres.rows],
            moves: 0,
            inertia: 0.0,
        }
    }

    /// Gives the points from `start` on to their nearest centres.
    #[inline(never)]
    fn assign(&mut self, points: &Matrix, start: usize, centres: View, clusters: &mut [u32]) {
        let products = points.view().rows(start..start + clusters.len()).times(centres.transposed());
        for (at, cluster) in clusters.iter_mut().enumerate() {
            let gaps = self
                .squares
                .iter()
                .zip(products.row(at))
                .map(|(square, product)| 1.0 + square - 2.0 * product);
            let (nearest, gap) = gaps
                .enumerate()
                .fold((0, f32::INFINITY), |best, next| if next.1 < best.1 { next } else { best });
            self.moves += usize::from(std::mem::replace(cluster, nearest as u32) != nearest as u32);
            self.inertia += f64::from(gap);
            self.sizes[nearest] += 1.0;
            add_multiple(self.sums.row_mut(nearest), 1.0, points.row(start + at));
        }
    }
}
