//! Finds the statements in the text of each host language. Small lexers do, since a full grammar needs
//! the build's headers and flags, and still cannot see into a `#define`.

mod cpp;
mod escapes;
mod language;
mod lexing;
mod python;
mod quoted;
mod rust;
mod scan;
mod unit;

pub use self::cpp::{Header, Included, included_names};
pub use self::language::Language;
pub(crate) use self::lexing::is_name_byte;
pub(crate) use self::scan::{Build, Outline};
pub(crate) use self::unit::Unit;
