//! The file formats module.
#![no_main]
