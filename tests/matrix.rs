//! The matrix product against a plain version.

use proptest::prelude::*;
use walkscope::math::matrix::{Matrix, add_product};

/// Small whole numbers, whose sums are exact in any order.
fn filled(rows: usize, columns: usize, salt: usize) -> Matrix {
    Matrix::new(rows, columns, (0..rows * columns).map(|at| ((at * at + salt) % 11) as f32 - 5.0).collect())
}

fn transpose(a: &Matrix) -> Matrix {
    Matrix::new(a.columns, a.rows, (0..a.values.len()).map(|at| a.row(at % a.rows)[at / a.rows]).collect())
}

fn plain(a: &Matrix, b: &Matrix) -> Matrix {
    let entry = |i, j: usize| (0..a.columns).map(|k| a.row(i)[k] * b.row(k)[j]).sum();
    let entries = (0..a.rows * b.columns).map(|at| entry(at / b.columns, at % b.columns));
    Matrix::new(a.rows, b.columns, entries.collect())
}

proptest! {
    #[test]
    fn products_of_any_shape_and_transposition_are_exact(m in 0..14usize, k in 0..600usize, n in 0..27usize) {
        let (a, b) = (filled(m, k, 1), filled(k, n, 2));
        let (turned_a, turned_b) = (transpose(&a), transpose(&b));
        for left in [a.view(), turned_a.view().transposed()] {
            for right in [b.view(), turned_b.view().transposed()] {
                prop_assert_eq!(left.times(right), plain(&a, &b));
            }
        }
    }

    #[test]
    fn ranges_of_rows_and_terms_add_up_to_the_whole(row in 0..=9usize, term in 0..=20usize) {
        let (a, b) = (filled(9, 20, 3), filled(20, 10, 4));
        let mut sum = Matrix::zeros(9, 10);
        for rows in [0..row, row..9] {
            for terms in [0..term, term..20] {
                let left = a.view().rows(rows.clone()).columns(terms.clone());
                add_product(sum.rows_mut(rows.clone()), left, b.view().rows(terms));
            }
        }
        prop_assert_eq!(sum, plain(&a, &b));
    }
}
