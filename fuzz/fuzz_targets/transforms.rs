//! Compares, slices and links any bytes.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| ptxkit_fuzz::transforms(input));
