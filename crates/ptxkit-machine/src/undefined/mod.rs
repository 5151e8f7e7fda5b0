//! Follows values that nothing has written, bit by bit in registers and byte by byte in memory.
//!
//! Copying and computing with them is no fault. They are reported where they decide something.

mod marks;
mod registers;
mod sources;
mod spread;

pub use marks::{Mark, Marks, Store};
pub use registers::{Taints, UndefinedRegisters};
pub use sources::{Source, Sources, Taint};
pub use spread::{Spread, propagate};
