//! The backslash escapes of string literals, which the three languages nearly agree on.

use ptxkit::Span;

use super::language::Language;
use super::lexing::{run_end, splice_end};
use crate::statement::HOLE;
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
        _ if let Some(end) = splice_end(bytes, start - 1)
            && (language == Language::Cuda || matches!(first, '\n' | '\r')) =>
        {
            return (None, end);
        }
        'u' | 'x' | 'o' | 'N' if text[start + 1..].starts_with('{') => {
            let length = text[start..].find('}').unwrap_or(text.len() - start);
            let digits = text[start + 2..start + length].replace('_', "");
            let code = u32::from_str_radix(&digits, if first == 'o' { 8 } else { 16 }).ok();
            // A character that is given by its name is not looked up.
            let character = code.filter(|_| first != 'N').and_then(char::from_u32);
            return (character.or(Some(HOLE)), text.len().min(start + length + 1));
        }
        // In an f-string, the name that follows has been taken for a field.
        'N' => HOLE,
        '0'..='7' => return number(start, 8, if language == Language::Rust { 1 } else { 3 }),
        'x' => return number(start + 1, 16, if language == Language::Cuda { 8 } else { 2 }),
        'u' => return number(start + 1, 16, 4),
        'U' => return number(start + 1, 16, 8),
        'a' => '\u{7}',
        'b' => '\u{8}',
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
