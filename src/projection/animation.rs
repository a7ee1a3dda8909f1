//! The job of a picture that can be watched as it forms.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::Picture;
use super::plane::{Point, framed};
use crate::job::{Job, Phase, Progress};
use crate::paced::{Pace, Paced};

/// The farthest that a node is shown to move in one iteration, in a frame of width 2.
const STRIDE: f32 = 0.1;

pub struct Animation {
    work: Paced<()>,
    pub(super) shown: Rc<Shown>,
    steps: u32,
}

/// What the work has made public. It changes only between iterations.
pub(super) struct Shown {
    /// Empty until there is a first picture.
    positions: RefCell<Vec<Point>>,
    has_begun: Cell<bool>,
}

impl Animation {
    pub(super) fn new(first: Vec<Point>, work: impl AsyncFnOnce(&Shown, &Pace) + 'static) -> Self {
        let shown = Rc::new(Shown { positions: first.into(), has_begun: false.into() });
        let shared = Rc::clone(&shown);
        Self { work: Paced::new((), |pace| async move { work(&shared, &pace).await }), shown, steps: 0 }
    }
}

impl Shown {
    /// Ends the preparation.
    pub fn begin(&self) {
        self.has_begun.set(true);
    }

    pub fn show(&self, positions: Vec<Point>) {
        self.positions.replace(positions);
    }

    /// The picture trails any sudden change, such as a turn, so that it never jumps.
    pub fn glide_towards(&self, targets: Vec<Point>) {
        let mut positions = self.positions.borrow_mut();
        let distances = positions.iter().zip(&targets).map(|(from, to)| (to - from).norm_squared());
        let farthest = distances.fold(0.0, f32::max).sqrt();
        if farthest <= STRIDE {
            *positions = targets;
        } else {
            positions
                .iter_mut()
                .zip(&targets)
                .for_each(|(from, to)| *from = from.lerp(to, STRIDE / farthest));
        }
    }
}

impl Job for Animation {
    type Snapshot = Picture;

    fn step(&mut self) {
        self.steps += u32::from(self.shown.has_begun.get());
        self.work.step();
    }

    fn progress(&self) -> Progress {
        let Progress { phase, fraction, .. } = self.work.progress();
        let is_preparing = phase == Phase::Running && !self.shown.has_begun.get();
        Progress { phase: if is_preparing { Phase::Preparing } else { phase }, steps: self.steps, fraction }
    }

    fn snapshot(&self) -> Picture {
        Picture {
            positions: framed(&self.shown.positions.borrow()).flat_map(|point| [point.x, point.y]).collect(),
        }
    }
}
