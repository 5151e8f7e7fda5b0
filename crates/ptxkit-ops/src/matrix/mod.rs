//! Tensor cores: where the elements of their matrices lie, and how they multiply them.

#[cfg(feature = "float")]
mod arithmetic;
#[cfg(feature = "float")]
pub mod compress;
mod fragment;
pub mod layouts;
pub mod sparse;

#[cfg(feature = "float")]
pub use arithmetic::{Factor, Instruction, Product, Scales, multiply_add_f64};
pub use fragment::Fragment;
