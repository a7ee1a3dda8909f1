//! Random walks with node2vec's bias (Grover and Leskovec, 2016, section 3.2).

mod abreast;
mod corpus;
mod exits;
mod law;
mod proposals;
mod visits;
mod walker;

pub use corpus::{Corpus, WalkList, WalkOptions, Walks};
pub use law::{Law, StepKind, Transition, TransitionOptions, Transitions, transitions};
pub use visits::{VisitCounts, VisitOptions, Visits};
pub use walker::Walker;
