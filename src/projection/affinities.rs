//! The weighted graph of neighbours that t-SNE and UMAP both set out to draw.

use wide::f32x4;

use crate::math::neighbours::Neighbour;
use crate::paced::Pace;

/// Lighter links pull nothing, and their products would be subnormal numbers, which are slow.
const NEGLIGIBLE: f32 = 1e-9;

/// A row for each point: the other points that it is linked to, and how strongly.
pub type Affinities = Vec<Vec<(u32, f32)>>;

/// Weighs each point's list by its distances (1 − cosine), then joins the two directions of each link.
pub(super) async fn affinities(
    lists: Vec<Vec<Neighbour>>,
    weigh: impl Fn(&[f32]) -> Vec<f32>,
    join: impl Fn(f32, f32) -> f32,
    pace: &Pace,
) -> Affinities {
    let mut rows = Affinities::with_capacity(lists.len());
    let mut incoming = vec![Vec::new(); lists.len()];
    for (list, point) in lists.into_iter().zip(0..) {
        let distances: Vec<f32> = list.iter().map(|other| 1.0 - other.cosine).collect();
        let links = list.iter().map(|other| other.node).zip(weigh(&distances));
        let row: Vec<_> = links.filter(|link| link.1 > NEGLIGIBLE).collect();
        row.iter().for_each(|&(other, weight)| incoming[other as usize].push((point, weight)));
        rows.push(row);
        pace.spend(60 * list.len() + 200).await;
    }

    let mut back = vec![0.0; rows.len()];
    for (row, incoming) in rows.iter_mut().zip(incoming) {
        incoming.iter().for_each(|&(other, weight)| back[other as usize] = weight);
        for (other, weight) in row.iter_mut() {
            *weight = join(*weight, std::mem::take(&mut back[*other as usize]));
        }
        let one_way = incoming.iter().filter(|link| std::mem::take(&mut back[link.0 as usize]) > 0.0);
        row.extend(one_way.map(|&(other, weight)| (other, join(0.0, weight))));
        row.shrink_to_fit();
        pace.spend(6 * row.len() + 50).await;
    }
    rows
}

/// The weights w = exp(−β × max(0, distance − `least`)), with β found by bisection so that `spread`
/// meets the target, or comes as near as it can. `spread` takes Σw and −Σ w ln w, and must fall with β.
pub(super) fn calibrated(
    distances: &[f32],
    least: f32,
    target: f32,
    spread: fn(f32, f32) -> f32,
) -> Vec<f32> {
    // A spare lane is too far to have any weight.
    let gap = |four: &[f32], lane: usize| four.get(lane).map_or(1e9, |distance| (distance - least).max(0.0));
    let gaps: Vec<f32x4> =
        distances.chunks(4).map(|four| std::array::from_fn(|lane| gap(four, lane)).into()).collect();
    let weights = |gaps: f32x4, beta: f32| (-(gaps * beta).fast_min(f32x4::splat(60.0))).exp();

    let (mut low, mut high) = (1e-3_f32, 1e9_f32);
    for _ in 0..19 {
        let beta = (low * high).sqrt();
        let [mut sum, mut weighted] = [f32x4::ZERO; 2];
        for &gaps in &gaps {
            let weights = weights(gaps, beta);
            sum += weights;
            weighted += weights * gaps;
        }
        let is_too_even = spread(sum.reduce_add(), beta * weighted.reduce_add()) > target;
        *(if is_too_even { &mut low } else { &mut high }) = beta;
    }
    let beta = (low * high).sqrt();
    gaps.iter().flat_map(|&gaps| weights(gaps, beta).to_array()).take(distances.len()).collect()
}
