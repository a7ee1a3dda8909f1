//! Facts about a graph's structure.

mod components;

pub use components::weak_components;
