//! Affinities against the peers', and gradients against finite differences of the papers' costs.

use nalgebra::{DMatrix, Vector2};
use walkscope::math::neighbours::{Directions, Neighbour};
use walkscope::math::vectors::NodeVectors;
use walkscope::paced::at_once;
use walkscope::projection::tsne::{Gradient, joint_chances};
use walkscope::projection::umap::{Curve, memberships};

use crate::{clustered, fixture, fixture_vectors, shadow};

fn lists(embedding: &NodeVectors, count: usize) -> Vec<Vec<Neighbour>> {
    at_once(async |pace| Directions::new(embedding, pace).await.neighbour_lists(count, 1, pace).await)
}

fn dense(rows: &[Vec<(u32, f32)>]) -> DMatrix<f32> {
    let mut matrix = DMatrix::zeros(rows.len(), rows.len());
    for (point, row) in rows.iter().enumerate() {
        row.iter().for_each(|&(other, weight)| matrix[(point, other as usize)] += weight);
    }
    matrix
}

fn assert_agrees(rows: &[Vec<(u32, f32)>], peer: &str) {
    let mut expected = DMatrix::zeros(40, 40);
    for &[a, b, weight] in fixture(peer).as_chunks().0 {
        expected[(a as usize, b as usize)] = weight;
        expected[(b as usize, a as usize)] = weight;
    }
    assert!((dense(rows) - &expected).amax() < 2e-4 * expected.max());
}

#[test]
fn p_equals_opentsnes() {
    let lists = lists(&fixture_vectors(40), 15);
    assert_agrees(&at_once(async |pace| joint_chances(lists, 5.0, pace).await), "tsne");
}

#[test]
fn memberships_equal_umap_learns() {
    let lists = lists(&fixture_vectors(40), 7);
    assert_agrees(&at_once(async |pace| memberships(lists, pace).await), "umap");
}

#[test]
fn the_curve_equals_umap_learns() {
    for &[min_distance, a, b] in fixture("curves").as_chunks().0 {
        let curve = Curve::fitted(min_distance.into());
        assert!((curve.a - a).abs() < 1e-4 && (curve.b - b).abs() < 1e-4, "{min_distance}: {curve:?}");
    }
}

fn derivative(function: impl Fn(f64) -> f64, at: f64, step: f64) -> f64 {
    (function(at + step) - function(at - step)) / (2.0 * step)
}

#[test]
fn umaps_forces_are_the_slopes_of_its_cross_entropy() {
    for curve in [0.0, 0.1, 1.0].map(Curve::fitted) {
        let q = |distance: f64| 1.0 / (1.0 + f64::from(curve.a) * distance.powf(2.0 * f64::from(curve.b)));
        for distance in (-60..200).map(|power| 1.03_f64.powi(power)) {
            let squared = (distance * distance) as f32;
            let [pull, push] = [curve.pull(squared.into()), curve.push(squared.into())]
                .map(|force| f64::from(force.to_array()[0]) * distance);
            // The push is softened, as in the paper.
            let softening = f64::from(squared / (squared + 1e-3));
            let expected_push = derivative(|distance| (-q(distance)).ln_1p(), distance, 1e-4) * softening;
            let expected_pull = derivative(|distance| q(distance).ln(), distance, 1e-4);
            assert!((pull / expected_pull - 1.0).abs() < 0.02, "{curve:?} at {distance}");
            assert!((push / expected_push - 1.0).abs() < 0.02, "{curve:?} at {distance}");
        }
    }
}

/// KL(P‖Q) with its attraction exaggerated, less a constant.
fn divergence(chances: &DMatrix<f32>, points: &[Vector2<f64>], exaggeration: f64) -> f64 {
    let (mut attraction, mut z) = (0.0, 0.0);
    for (a, b) in (0..points.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let w = 1.0 / (1.0 + (points[a] - points[b]).norm_squared());
        z += 2.0 * w;
        if chances[(b, a)] > 0.0 {
            attraction -= 2.0 * f64::from(chances[(b, a)]) * w.ln();
        }
    }
    exaggeration * attraction + z.ln()
}

#[test]
fn the_trees_gradient_is_the_slope_of_the_divergence_at_every_scale() {
    let embedding = clustered(600, 8, 5, 0.4);
    let chances = at_once(async |pace| joint_chances(lists(&embedding, 30), 10.0, pace).await);
    let matrix = dense(&chances);
    let gradient = at_once(async |pace| Gradient::new(chances, pace).await);
    for (scale, exaggeration) in [(1e-3, 12.0), (0.3, 1.0), (3.0, 12.0), (3.0, 1.0), (50.0, 1.0)] {
        let points: Vec<_> =
            shadow(&embedding).chunks(2).map(|xy| Vector2::new(xy[0], xy[1]) * scale).collect();
        let slopes = at_once(async |pace| gradient.at(&points, exaggeration, pace).await);
        let (mut error, mut total) = (0.0, 0.0);
        for (point, axis) in (0..600).step_by(23).flat_map(|point| [(point, 0), (point, 1)]) {
            let moved = |by: f64| {
                let mut points: Vec<Vector2<f64>> = points.iter().map(|point| point.cast()).collect();
                points[point][axis] += by;
                divergence(&matrix, &points, exaggeration.into())
            };
            let expected = derivative(moved, 0.0, 1e-3) / 4.0;
            error += (f64::from(slopes[point][axis]) - expected).abs();
            total += expected.abs();
        }
        assert!(error < 0.02 * total, "at scale {scale} the error is {}", error / total);
    }
}
