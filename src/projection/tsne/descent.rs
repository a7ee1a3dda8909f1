//! Gradient descent with momentum, and a gain for each coordinate (Jacobs, 1988).

use wide::f32x4;

use crate::paced::Pace;
use crate::projection::affinities::Affinities;
use crate::projection::plane::{Point, mean};

const MOMENTUM: f32 = 0.8;
const LONGEST_MOVE: f32 = 5.0;

pub struct Descent {
    pub points: Vec<Point>,
    motions: Vec<Motion>,
}

struct Motion {
    rate: f32,
    last: Point,
    gains: Point,
}

impl Descent {
    /// The rate is n (Belkina et al., 2019), but less for a point with more than its share of P, which
    /// would overshoot and fly out of the picture.
    pub async fn new(points: Vec<Point>, chances: &Affinities, pace: &Pace) -> Self {
        let mut motions = Vec::with_capacity(points.len());
        for row in chances {
            let share: f32 = row.iter().map(|link| link.1).sum();
            let rate = (points.len() as f32).min(1.0 / share);
            motions.push(Motion { rate, last: Point::zeros(), gains: Point::repeat(1.0) });
            pace.spend(row.len() + 4).await;
        }
        Self { points, motions }
    }

    #[inline(never)]
    pub fn step(&mut self, slopes: &[Point], exaggeration: f32) {
        // Without the drift, points that are close together keep their precision.
        let drift = mean(&self.points);
        for ((point, motion), slope) in self.points.iter_mut().zip(&mut self.motions).zip(slopes) {
            let Motion { rate, last, gains } = motion;
            *gains = adapted(*gains, last.component_mul(slope));
            let push = gains.component_mul(slope) * (*rate / exaggeration);
            *last = (*last * MOMENTUM - push).cap_magnitude(LONGEST_MOVE);
            *point += *last - drift;
        }
    }

    /// The standard deviation in the direction where it is least.
    #[inline(never)]
    pub fn thickness(&self) -> f32 {
        let [xx, xy, yy] = self.points.iter().fold([0.0; 3], |[xx, xy, yy], point| {
            [xx + point.x * point.x, xy + point.x * point.y, yy + point.y * point.y]
        });
        (((xx + yy) / 2.0 - ((xx - yy) / 2.0).hypot(xy)).max(0.0) / self.points.len() as f32).sqrt()
    }
}

/// A gain grows while its coordinate keeps going downhill. SIMD spares a branch that can't be predicted.
fn adapted(gains: Point, climb: Point) -> Point {
    let [gains, climb] = [gains, climb].map(|point| f32x4::from([point.x, point.y, 0.0, 0.0]));
    let [x, y, ..] = climb.simd_lt(f32x4::ZERO).select(gains + 0.2, gains * 0.8 + 0.01).to_array();
    Point::new(x, y)
}
