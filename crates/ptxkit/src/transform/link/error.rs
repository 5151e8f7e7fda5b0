//! Why modules cannot be linked.

use std::fmt;

use crate::diagnostic::render_across_files;
use crate::{Module, Span};

/// The conflicts that keep modules from being linked. There is at least one.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct LinkError {
    /// In the order of the inputs.
    pub conflicts: Vec<Conflict>,
}

/// Something that two modules disagree on.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// What is wrong.
    pub message: String,
    /// The places that disagree.
    pub places: Vec<Place>,
}

/// A place in one of the inputs.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The index of the module among the inputs.
    pub module: usize,
    /// Where it is in that module.
    pub span: Span,
    /// What the module says there.
    pub label: String,
}

impl Conflict {
    /// Shows the conflict with the lines of its places. `inputs` are the linked modules, each with
    /// the name to show for it.
    pub fn render(&self, inputs: &[(&str, &Module)], has_color: bool) -> String {
        let places = self.places.iter().filter_map(|place| {
            let &(name, module) = inputs.get(place.module)?;
            Some((name, module.source(), place.span, place.label.as_str()))
        });
        render_across_files(&self.message, places, has_color)
    }
}

impl From<Conflict> for LinkError {
    fn from(conflict: Conflict) -> Self {
        Self { conflicts: vec![conflict] }
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let messages: Vec<_> = self.conflicts.iter().map(|it| it.message.as_str()).collect();
        f.write_str(&messages.join("; "))
    }
}

impl std::error::Error for LinkError {}
