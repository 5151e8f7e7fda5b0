//! The exported functions.
//!
//! On x86-64 and AArch64, an integer, a pointer or half a `dim3` takes one word among a call's
//! arguments, and CUDA's calls have no floats. So one signature fits nearly all. The words beyond a
//! call's last argument hold whatever the caller left there, and are never looked at.

#![allow(non_snake_case)]

use crate::connection::call;

#[repr(C)]
struct Extent([u64; 3]);

#[repr(C)]
struct PitchedPointer([u64; 4]);

macro_rules! stub {
    (words, $name:ident, $number:literal) => {
        stub!($name, $number, a b c d e f g h i j k l m n o p);
    };
    (cudaMalloc3D, $name:ident, $number:literal) => {
        #[unsafe(no_mangle)]
        extern "C" fn $name(out: u64, Extent([width, height, depth]): Extent) -> u64 {
            call($number, &[out, width, height, depth])
        }
    };
    ($memset:ident, $name:ident, $number:literal) => {
        #[unsafe(no_mangle)]
        extern "C" fn $name(to: PitchedPointer, value: u64, extent: Extent, stream: u64) -> u64 {
            let ([address, pitch, _, rows], [width, height, depth]) = (to.0, extent.0);
            call($number, &[address, pitch, rows, value, width, height, depth, stream])
        }
    };
    ($name:ident, $number:literal, $($word:ident)*) => {
        #[unsafe(no_mangle)]
        extern "C" fn $name($($word: u64),*) -> u64 {
            call($number, &[$($word),*])
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/stubs.rs"));

pub fn address(number: u64) -> u64 {
    STUBS[number as usize] as u64
}
