//! The only code that knows JavaScript. Cargo.toml names the files that are roots of wasm modules.

pub mod typed_array;
