//! How two pictures of one graph differ in shape.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Unavailable, trained_nodes};
use crate::graph::Node;
use crate::job::Ready;
use crate::math::dense::{dot, length, normalise, sum};
use crate::math::vectors::NodeVectors;
use crate::wasm::typed_array;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct DisparityOptions {
    /// An x and a y for each node.
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub first: Vec<f32>,
    #[serde(with = "typed_array")]
    #[tsify(type = "Float32Array")]
    pub second: Vec<f32>,
    /// Nodes whose places mean nothing in either picture.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub untrained: Vec<Node>,
}

/// From 0 to 1: the squared error that is left once one picture is moved, scaled and turned or mirrored onto
/// the other, as `scipy.spatial.procrustes` gives it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Disparity {
    pub value: f64,
}

pub fn disparity(options: DisparityOptions) -> Result<Ready<Disparity>, Unavailable> {
    let DisparityOptions { first, second, untrained } = options;
    if first.len() != second.len() {
        return Err(Unavailable::OtherGraphs);
    }
    let standardised =
        |vectors| standardised(&NodeVectors { dimensions: 2, vectors, untrained: untrained.clone() });
    let (a, b) = (standardised(first)?, standardised(second)?);
    let ((ax, ay), (bx, by)) = (a.split_at(a.len() / 2), b.split_at(b.len() / 2));
    let [xx, xy, yx, yy] = [dot(ax, bx), dot(ax, by), dot(ay, bx), dot(ay, by)];
    // The square of the sum of that 2×2 matrix's singular values.
    let fit = xx * xx + xy * xy + yx * yx + yy * yy + 2.0 * (xx * yy - xy * yx).abs();
    Ok(Ready(Disparity { value: (1.0 - fit).max(0.0) }))
}

/// Every x and then every y, centred, and scaled to length 1.
fn standardised(picture: &NodeVectors) -> Result<Vec<f64>, Unavailable> {
    let (nodes, mut values) = (trained_nodes(picture)?, Vec::new());
    for axis in 0..2 {
        let along: Vec<f64> = nodes.iter().map(|&node| picture.row(node as usize)[axis].into()).collect();
        let centre = sum(&along) / along.len() as f64;
        values.extend(along.iter().map(|value| value - centre));
    }
    if normalise(&mut values, length) > 0.0 { Ok(values) } else { Err(Unavailable::NoShape) }
}
