use bytemuck::cast;
use wide::{f32x4, i32x4};

/// A least-squares fit of (2^x − 1) / x on −½..½, with the constant term first.
const POWER_OF_TWO: [f32; 5] = [0.693_146_9, 0.240_222_4, 0.055_508_93, 0.009_671_703, 0.001_321_868];

/// Adding this rounds a small number to a whole one, and leaves it in the low bits.
const ROUNDER: f32 = 1.5 * (1 << 23) as f32;

/// 1 / (1 + e^−x), within 10⁻⁶. It is nearly three times as quick as going through `f32x4::exp`.
#[inline]
pub fn sigmoid(x: f32x4) -> f32x4 {
    // Beyond this the result is 0 or 1 for every purpose, and products with it would turn subnormal.
    let limit = f32x4::splat(40.0);
    let exponent = (x * -f32x4::LOG2_E).fast_max(-limit).fast_min(limit);
    let rounded = exponent + f32x4::splat(ROUNDER);
    let rest = exponent - (rounded - f32x4::splat(ROUNDER));
    let slope = POWER_OF_TWO.iter().rev().map(|&c| f32x4::splat(c)).reduce(|sum, c| sum * rest + c);
    let power = f32x4::ONE + slope.unwrap_or_default() * rest;
    let power: f32x4 = cast(cast::<_, i32x4>(power) + (cast::<_, i32x4>(rounded) << 23));
    f32x4::ONE / (f32x4::ONE + power)
}
