//! A diagnostic as plain text.

use ptxkit::{Source, Span};
use ptxkit_driver::input::Origin;
use ptxkit_driver::report::Finding;

/// As in `k.ptx:12:5`.
pub fn ptx_place(origin: &Origin, source: &Source, span: Span) -> String {
    format!("{origin}:{}", source.location(span.start()))
}

/// The message with its labels, notes and advice, for a format that shows no source.
pub fn full_message(origin: &Origin, source: &Source, finding: &Finding) -> String {
    let (diagnostic, is_moved) = (&finding.diagnostic, finding.place.own.is_some());
    let ptx = |span| ptx_place(origin, source, span);
    let labels = finding.labels().map(|(label, place)| match &place.own {
        Some(own) => format!("{own}: {} (PTX at {})", label.message, ptx(label.span)),
        // A bare number would be taken for a line of the source.
        None if is_moved => format!("{}: {}", ptx(label.span), label.message),
        None => format!("line {}: {}", source.location(label.span.start()).line, label.message),
    });
    let message = match is_moved {
        true => format!("{} (PTX at {})", diagnostic.message, ptx(diagnostic.span)),
        false => diagnostic.message.clone(),
    };
    let notes = diagnostic.notes.iter().map(|note| format!("note: {note}"));
    let advice = diagnostic.suggestions.iter().map(|it| format!("help: {}", it.message));
    let lines: Vec<_> = [message].into_iter().chain(labels).chain(notes).chain(advice).collect();
    lines.join("\n")
}
