//! The engine module.
#![no_main]
