//! Points, their bounds, and which way up a drawing goes.

use nalgebra::{Rotation2, Vector2};
use wide::f32x4;

use crate::paced::Pace;

pub type Point = Vector2<f32>;

/// The smallest upright rectangle around some points.
#[derive(Clone, Copy)]
pub struct Bounds {
    low: Point,
    high: Point,
}

impl Bounds {
    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let signs = f32x4::from([1.0, 1.0, -1.0, -1.0]);
        let least = points.into_iter().fold(f32x4::splat(f32::MAX), |least, point| {
            least.fast_min(f32x4::from([point.x, point.y, point.x, point.y]) * signs)
        });
        let [left, top, right, bottom] = (least * signs).to_array();
        Self { low: Point::new(left, top), high: Point::new(right, bottom) }
    }

    pub fn centre(&self) -> Point {
        (self.low + self.high) / 2.0
    }

    /// The longer side.
    pub fn size(&self) -> f32 {
        (self.high - self.low).max()
    }

    pub fn squared_gap(&self, other: &Self) -> f32 {
        let ahead = f32x4::from([self.low.x, self.low.y, other.low.x, other.low.y]);
        let behind = f32x4::from([other.high.x, other.high.y, self.high.x, self.high.y]);
        // Along each axis, at most one of the two lies beyond the other.
        let gaps = (ahead - behind).fast_max(f32x4::ZERO);
        (gaps * gaps).reduce_add()
    }
}

pub fn mean(points: &[Point]) -> Point {
    points.iter().sum::<Point>() / points.len() as f32
}

/// The xs and the ys of four of the points.
#[inline(always)]
pub fn lanes(points: &[Point], chosen: &[u32; 4]) -> [f32x4; 2] {
    let [a, b, c, d] = chosen.map(|point| points[point as usize]);
    [[a.x, b.x, c.x, d.x].into(), [a.y, b.y, c.y, d.y].into()]
}

/// Centres the points and scales both axes alike, so that they just fit [-1, 1].
pub fn framed(points: &[Point]) -> impl Iterator<Item = Point> {
    let bounds = Bounds::around(points.iter().copied());
    let (centre, half) = (bounds.centre(), (bounds.size() / 2.0).max(f32::MIN_POSITIVE));
    points.iter().map(move |point| ((point - centre) / half).map(|value| value.clamp(-1.0, 1.0)))
}

/// The turn that leaves the points least tall, by the fourth powers of their heights. Squares would
/// leave a square grid at any angle, and the extremes would heed only the outliers.
pub async fn levelling_turn(points: &[Point], pace: &Pace) -> Rotation2<f32> {
    /// A turn of one radian must save this share of the height, so that a round drawing doesn't spin.
    const RELUCTANCE: f32 = 0.03;
    let mean = mean(points);
    let (mut best, mut least) = (0.0, f32::MAX);
    for degrees in [15.0_f32, 2.0, 0.25] {
        let around = best;
        for notch in -6..=6 {
            let angle = around + (notch as f32 * degrees).to_radians();
            let turn = Rotation2::new(angle);
            let moment: f64 = points.iter().map(|point| f64::from((turn * (point - mean)).y).powi(4)).sum();
            let cost = moment.sqrt().sqrt() as f32 * (1.0 + RELUCTANCE * angle * angle);
            if cost < least {
                (best, least) = (angle, cost);
            }
            pace.spend(points.len() + 4).await;
        }
    }
    Rotation2::new(best)
}
