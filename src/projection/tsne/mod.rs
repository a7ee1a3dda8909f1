//! t-SNE: van der Maaten and Hinton, "Visualizing data using t-SNE", 2008.
//!
//! Each vector shares a chance of 1 among its nearest, by a Gaussian as wide as the perplexity asks.
//! Averaged over both directions, those are P. On the plane, Q is in proportion to 1/(1 + d²), and
//! gradient descent lowers KL(P‖Q). An iteration takes O(n log n + n × perplexity) time.

mod descent;
mod gradient;

use serde::Deserialize;
use tsify::Tsify;

use self::descent::Descent;
pub use self::gradient::Gradient;
use super::affinities::{Affinities, affinities, calibrated};
use super::unfolding::{Unfolding, first_picture};
use super::{Animation, Mismatch, check_places};
use crate::math::neighbours::Neighbour;
use crate::math::vectors::NodeVectors;
use crate::paced::Pace;
use crate::wasm::typed_array;

const ITERATIONS: u32 = 750;
/// For this many iterations P is exaggerated, so that clusters form before their details do.
const EARLY: u32 = 250;
const EXAGGERATION: f32 = 12.0;
/// The start is so small that every point feels every other.
const START_SCALE: f32 = 1e-3;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct TsneOptions {
    pub embedding: NodeVectors,
    /// An x and a y for each node. The picture grows out of this one, and faces as it does.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub start: Vec<f32>,
    pub seed: u32,
    /// The number of neighbours that a point in effect has. It stops at the number of other points.
    pub perplexity: f32,
}

pub fn tsne(TsneOptions { embedding, start, seed, perplexity }: TsneOptions) -> Result<Animation, Mismatch> {
    check_places(&embedding, &start)?;
    Ok(Animation::new(first_picture(&start), async move |shown, pace| {
        let unfolding = Unfolding::new(&embedding, &start, seed, shown, pace).await;
        if unfolding.start.len() < 3 {
            return unfolding.finish(&unfolding.start);
        }
        let (lists, pace) = unfolding.search((3.0 * perplexity).max(1.0) as usize, seed, 0.2, pace).await;
        let chances = joint_chances(lists, perplexity, &pace).await;
        let points = unfolding.start.iter().map(|point| point * START_SCALE).collect();
        let mut descent = Descent::new(points, &chances, &pace).await;
        let gradient = Gradient::new(chances, &pace).await;

        let count = descent.points.len() as f32;
        // A few neighbourhoods' worth of points have no clusters to gather, and would only collapse.
        let mut exaggeration = (count / (4.0 * perplexity)).clamp(1.0, EXAGGERATION);
        let (mut thickness, thinnest) = (f32::MAX, 0.1 * descent.thickness());
        for iteration in 0..ITERATIONS {
            let done = f64::from(iteration) / f64::from(ITERATIONS);
            // A small picture settles early, and whoever plays it by its progress should see that happen.
            unfolding.show(&descent.points, if count < 500.0 { done.sqrt() } else { done }, &pace).await;
            let before = std::mem::replace(&mut thickness, descent.thickness());
            if iteration == EARLY {
                exaggeration = 1.0;
            } else if thickness < thinnest.min(before) {
                // Nor have weakly clustered points, which would be pressed into a line.
                exaggeration = (0.9 * exaggeration).max(1.0);
            }
            let slopes = gradient.at(&descent.points, exaggeration, &pace).await;
            pace.spend(4 * slopes.len()).await;
            descent.step(&slopes, exaggeration);
            pace.spend(4 * slopes.len()).await;
        }
        unfolding.finish(&descent.points);
    }))
}

/// P, which sums to 1.
pub async fn joint_chances(lists: Vec<Vec<Neighbour>>, perplexity: f32, pace: &Pace) -> Affinities {
    let share = 0.5 / lists.len() as f32;
    let weigh = |distances: &[f32]| {
        let entropy = |sum: f32, weighted: f32| sum.ln() + weighted / sum;
        let weights = calibrated(distances, distances[0], perplexity.ln(), entropy);
        let sum: f32 = weights.iter().sum();
        weights.iter().map(|weight| weight / sum).collect()
    };
    affinities(lists, weigh, |there, back| (there + back) * share, pace).await
}
