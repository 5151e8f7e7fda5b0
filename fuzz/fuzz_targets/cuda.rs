//! Checks, fixes and inspects any bytes as CUDA C++ with inline PTX.

#![no_main]

use ptxkit_inline::Language;

libfuzzer_sys::fuzz_target!(|input: &[u8]| ptxkit_fuzz::host(input, Language::Cuda));
