//! A diagnostic that is ready to be shown, with no need of its module.

use std::sync::Arc;

use ptxkit::{Diagnostic, Label, Source};

use super::source_line::SourceLine;
use crate::display::printable;

pub struct Finding {
    /// Its spans are those of the PTX.
    pub diagnostic: Diagnostic,
    /// What its own span was compiled from.
    pub place: Place,
    /// The same for each label.
    pub(super) labels: Vec<Place>,
}

#[derive(Clone, Default)]
pub struct Place {
    /// What the `.loc` says, and then the calls that this was inlined at.
    pub frames: Vec<Frame>,
    /// The one to send the user to. There is none if the fault is to be mended in the PTX.
    pub own: Option<SourceLine>,
}

/// A position, as a `.loc` has it.
#[derive(Clone)]
pub struct Frame {
    pub file: Option<Arc<str>>,
    pub line: u32,
    pub column: u32,
}

/// For a text that was compiled from nothing.
impl From<Diagnostic> for Finding {
    fn from(diagnostic: Diagnostic) -> Self {
        let labels = vec![Place::default(); diagnostic.labels.len()];
        Self { diagnostic, place: Place::default(), labels }
    }
}

impl Finding {
    pub fn labels(&self) -> impl Iterator<Item = (&Label, &Place)> + Clone {
        self.diagnostic.labels.iter().zip(&self.labels)
    }

    /// As rustc shows a diagnostic, with each source line above its PTX. `path` names `source`.
    pub fn render(&self, path: &str, source: &Source, has_color: bool) -> String {
        let places = std::iter::once(&self.place).chain(&self.labels);
        let owns: Vec<_> =
            places.map(|it| it.own.as_ref().map(|own| (own, printable(&own.path)))).collect();
        let lines = owns.iter().map(|own| {
            let (SourceLine { line, column, text, .. }, path) = own.as_ref()?;
            let text = text.as_ref().map(|(file, span)| (&file.source, *span));
            Some(ptxkit::SourceLine { path, line: *line, column: *column, text })
        });
        self.diagnostic.render_with(&lines.collect::<Vec<_>>(), path, source, has_color)
    }
}
