//! Makes the names and the source positions in the input fit to show to people.

mod abbreviate;
mod demangle;
mod escape;
mod inlining;

pub use self::abbreviate::{abbreviate, shorten};
pub use self::demangle::{demangle, short_name, source_name};
pub use self::escape::printable;
pub use self::inlining::{frames, inlined_calls};
