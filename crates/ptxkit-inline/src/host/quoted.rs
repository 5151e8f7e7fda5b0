//! Statements inside strings of source code, as NVRTC and CuPy are given. They are counted, not read.

use ptxkit::Span;

use super::lexing::is_name_byte;

pub(super) const REASON: &str = "it stands in a string of source code";

/// The most bytes from a keyword to its template.
const MAX_HEAD: usize = 64;

/// Where a keyword of C++ for inline assembly stands in `span`, as a whole word.
pub(super) fn keywords(text: &str, span: Span) -> impl Iterator<Item = Span> {
    let bytes = &text.as_bytes()[..span.end()];
    memchr::memmem::find_iter(&bytes[span.start()..], b"asm").filter_map(move |at| {
        let at = span.start() + at;
        let start = at - if bytes[span.start()..at].ends_with(b"__") { 2 } else { 0 };
        let end = at + if start < at && bytes[at + 3..].starts_with(b"__") { 5 } else { 3 };
        let is_joined = match bytes[..start] {
            [.., b'\\', b'n' | b't'] | [] => false,
            [.., last] => is_name_byte(last),
        };
        (!is_joined && !bytes.get(end).copied().is_some_and(is_name_byte))
            .then(|| Span::new(start, end))
    })
}

/// The statements of C++ in a string literal.
pub(super) fn statements(text: &str, literal: Span) -> impl Iterator<Item = (Span, &'static str)> {
    let has_template = move |keyword: &Span| {
        let head = &text
            [keyword.end()..text.floor_char_boundary(literal.end().min(keyword.end() + MAX_HEAD))];
        head.split_once('(').is_some_and(|(qualifiers, rest)| {
            matches!(qualifiers.trim(), "" | "volatile" | "__volatile__")
                && rest.trim_start().starts_with(['"', '\\'])
        })
    };
    keywords(text, literal).filter(has_template).map(|keyword| (keyword, REASON))
}
