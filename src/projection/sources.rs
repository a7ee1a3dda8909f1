//! The bodies and cells that act on a leaf of the quadtree, laid out for SIMD.

use wide::f32x4;

use super::plane::Point;

/// Point masses in fours, as x, y and mass. A spare lane has no mass.
#[derive(Default)]
pub struct Sources {
    fours: Vec<[[f32; 4]; 3]>,
    pub count: usize,
}

impl Sources {
    pub fn clear(&mut self) {
        self.fours.clear();
        self.count = 0;
    }

    pub fn push(&mut self, position: Point, mass: f32) {
        let (four, lane) = (self.count / 4, self.count % 4);
        if lane == 0 {
            self.fours.push(Default::default());
        }
        let [xs, ys, masses] = &mut self.fours[four];
        (xs[lane], ys[lane], masses[lane]) = (position.x, position.y, mass);
        self.count += 1;
    }

    /// The offsets in x and y from the sources to `point`, and the masses.
    pub fn offsets(&self, point: Point) -> impl Iterator<Item = [f32x4; 3]> {
        let (x, y) = (f32x4::splat(point.x), f32x4::splat(point.y));
        self.fours
            .iter()
            .map(move |&[xs, ys, masses]| [x - f32x4::from(xs), y - f32x4::from(ys), masses.into()])
    }
}
