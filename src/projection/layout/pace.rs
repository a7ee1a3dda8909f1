//! Cuts nested loops into steps. The loops are `async`, and wait wherever a step may end.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// The work of one step. A unit is about one visit to a node or an arc, which takes a few nanoseconds.
const WORK_PER_STEP: usize = 150_000;

/// Counts work and not time, so that steps end at the same places on every machine.
#[derive(Default)]
pub struct Pace {
    work: Cell<usize>,
}

impl Pace {
    /// Records work, and ends the step if it has had its share.
    pub async fn spend(&self, work: usize) {
        self.work.set(self.work.get() + work);
        if self.work.get() >= WORK_PER_STEP {
            self.end_step().await;
        }
    }

    pub async fn end_step(&self) {
        self.work.set(0);
        let mut resumed = false;
        poll_fn(|_| if std::mem::replace(&mut resumed, true) { Poll::Ready(()) } else { Poll::Pending })
            .await;
    }
}

/// Runs `work` to the end of its next step.
pub fn resume<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}
