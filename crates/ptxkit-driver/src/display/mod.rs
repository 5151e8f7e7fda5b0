//! Makes the names in the input fit to show to people.

mod demangle;
mod escape;

pub use self::demangle::{demangle, short_name};
pub use self::escape::printable;
