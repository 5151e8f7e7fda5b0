//! The paths that a user gives, and how messages name them.

use std::path::Path;

/// The path as given, for messages.
pub fn name(path: &Path) -> String {
    path.display().to_string()
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", name(path))
}
