//! Brandes and Pich, "Eigensolver methods for progressive multidimensional scaling of large data", 2006.
//!
//! Distances to k pivots give the overall shape, unfolded, in O(km + k²n) time.

use nalgebra::{DMatrix, DVector};

use super::component::Component;
use crate::paced::Pace;
use crate::projection::largest_first;
use crate::projection::plane::Point;

const PIVOTS: usize = 32;

pub struct Sketch {
    /// Centred, and measured in edges. Nodes that no pivot tells apart coincide.
    pub positions: Vec<Point>,
    /// The longest distance from any pivot.
    pub diameter: f32,
}

pub async fn pivot_mds(component: &Component, pace: &Pace) -> Sketch {
    let (n, k) = (component.size(), component.size().min(PIVOTS));

    // Each pivot is the node farthest from those before it.
    let mut columns: Vec<Vec<f32>> = Vec::new();
    let mut nearest_pivot = vec![u32::MAX; n];
    let mut diameter = 0;
    for _ in 0..k {
        let pivot = (0..n).max_by_key(|&node| nearest_pivot[node]).unwrap_or_default();
        let hops = component.hops_from(pivot, pace).await;
        for (nearest, &hops) in nearest_pivot.iter_mut().zip(&hops) {
            *nearest = hops.min(*nearest);
            diameter = hops.max(diameter);
        }
        let squares = hops.iter().map(|&hops| f64::from(hops).powi(2));
        let mean = squares.clone().sum::<f64>() / n as f64;
        columns.push(squares.map(|square| (mean - square) as f32).collect());
        pace.spend(n + 100).await;
    }

    // C holds the squared distances, centred by column above and by row here.
    let row_of_c = |node: usize| {
        let row = DVector::from_iterator(k, columns.iter().map(|column| f64::from(column[node])));
        row.add_scalar(-row.mean())
    };
    let mut product = DMatrix::zeros(k, k);
    for row in (0..n).map(row_of_c) {
        product.syger(1.0, &row, &row, 1.0);
        pace.spend(4 * k + 20).await;
    }

    // The axes are C times the two leading eigenvectors of CᵀC.
    let eigen = product.symmetric_eigen();
    pace.spend(k * k * k + 200).await;
    let order = largest_first(eigen.eigenvalues.as_slice());
    // An eigenvalue grows as the fourth power of its axis's length, and C·v as the square.
    let axes = [order[0], order[1]]
        .map(|index| eigen.eigenvectors.column(index) / eigen.eigenvalues[index].max(1e-6).sqrt().sqrt());
    let mut positions = Vec::with_capacity(n);
    for row in (0..n).map(row_of_c) {
        positions.push(Point::new(row.dot(&axes[0]) as f32, row.dot(&axes[1]) as f32));
        pace.spend(k + 20).await;
    }

    let diameter = diameter as f32;
    let radius = positions.iter().map(Point::norm).fold(f32::MIN_POSITIVE, f32::max);
    positions.iter_mut().for_each(|position| *position = *position / radius * diameter / 2.0);
    Sketch { positions, diameter }
}
