//! The backslash escapes of string literals, which the three languages nearly agree on.

use ptxkit::Span;

use super::{Language, run_end};
use crate::text::MappedText;

/// Adds the value of the part of a literal that `span` covers.
pub(super) fn unescape(text: &str, span: Span, language: Language, value: &mut MappedText) {
    let (text, mut at) = (&text[..span.end()], span.start());
    while let Some(escape) = text[at..].find('\\').map(|length| at + length) {
        value.copy(&text[at..escape], at);
        let (character, end) = escaped(text, escape + 1, language);
        if let Some(character) = character {
            value.substitute(character.encode_utf8(&mut [0; 4]), Span::new(escape, end));
        }
        at = end;
    }
    value.copy(&text[at..], at);
}

/// What the escape whose backslash precedes `start` stands for, and where it ends.
fn escaped(text: &str, start: usize, language: Language) -> (Option<char>, usize) {
    let bytes = text.as_bytes();
    let number = |start: usize, radix: u32, most: usize| {
        let end = run_end(&bytes[..bytes.len().min(start + most)], start, |it| {
            char::from(it).is_digit(radix)
        });
        (u32::from_str_radix(&text[start..end], radix).ok().and_then(char::from_u32), end)
    };
    let Some(first) = text[start..].chars().next() else { return (None, start) };
    let character = match first {
        '\n' | '\r' if language == Language::Rust => {
            return (None, run_end(bytes, start, |it| it.is_ascii_whitespace()));
        }
        '\n' | '\r' => {
            return (None, start + if text[start..].starts_with("\r\n") { 2 } else { 1 });
        }
        '0'..='7' => return number(start, 8, if language == Language::Rust { 1 } else { 3 }),
        'x' => return number(start + 1, 16, if language == Language::Cuda { 8 } else { 2 }),
        'u' if text[start..].starts_with("u{") => {
            let (character, end) = number(start + 2, 16, 6);
            return (character, end + usize::from(text[end..].starts_with('}')));
        }
        'u' => return number(start + 1, 16, 4),
        'n' => '\n',
        't' => '\t',
        'r' => '\r',
        'f' | 'v' => ' ',
        '\\' | '"' | '\'' => first,
        // Python keeps the backslash of an escape that it does not know.
        _ if language == Language::Python => return (Some('\\'), start),
        _ => first,
    };
    (Some(character), start + first.len_utf8())
}
