//! Arithmetic and sampling that the algorithms share.

pub mod random;
