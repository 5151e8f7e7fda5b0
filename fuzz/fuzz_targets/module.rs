//! Parses, checks, prints and formats any bytes.

#![no_main]

#[path = "../../crates/ptxkit/tests/robustness/invariants.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|input: &[u8]| invariants::hold_for(input));
