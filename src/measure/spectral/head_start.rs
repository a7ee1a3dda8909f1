//! A close first guess at PageRank, by BiCGSTAB (van der Vorst, 1992).
//!
//! The scores are in proportion to the x with x − received(sent(x)) = teleport. Solving that is several times
//! quicker than iteration on most directed graphs. On long chains it falls behind, and then stops.

use super::pagerank::{Chain, TOLERANCE};
use crate::math::dense::{add_scaled, dot, normalise, sum};
use crate::math::sparse::size;
use crate::paced::{Pace, digits_gained};

pub async fn head_start(chain: &Chain, pace: &Pace) -> Vec<f64> {
    let image_of = |vector: &[f64]| {
        let mut image = vector.to_vec();
        add_scaled(&mut image, -1.0, &chain.received(&chain.sent(vector)));
        image
    };
    let mut residual = chain.teleport.clone();
    let (mut scores, mut direction) = (vec![0.0; residual.len()], residual.clone());
    // Any uneven vector will do. An even one is an eigenvector, on which the method breaks down.
    let shadow = Vec::from_iter((1..=residual.len()).map(|node| (node as f64 * 0.618_034).fract()));
    let (mut overlap, mut worst_error) = (dot(&shadow, &residual), 1e3);
    loop {
        let image = image_of(&direction);
        let stride = overlap / dot(&shadow, &image);
        add_scaled(&mut scores, stride, &direction);
        add_scaled(&mut residual, -stride, &image);

        let leftover = image_of(&residual);
        let smoothing = dot(&leftover, &residual) / dot(&leftover, &leftover).max(f64::MIN_POSITIVE);
        add_scaled(&mut scores, smoothing, &residual);
        add_scaled(&mut residual, -smoothing, &leftover);

        let error = 2.0 * residual.iter().map(|entry| entry.abs()).sum::<f64>()
            / (1.0 - chain.damping)
            / sum(&scores).abs();
        worst_error *= chain.damping * chain.damping;
        if !(TOLERANCE..worst_error).contains(&error) {
            scores.iter_mut().for_each(|score| *score = score.max(0.0));
            let is_useful = error < 1.0 && normalise(&mut scores, sum).is_normal();
            return if is_useful { scores } else { chain.teleport.clone() };
        }
        let last_overlap = std::mem::replace(&mut overlap, dot(&shadow, &residual));
        let kept = overlap / last_overlap * stride / smoothing;
        add_scaled(&mut direction, -smoothing, &image);
        direction.iter_mut().zip(&residual).for_each(|(entry, residual)| *entry = residual + kept * *entry);
        pace.report(digits_gained(error, TOLERANCE));
        pace.spend(2 * size(&chain.graph)).await;
    }
}
