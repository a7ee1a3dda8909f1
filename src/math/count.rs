//! Numbers of paths, which outgrow `f64` on a grid of 520 by 520.

use std::ops::AddAssign;

/// 2⁵¹², so that scaling by it is exact.
const BASE: f64 = f64::from_bits((1023 + 512) << 52);

/// `digits` × `BASE` to the power of `scale`.
#[derive(Clone, Copy, Debug)]
pub struct Count {
    digits: f64,
    scale: i32,
}

impl Count {
    pub const ZERO: Self = Self { digits: 0.0, scale: 0 };
    pub const ONE: Self = Self { digits: 1.0, scale: 0 };

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// The nearest finite number.
    pub fn saturated(self) -> f64 {
        self.digits_at(0).min(f64::MAX)
    }

    #[inline]
    pub fn share_of(self, whole: Self) -> f64 {
        self.digits_at(whole.scale) / whole.digits
    }

    #[inline]
    fn digits_at(self, scale: i32) -> f64 {
        if scale == self.scale { self.digits } else { self.rescaled(scale) }
    }

    #[cold]
    #[inline(never)]
    fn rescaled(self, scale: i32) -> f64 {
        let factor = if scale < self.scale { BASE } else { 1.0 / BASE };
        // Five factors take any count to 0 or to infinity.
        (0..self.scale.abs_diff(scale).min(5)).fold(self.digits, |digits, _| digits * factor)
    }

    #[cold]
    #[inline(never)]
    fn carried_sum(self, other: Self) -> Self {
        let scale = self.scale.max(other.scale);
        let digits = self.digits_at(scale) + other.digits_at(scale);
        if digits < BASE { Self { digits, scale } } else { Self { digits: digits / BASE, scale: scale + 1 } }
    }
}

impl AddAssign for Count {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        let digits = self.digits + other.digits;
        if self.scale == other.scale && digits < BASE {
            self.digits = digits;
        } else {
            *self = self.carried_sum(other);
        }
    }
}
