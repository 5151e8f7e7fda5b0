//! The JSON formats. Each function gives something that serde writes piece by piece, so that memory
//! does not follow the size of the output.

mod by_line;
mod cfg;
mod diagnostic;
mod diff;
mod entry;
mod head;
mod info;
mod object;
pub mod sarif;

pub use self::by_line::by_line;
pub use self::cfg::cfg;
pub use self::diagnostic::finding;
pub use self::diff::change;
pub use self::entry::entry;
pub use self::info::{info, statements};
pub use self::object::write_line;
