//! Tells a diagnostic in the terms of the source that its module was compiled from.

mod bugs;
mod finding;
mod library;
mod names;
pub mod relay;
mod source_line;
mod sources;

pub use self::bugs::{Bugs, is_bug};
pub use self::finding::{Finding, Frame, Place};
pub use self::source_line::SourceLine;
pub use self::sources::Sources;
