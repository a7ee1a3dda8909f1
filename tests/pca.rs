mod support;

use std::sync::Arc;

use support::{law, walk_options};
use walkscope::embed::{EmbedOptions, ObjectiveOptions, SkipGram};
use walkscope::graph::{Generator, Graph};
use walkscope::job::{Goal, Job};
use walkscope::math::vectors::{NodeVectors, length};
use walkscope::projection::layout::force_layout;
use walkscope::projection::pca::{Pca, PcaOptions, Projection};

fn project(dimensions: usize, vectors: &[f32], anchor: &[f32], settled: f64) -> Projection {
    let embedding = NodeVectors { dimensions, vectors: vectors.to_vec(), untrained: Vec::new() };
    Pca::new(PcaOptions { embedding, anchor: anchor.to_vec(), settled }).unwrap().finish()
}

/// Whether one picture is better matched by a mirror image of the other than by any turn of it.
fn is_mirrored(a: &[f32], b: &[f32]) -> bool {
    let sum = |i: usize, j: usize| a.chunks(2).zip(b.chunks(2)).map(|(a, b)| a[i] * b[j]).sum::<f32>();
    sum(0, 0) * sum(1, 1) < sum(0, 1) * sum(1, 0)
}

/// The root mean square of the distance that each row moved.
fn movement(dimensions: usize, a: &[f32], b: &[f32]) -> f32 {
    (a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f32>() / (a.len() / dimensions) as f32).sqrt()
}

/// Six vectors in four dimensions.
const VECTORS: [f32; 24] =
    [1., 2., 0., -1., 2., 1., 1., 0., -1., 0., 3., 1., 0., -2., 1., 4., 3., 3., -1., 1., -2., 1., 1., -3.];
/// scikit-learn's `explained_variance_ratio_.sum()` for them.
const EXPLAINED: f64 = 0.88913;

#[test]
fn a_finished_projection_is_scikit_learns_turned_onto_the_anchor() {
    // PCA(2).fit_transform(normalize(VECTORS)).
    let expected: [f32; 12] =
        [0.765, -0.0844, 0.3219, 0.3868, -0.7521, -0.2956, -0.9791, 0.4528, 0.5133, 0.5787, 0.131, -1.0382];
    let mirrored_and_turned: Vec<f32> =
        expected.chunks(2).flat_map(|at| [0.6 * at[0] + 0.8 * at[1], 0.8 * at[0] - 0.6 * at[1]]).collect();
    for anchor in [&expected[..], &mirrored_and_turned] {
        let found = project(4, &VECTORS, anchor, 1.0);
        assert!(found.positions.iter().zip(anchor).all(|(found, wanted)| (found - wanted).abs() < 5e-4));
        assert!((found.explained - EXPLAINED).abs() < 1e-5);
    }
}

#[test]
fn an_anchor_that_says_nothing_still_gives_the_principal_plane() {
    for anchor in [[0.0; 12], [1., 0., 2., 0., 3., 0., 4., 0., 5., 0., 6., 0.]] {
        assert!((project(4, &VECTORS, &anchor, 1.0).explained - EXPLAINED).abs() < 1e-5);
    }
}

#[test]
fn the_picture_never_flips_and_only_turns_to_break_a_tie_at_the_end() {
    let generators = [
        Generator::Communities { communities: 5, size: 20, inside: 0.35, between: 0.02, seed: 1 },
        Generator::ScaleFree { nodes: 120, links: 2, seed: 1 },
        Generator::Grid { rows: 10, columns: 10 },
    ];
    for generator in generators {
        let graph = Arc::new(Graph::new(&generator.generate().edges));
        let mut anchor = force_layout(&graph).finish().positions;
        for (p, q) in [(1.0, 1.0), (4.0, 0.25), (0.25, 4.0)] {
            let (walks, objective) = (walk_options(law(p, q), 40, 10), ObjectiveOptions::NegativeSampling(5));
            let options =
                EmbedOptions { walks, objective, dimensions: 16, window: 5, epochs: 1, learning_rate: 0.025 };
            let mut job = SkipGram::new(graph.clone(), options);
            // As many frames as Play shows, each with its unit-length vectors.
            let frames = (0..=240).map(|frame| {
                job.advance(Goal::Fraction(f64::from(frame) / 240.0), || true);
                let vectors = job.snapshot().vectors;
                let unit =
                    vectors.chunks(16).flat_map(|row| row.iter().map(move |value| value / length(row)));
                (project(16, &vectors, &anchor, job.progress().fraction).positions, unit.collect())
            });
            let frames: Vec<(Vec<f32>, Vec<f32>)> = frames.collect();
            for (frame, ((before, old), (after, new))) in frames.iter().zip(&frames[1..]).enumerate() {
                let at = format!("{generator:?}, p {p}, frame {frame}");
                assert!(!is_mirrored(&anchor, after) && !is_mirrored(before, after), "{at} flips");
                // Through fixed axes, the picture could move no further than the vectors do.
                let added = movement(2, before, after) - movement(16, old, new);
                // These graphs are symmetric, so in the last frames the axes must turn to break a tie.
                assert!(added < if frame < 230 { 0.03 } else { 0.3 }, "{at} jumps by {added}");
            }
            anchor.clone_from(&frames[240].0);
        }
    }
}

#[test]
fn degenerate_vectors_give_a_finite_picture() {
    let cases: [(usize, &[f32]); 6] = [
        (3, &[]),
        (3, &[1., 2., 3.]),
        (1, &[1., -2., 3.]),
        (2, &[0.; 6]),
        (2, &[1., 1., 2., 2.]),
        (3, &[1., 0., 0., 0., 1., 0.]),
    ];
    for ((dimensions, vectors), settled) in cases.into_iter().flat_map(|case| [(case, 0.0), (case, 1.0)]) {
        let anchor: Vec<f32> = (0..2 * vectors.len() / dimensions).map(|at| at as f32).collect();
        let found = project(dimensions, vectors, &anchor, settled);
        assert_eq!(found.positions.len(), anchor.len());
        assert!(found.positions.iter().all(|value| value.abs() <= 2.0) && found.explained.is_finite());
    }
}
