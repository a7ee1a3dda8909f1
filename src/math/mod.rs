//! Arithmetic and sampling that the algorithms share.

pub mod alias;
pub mod random;
pub mod sigmoid;
pub mod table;
pub mod tile;
pub mod vectors;
