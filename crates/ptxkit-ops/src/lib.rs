//! What each PTX instruction computes, as pure functions of one thread's values.
//!
//! The machine executes these functions, and the analyses of `ptxkit` fold constants with them. They give the same
//! bits on every host. `docs/arithmetic.md` says what they give where the manual leaves a result open.
//!
//! Floats, and atomics with them, need the feature `float`. This crate serves `ptxkit`, and may change in any release.

#[cfg(feature = "float")]
pub mod atomic;
pub mod bits;
mod compare;
pub mod descriptor;
#[cfg(feature = "float")]
pub mod float;
mod integer;
pub mod matrix;
pub mod packed;
#[cfg(feature = "float")]
pub mod simd;
mod swizzle;
pub mod tensor_memory;
pub mod video;

pub use compare::{Relation, combine, select};
pub use integer::Integer;
pub use swizzle::Swizzle;
