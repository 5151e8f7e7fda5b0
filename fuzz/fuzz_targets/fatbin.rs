//! Lists and reads any bytes as a fatbin, an object file, an archive or the output of `cuobjdump`.

#![no_main]

#[path = "../../crates/ptxkit-fatbin/tests/containers/invariants.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|input: &[u8]| invariants::hold_for(input));
