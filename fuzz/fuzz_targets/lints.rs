//! Runs the default lints on any bytes, and applies the certain fixes.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| ptxkit_fuzz::lints(input));
