//! How strongly two points on the plane count as linked: q = 1/(1 + a d²ᵇ).

use nalgebra::{Matrix2, Vector2};
use wide::{f32x4, i32x4};

/// Added to squared distances, so that coincident points exert no infinite push.
const SOFTENING: f32 = 1e-3;

#[derive(Clone, Copy, Debug)]
pub struct Curve {
    pub a: f32,
    pub b: f32,
}

impl Curve {
    /// The least-squares fit, for d from 0 to 3, to a curve that is 1 up to the minimum distance and
    /// then falls exponentially. Gauss-Newton steps in ln a and b find it.
    pub fn fitted(min_distance: f64) -> Self {
        let mut fit = Vector2::new(0.0, 1.0_f64);
        for _ in 0..20 {
            let (mut normal, mut right) = (Matrix2::zeros(), Vector2::zeros());
            for distance in (1..300).map(|index| f64::from(index) * 3.0 / 299.0) {
                let terms = Vector2::new(1.0, 2.0 * distance.ln());
                let q = 1.0 / (1.0 + fit.dot(&terms).exp());
                let slope = terms * (-q * (1.0 - q));
                normal += slope * slope.transpose();
                right += slope * ((min_distance - distance).exp().min(1.0) - q);
            }
            fit += normal.try_inverse().unwrap_or_default() * right;
        }
        Self { a: fit.x.exp() as f32, b: fit.y as f32 }
    }

    /// The gradient of ln q at these squared distances, as a multiple of the offset.
    #[inline(always)]
    pub fn pull(self, squared: f32x4) -> f32x4 {
        let squared = squared + 1e-12;
        let odds = power(squared, self.b) * self.a;
        odds * (-2.0 * self.b) / (squared * (odds + 1.0))
    }

    /// The same for ln (1 − q).
    #[inline(always)]
    pub fn push(self, squared: f32x4) -> f32x4 {
        (2.0 * self.b) / ((squared + SOFTENING) * (power(squared + 1e-12, self.b) * self.a + 1.0))
    }
}

/// xᵇ within 1%, which is lost in the noise of sampling. A float's bits are nearly its logarithm, and a
/// parabola in the fraction makes up most of the difference.
#[inline(always)]
fn power(x: f32x4, b: f32) -> f32x4 {
    const UNIT: f32 = (1 << 23) as f32;
    let bend = |bits: i32x4| {
        let fraction = (bits & i32x4::splat(0x7F_FFFF)).round_float();
        fraction * (UNIT - fraction)
    };
    let bits: i32x4 = bytemuck::cast(x);
    let logarithm = (bits - i32x4::splat(127 << 23)).round_float() + bend(bits) * (0.3466 / UNIT);
    let raised = (logarithm * b).fast_trunc_int();
    bytemuck::cast(raised + i32x4::splat(127 << 23) - (bend(raised) * (0.3398 / UNIT)).fast_trunc_int())
}
