//! Feeds libFuzzer's inputs to every reader. The last two bytes pick the options.
#![no_main]

#[path = "../tests/reading/soundness.rs"]
mod soundness;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // Workbooks and gzip are parsed by libraries.
    let is_packed = [&b"PK"[..], b"\xd0\xcf", b"\x1f\x8b"].iter().any(|mark| input.starts_with(mark));
    if let Some((bytes, choices)) = input.split_last_chunk().filter(|_| !is_packed) {
        soundness::check(bytes, u16::from_le_bytes(*choices));
    }
});
