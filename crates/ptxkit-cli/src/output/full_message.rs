//! A diagnostic as plain text.

use ptxkit::{Diagnostic, Source};

/// The message with its labels, notes and advice, for a format that shows no source.
pub fn full_message(source: &Source, diagnostic: &Diagnostic) -> String {
    let labels = diagnostic
        .labels
        .iter()
        .map(|it| format!("line {}: {}", source.location(it.span.start()).line, it.message));
    let notes = diagnostic.notes.iter().map(|note| format!("note: {note}"));
    let advice = diagnostic.suggestions.iter().map(|it| format!("help: {}", it.message));
    let lines: Vec<_> =
        [diagnostic.message.clone()].into_iter().chain(labels).chain(notes).chain(advice).collect();
    lines.join("\n")
}
