//! Mistakes in the spec, each with its file and line.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// Relative to the root of the repository.
    pub file: Arc<str>,
    pub line: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Sorted by place. A clause that several forms share is reported once.
#[derive(Debug, Default)]
pub struct Mistakes(BTreeSet<(Place, String)>);

impl Mistakes {
    pub fn add(&mut self, place: &Place, message: impl Into<String>) {
        self.0.insert((place.clone(), message.into()));
    }

    /// Records the error of `result`, if it has one.
    pub fn ok<T>(&mut self, place: &Place, result: Result<T, String>) -> Option<T> {
        result.map_err(|message| self.add(place, message)).ok()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Mistakes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, message) in &self.0 {
            writeln!(f, "{place}: {message}")?;
        }
        write!(f, "mistakes in the spec: {}", self.0.len())
    }
}

impl std::error::Error for Mistakes {}
