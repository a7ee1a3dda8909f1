//! The writers. benches/peers/exports.js checks the same files with the programs that they are for.

mod graphs;
mod tables;
mod vectors;
mod walks;

use proptest::test_runner::{Config, RngSeed};
use walkscope::graph::{Column, Values};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn strings(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.into()).collect()
}

fn texts(name: &str, cells: &[&str]) -> Column {
    Column { name: name.into(), values: Values::Text(strings(cells)) }
}

fn numbers(name: &str, cells: &[f64]) -> Column {
    Column { name: name.into(), values: Values::Numbers(cells.into()) }
}

fn text_of(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}
