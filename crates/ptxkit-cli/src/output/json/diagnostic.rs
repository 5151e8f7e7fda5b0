//! The object of a diagnostic.

use ptxkit::{Source, Span};
use ptxkit_driver::input::Origin;
use ptxkit_driver::report::{Finding, Place};
use serde::Serialize;

use super::head::head;
use super::object::{Keys, List, Object, object};

pub fn finding(origin: &Origin, source: &Source, finding: &Finding) -> impl Serialize {
    let diagnostic = &finding.diagnostic;
    let labels = finding.labels().map(|(label, from)| {
        object! { "message": &label.message, ..compiled(source, label.span, from) }
    });
    let suggestions = diagnostic.suggestions.iter().map(|it| {
        let edits =
            it.edits().map(|(span, text)| object! { "replacement": text, ..place(source, span) });
        object! {
            "message": &it.message,
            "replacement": &it.replacement,
            "is_certain": it.is_certain,
            "edits": List(edits),
            ..place(source, it.span),
        }
    });
    object! {
        ..head(origin),
        "severity": diagnostic.severity().as_str(),
        "code": diagnostic.code.as_str(),
        "group": diagnostic.code.group().map(|group| group.as_str()),
        "message": &diagnostic.message,
        "labels": List(labels),
        "notes": &diagnostic.notes,
        "suggestions": List(suggestions),
        ..compiled(source, diagnostic.span, &finding.place),
    }
}

/// A place, and what it was compiled from.
fn compiled(source: &Source, span: Span, from: &Place) -> Object<impl Keys> {
    let frames = from.frames.iter();
    let frames = frames
        .map(|it| object! { "file": it.file.as_deref(), "line": it.line, "column": it.column });
    object! { "source": List(frames), ..place(source, span) }
}

pub(super) fn place(source: &Source, span: Span) -> Object<impl Keys + use<>> {
    let (start, end) = (source.location(span.start()), source.location(span.end()));
    object! {
        "line": start.line,
        "column": start.column,
        "end_line": end.line,
        "end_column": end.column,
        "span": span,
    }
}
