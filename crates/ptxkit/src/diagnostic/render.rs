//! Shows a diagnostic in its source, as rustc does.

use std::borrow::Cow;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Diagnostic, Severity};
use crate::{Source, Span};

/// How much of a long line is shown on each side of a span.
const CONTEXT_BYTES: usize = 400;

impl Diagnostic {
    /// The diagnostic with the lines of `source` that it points at, under the file name `path`.
    /// With `color`, it has ANSI escape codes.
    pub fn render(&self, path: &str, source: &Source, color: bool) -> String {
        let level = match self.severity() {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let primary = (self.span, AnnotationKind::Primary, None);
        let labels = self
            .labels
            .iter()
            .map(|label| (label.span, AnnotationKind::Context, Some(label.message.as_str())));
        let excerpts = std::iter::once(primary)
            .chain(labels)
            .map(|(span, kind, message)| excerpt(source, path, span, kind, message));
        let group = Group::with_title(level.primary_title(&self.message).id(self.code.as_str()))
            .elements(excerpts);
        let group =
            group.elements(self.notes.iter().map(|note| Level::NOTE.message(note))).elements(
                self.suggestions.iter().map(|suggestion| Level::HELP.message(&suggestion.message)),
            );
        if color { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }
}

/// The first line of `span` alone, so that the cost does not depend on the size of the source.
fn excerpt<'a>(
    source: &'a Source,
    path: &'a str,
    span: Span,
    kind: AnnotationKind,
    message: Option<&'a str>,
) -> Snippet<'a, Annotation<'a>> {
    let text = source.text();
    let number = source.location(span.start()).line;
    let line = source.line(number);
    let start = text.floor_char_boundary(span.start().clamp(line.start, line.end));
    let end = text.ceil_char_boundary(span.end().clamp(start, line.end.min(start + CONTEXT_BYTES)));
    let from = text.ceil_char_boundary(line.start.max(start.saturating_sub(CONTEXT_BYTES)));
    let to = text.floor_char_boundary(line.end.min(end + CONTEXT_BYTES));
    Snippet::source(shown(&text[from..to]))
        .line_start(number)
        .path(path)
        .annotation(kind.span(start - from..end - from).label(message))
}

/// The renderer shows ASCII controls as pictures, but not those above 0x7F. Their stand-in is as long, so spans hold.
fn shown(line: &str) -> Cow<'_, str> {
    let is_control = |character: char| character.is_control() && !character.is_ascii();
    if line.contains(is_control) { line.replace(is_control, "¿").into() } else { line.into() }
}
