//! The eigenvalues of a small square matrix, by the shifted QR algorithm (Francis, 1961) in O(n³) time.
//!
//! nalgebra's `Schur` has no exceptional shift, which a plain cycle needs, and is a far larger download.

use nalgebra::{Complex, DMatrix};

type Number = Complex<f64>;

const MOST_SWEEPS: usize = 1000;

/// The matrix's largest entry should be near 1. Gives nothing if the iteration does not converge.
pub fn eigenvalues(matrix: &DMatrix<f64>) -> Option<Vec<Number>> {
    let mut h = matrix.map(Number::from);
    // Hessenberg form has zeros below the subdiagonal, and each sweep keeps them.
    for column in 0..h.nrows() {
        for row in (column + 2..h.nrows()).rev() {
            let pair = (h[(row - 1, column)], h[(row, column)]);
            rotate(&mut h, row - 1, pair);
        }
    }

    let mut found = Vec::new();
    for last in (0..h.nrows()).rev() {
        for sweep in 1.. {
            let first =
                (1..=last).rfind(|&row| h[(row, row - 1)].l1_norm() <= 4.0 * f64::EPSILON).unwrap_or(0);
            if first == last {
                break;
            } else if sweep > MOST_SWEEPS {
                return None;
            }
            let nudge = if sweep % 10 == 0 { h[(last, last - 1)].l1_norm() } else { 0.0 };
            let shift = wilkinson_shift(&h, last) + Number::new(0.75, 0.4) * nudge;
            let mut pair = (h[(first, first)] - shift, h[(first + 1, first)]);
            if first > 0 {
                h[(first, first - 1)] = Number::ZERO;
            }
            for row in first..last {
                if row > first {
                    pair = (h[(row, row - 1)], h[(row + 1, row - 1)]);
                }
                rotate(&mut h, row, pair);
            }
        }
        found.push(h[(last, last)]);
    }
    Some(found)
}

/// Changes the basis by the rotation of `row` and the next that takes (a, b) to (length, 0).
fn rotate(h: &mut DMatrix<Number>, row: usize, (a, b): (Number, Number)) {
    let scale = a.l1_norm() + b.l1_norm();
    if scale < f64::MIN_POSITIVE {
        return;
    }
    let length = scale * ((a / scale).norm_sqr() + (b / scale).norm_sqr()).sqrt();
    let (a, b, size) = (a / length, b / length, h.nrows());
    let mut mix = |one: (usize, usize), other: (usize, usize), a: Number, b: Number| {
        (h[one], h[other]) = (a * h[one] + b * h[other], a.conj() * h[other] - b.conj() * h[one]);
    };
    (0..size).for_each(|at| mix((row, at), (row + 1, at), a.conj(), b.conj()));
    (0..size).for_each(|at| mix((at, row), (at, row + 1), a, b));
}

/// Of the two eigenvalues of the 2 by 2 block that ends at `last`, the one nearer its last entry.
fn wilkinson_shift(h: &DMatrix<Number>, last: usize) -> Number {
    let half_gap = (h[(last - 1, last - 1)] - h[(last, last)]) / 2.0;
    let square = half_gap * half_gap + h[(last - 1, last)] * h[(last, last - 1)];
    let part = |re: f64| ((square.norm_sqr().sqrt() + re) / 2.0).max(0.0).sqrt();
    let root = Number::new(part(square.re), part(-square.re).copysign(square.im));
    h[(last, last)] + if (half_gap.conj() * root).re > 0.0 { half_gap - root } else { half_gap + root }
}
