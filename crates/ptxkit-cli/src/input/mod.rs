//! Finds the files, the modules and the functions that a command works on.

mod git;
mod modules;
pub mod search;
pub mod selection;

pub use self::modules::{for_each_module, parse, read, report};
