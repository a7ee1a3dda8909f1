//! Gives each component a disc of its own, with an area in proportion to its nodes.
//!
//! The largest goes first, and each takes the free lattice point nearest to the middle, as in Freivalds,
//! Dogrusoz and Kikusts, "Disconnected graph layout and the polyomino packing approach", 2001. With s
//! distinct sizes that takes O(sn) time. A disc doesn't depend on what is drawn in it, so it never moves.

use crate::paced::Pace;
use crate::projection::plane::{Bounds, Point};

/// The empty rim of a disc, where a lone node's disc has radius 1.
const RIM: f32 = 0.9;
/// The width of the whole against its height.
const ASPECT: f32 = 1.1;

pub struct Disc {
    centre: Point,
    radius: f32,
}

impl Disc {
    /// Moves and scales a drawing to fill the disc.
    pub fn fit(&self, points: &[Point]) -> impl Iterator<Item = Point> {
        let middle = Bounds::around(points.iter().copied()).centre();
        let reach = points.iter().map(|point| (point - middle).norm_squared()).fold(1e-12, f32::max).sqrt();
        let scale = (self.radius - RIM) / reach;
        points.iter().map(move |point| self.centre + (point - middle) * scale)
    }
}

/// `sizes` are the components' node counts, largest first.
pub async fn pack(sizes: &[usize], pace: &Pace) -> Vec<Disc> {
    let radius = |index| sizes.get(index).map_or(0.0, |&size: &usize| (size as f32).sqrt());
    // The first stands aside for the next two, or three equals would end up in a row.
    let mut discs =
        vec![Disc { centre: -Point::new(radius(1), radius(2)).map(f32::floor), radius: radius(0) }];
    if sizes.len() < 2 {
        return discs;
    }

    // A disc of radius r bars fewer than 16r² points to those after it, so this lattice never fills.
    let mut lattice = Lattice::new(2 * (sizes.iter().sum::<usize>().isqrt() as i32 + 1));
    let outwards = lattice.outwards(pace).await;
    let mut next = 0;
    for index in 1..sizes.len() {
        let radius = radius(index);
        lattice.occupy(&discs[index - 1], radius, pace).await;
        if sizes[index] < sizes[index - 1] {
            next = 0;
        }
        while *lattice.clearance(outwards[next]) < radius {
            next += 1;
            pace.spend(1).await;
        }
        discs.push(Disc { centre: Point::from(outwards[next].map(|value| value as f32)), radius });
    }
    discs
}

/// The whole-numbered points from `-half` to `half`.
struct Lattice {
    half: i32,
    /// The distance to the nearest disc, wherever that is small enough to matter.
    clearances: Vec<f32>,
}

impl Lattice {
    fn new(half: i32) -> Self {
        Self { half, clearances: vec![f32::MAX; (2 * half as usize + 1).pow(2)] }
    }

    fn clearance(&mut self, [x, y]: [i32; 2]) -> &mut f32 {
        &mut self.clearances[((y + self.half) * (2 * self.half + 1) + x + self.half) as usize]
    }

    /// Every point, in rounded squares of growing size. These fill the corners beside a large disc.
    async fn outwards(&self, pace: &Pace) -> Vec<[i32; 2]> {
        const RINGS_PER_UNIT: usize = 4;
        let mut rings = vec![Vec::new(); 2 * RINGS_PER_UNIT * self.half as usize];
        for y in -self.half..=self.half {
            for x in -self.half..=self.half {
                let distance = ((x as f32 / ASPECT).powi(4) + (y as f32).powi(4)).sqrt().sqrt();
                rings[(distance * RINGS_PER_UNIT as f32) as usize].push([x, y]);
            }
            pace.spend(6 * self.half as usize).await;
        }
        let mut points = Vec::with_capacity(self.clearances.len());
        for ring in rings {
            points.extend(&ring);
            pace.spend(ring.len()).await;
        }
        points
    }

    async fn occupy(&mut self, disc: &Disc, largest_to_come: f32, pace: &Pace) {
        let (half, reach) = (self.half, (disc.radius + largest_to_come) as i32);
        let span = |centre: f32| (centre as i32 - reach).max(-half)..=(centre as i32 + reach).min(half);
        for y in span(disc.centre.y) {
            for x in span(disc.centre.x) {
                let gap = (Point::new(x as f32, y as f32) - disc.centre).norm() - disc.radius;
                let clearance = self.clearance([x, y]);
                *clearance = clearance.min(gap);
            }
            pace.spend(2 * reach as usize).await;
        }
    }
}
