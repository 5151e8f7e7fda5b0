//! Tensor cores: where the elements of their matrices lie, and how they multiply them.

#[cfg(feature = "float")]
mod arithmetic;
pub mod sparse;

#[cfg(feature = "float")]
pub use arithmetic::{Factor, Instruction, Product, Scales, multiply_add_f64};
