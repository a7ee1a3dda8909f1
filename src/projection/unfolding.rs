//! What t-SNE and UMAP share: they move a point for each node that has a direction, from a given start.

use rand::RngExt;

use super::animation::Shown;
use super::plane::{Point, framed, mean};
use crate::graph::Node;
use crate::math::neighbours::{Directions, EXACT_UP_TO, Neighbour};
use crate::math::random::{Purpose, stream};
use crate::math::vectors::NodeVectors;
use crate::paced::Pace;

/// The noise that parts coincident points, in a frame of width 2.
const JITTER: f32 = 0.01;

pub struct Unfolding<'a> {
    shown: &'a Shown,
    directions: Directions<'a>,
    node_count: usize,
    /// By point, centred on 0 and about 2 wide.
    pub start: Vec<Point>,
}

/// The start in its frame, so that a snapshot has a place for every node from the outset.
pub fn first_picture(start: &[f32]) -> Vec<Point> {
    framed(&start.as_chunks().0.iter().map(|&point| point.into()).collect::<Vec<_>>()).collect()
}

impl<'a> Unfolding<'a> {
    pub async fn new(
        embedding: &'a NodeVectors,
        start: &[f32],
        seed: u32,
        shown: &'a Shown,
        pace: &Pace,
    ) -> Self {
        let directions = Directions::new(embedding, pace).await.without_zeros();
        let own: Vec<f32> = directions
            .nodes
            .iter()
            .flat_map(|&node| [0, 1].map(|axis| start[2 * node as usize + axis]))
            .collect();
        let mut random = stream(seed, Purpose::Projection, 0);
        let mut start = first_picture(&own);
        start
            .iter_mut()
            .for_each(|point| *point += Point::from_fn(|_, _| random.random_range(-JITTER..JITTER)));
        let centre = mean(&start);
        start.iter_mut().for_each(|point| *point -= centre);
        pace.spend(20 * start.len()).await;
        Self { shown, directions, node_count: embedding.node_count(), start }
    }

    /// By point, its nearest points, and the pace of the work that follows. `share` is the part of a
    /// large job that the search takes.
    pub async fn search(
        &self,
        count: usize,
        seed: u32,
        share: f64,
        pace: &Pace,
    ) -> (Vec<Vec<Neighbour>>, Pace) {
        let share = if self.start.len() > EXACT_UP_TO { share } else { 0.0 };
        let mut lists = self.directions.neighbour_lists(count, seed, &pace.part(0.0, share)).await;
        let mut point_of = vec![0; self.node_count];
        self.directions.nodes.iter().zip(0..).for_each(|(&node, point)| point_of[node as usize] = point);
        for list in &mut lists {
            list.iter_mut().for_each(|other| other.node = point_of[other.node as usize]);
            pace.spend(list.len() + 4).await;
        }
        (lists, pace.part(share, 1.0 - share))
    }

    /// Shows the points before an iteration, and ends the step.
    pub async fn show(&self, points: &[Point], done: f64, pace: &Pace) {
        self.shown.glide_towards(self.picture(points));
        self.shown.begin();
        pace.report(done);
        pace.end_step().await;
    }

    pub fn finish(&self, points: &[Point]) {
        self.shown.show(self.picture(points));
    }

    /// The points, turned to face as the start does, above rows of the nodes that have none.
    #[inline(never)]
    fn picture(&self, points: &[Point]) -> Vec<Point> {
        let pairs = points.iter().zip(&self.start);
        let turn: Point = pairs.map(|(point, start)| Point::new(point.dot(start), point.perp(start))).sum();
        let turn = turn.try_normalize(1e-18).unwrap_or(Point::x());
        let turned: Vec<Point> =
            points.iter().map(|point| turn * point.x + Point::new(-turn.y, turn.x) * point.y).collect();
        let placed: Vec<Point> = framed(&turned).collect();
        if placed.len() == self.node_count {
            return placed;
        }

        let bottom = placed.iter().fold(0.0, |bottom, point| point.y.max(bottom));
        let mut spare = shelf(self.node_count - placed.len(), bottom);
        let mut own = self.directions.nodes.iter().zip(placed).peekable();
        let place = |node| own.next_if(|own| *own.0 == node).map(|own| own.1).or_else(|| spare.next());
        (0..self.node_count as Node).filter_map(place).collect()
    }
}

/// Even rows below a picture, in which nobody would look for meaning.
fn shelf(count: usize, bottom: f32) -> impl Iterator<Item = Point> {
    let columns = (3 * count.isqrt()).max(16);
    let (gap, middle) = (2.0 / columns as f32, (count.min(columns) - 1) as f32 / 2.0);
    (0..count).map(move |place| {
        Point::new((place % columns) as f32 - middle, (place / columns) as f32) * gap
            + Point::y() * (bottom + 0.2)
    })
}
