//! The only code that knows JavaScript. `engine.rs` and `formats.rs` are the roots of the two modules.

pub mod typed_array;
