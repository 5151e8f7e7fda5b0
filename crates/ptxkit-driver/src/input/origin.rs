//! Names a module by its file, and its place in that.

use std::fmt;
use std::path::Path;

use super::path::name;
use crate::display::printable;

/// Where a module comes from. It displays as `kernel.ptx`, `libfoo.so(3)` or `foo.whl/libfoo.so(3)`, fit for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The path as given.
    pub file: String,
    /// In a wheel, the name of the file that holds it.
    pub inner_file: Option<String>,
    /// In a binary, the number that `extract --list` gives it.
    pub entry: Option<usize>,
}

impl Origin {
    pub fn of(path: &Path) -> Self {
        Self { file: name(path), inner_file: None, entry: None }
    }

    /// Whether its lines are those of `file`.
    pub fn is_whole_file(&self) -> bool {
        self.inner_file.is_none() && self.entry.is_none()
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.file))?;
        self.inner_file.iter().try_for_each(|inner| write!(f, "/{}", printable(inner)))?;
        self.entry.map_or(Ok(()), |entry| write!(f, "({entry})"))
    }
}
