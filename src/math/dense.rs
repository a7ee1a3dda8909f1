//! Vectors of `f64`. Every sum is taken in a fixed order.
//!
//! Nothing here is inlined, since each unrolled copy would add to the download.

#[inline(never)]
pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a_fours, a_rest), (b_fours, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let mut sums = [0.0; 4];
    for (a, b) in a_fours.iter().zip(b_fours) {
        sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    a_rest.iter().zip(b_rest).fold(sum(&sums), |sum, (a, b)| sum + a * b)
}

/// Unlike `Iterator::sum`, it gives 0 and not -0 for no values.
#[inline(never)]
pub fn sum(values: &[f64]) -> f64 {
    values.iter().fold(0.0, |sum, value| sum + value)
}

/// The largest absolute value.
#[inline(never)]
pub fn peak(values: &[f64]) -> f64 {
    values.iter().fold(0.0, |peak, value| if value.abs() > peak { value.abs() } else { peak })
}

/// The Euclidean length, even where the squares would overflow or vanish.
#[inline(never)]
pub fn length(values: &[f64]) -> f64 {
    let squares = dot(values, values);
    if (1e-200..1e200).contains(&squares) {
        return squares.sqrt();
    }
    let mut scaled = values.to_vec();
    normalise(&mut scaled, peak) * dot(&scaled, &scaled).sqrt()
}

/// Divides the values by their `norm`, unless that is 0, and returns it.
#[inline(never)]
pub fn normalise(values: &mut [f64], norm: fn(&[f64]) -> f64) -> f64 {
    let size = norm(values);
    if size > 0.0 {
        values.iter_mut().for_each(|value| *value /= size);
    }
    size
}

#[inline(never)]
pub fn add_scaled(target: &mut [f64], factor: f64, values: &[f64]) {
    target.iter_mut().zip(values).for_each(|(target, value)| *target += factor * value);
}

#[inline(never)]
pub fn l1_distance(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).fold(0.0, |sum, (a, b)| sum + (a - b).abs())
}
