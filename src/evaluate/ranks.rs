//! Scores that depend on order alone, in O(n log n) time.

use crate::math::dense::dot;

/// The positions of the values from the smallest up. Equal values keep their order.
#[inline(never)]
pub fn ascending(values: &[f32]) -> Vec<u32> {
    let mut keys: Vec<u64> = (values.iter().zip(0..))
        .map(|(value, at)| {
            // Adding 0 turns -0 into 0. Then flipping these bits makes them sort as the numbers do.
            let bits = (value + 0.0).to_bits();
            u64::from(bits ^ ((bits as i32 >> 31) as u32 | 1 << 31)) << 32 | at
        })
        .collect();
    keys.sort_unstable();
    keys.iter().map(|&key| key as u32).collect()
}

/// Each value's rank less the mean rank. Equal values share the mean of their ranks.
pub fn centred_ranks(values: &[f32]) -> Vec<f64> {
    let (mut ranks, mut below) = (vec![0.0; values.len()], 0);
    for tied in ascending(values).chunk_by(|&a, &b| values[a as usize] == values[b as usize]) {
        let rank = 0.5 * ((2 * below + tied.len()) as f64 - values.len() as f64);
        tied.iter().for_each(|&at| ranks[at as usize] = rank);
        below += tied.len();
    }
    ranks
}

/// Of two lists of centred ranks, Spearman's correlation. It is 0 where either is constant.
pub fn correlation(a: &[f64], b: &[f64]) -> f64 {
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt().max(f64::MIN_POSITIVE)
}

/// The chance that one of the first `positives` scores beats one of the rest, with a tie counting half.
pub fn auc(scores: &[f32], positives: usize) -> f64 {
    let lead: f64 = centred_ranks(scores)[..positives].iter().sum();
    0.5 + lead / (positives as f64 * (scores.len() - positives) as f64)
}
