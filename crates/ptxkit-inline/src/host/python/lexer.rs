//! The tokens of Python, as far as finding calls and their strings needs them.

use ptxkit::Span;

use crate::host::escapes;
use crate::host::language::Language;
use crate::host::lexing::{end_of, is_name_byte, literal_end, run_end, text_start};
use crate::host::scan::note_comment;
use crate::statement::HOLE;
use crate::text::MappedText;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A name, a keyword or a number.
    Word,
    String,
    Mark(u8),
    /// The end of a logical line.
    Newline,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Span,
    /// For an opening bracket, how many tokens further on it is closed.
    pub reach: usize,
}

pub(super) fn tokens(text: &str, comments: &mut Vec<Span>) -> Vec<Token> {
    let (bytes, mut start) = (text.as_bytes(), text_start(text));
    let (mut tokens, mut open) = (Vec::<Token>::new(), Vec::new());
    while let Some(&byte) = bytes.get(start) {
        let word_end = run_end(bytes, start, is_name_byte);
        let is_prefix = word_end - start <= 2
            && bytes[start..word_end].iter().all(|it| b"rRbBfFuUtT".contains(it));
        let (kind, end) = match bytes[word_end..] {
            [quote @ (b'"' | b'\''), ..] if is_prefix => {
                let length = if bytes[word_end..].starts_with(&[quote; 3]) { 3 } else { 1 };
                (
                    Some(Kind::String),
                    literal_end(bytes, word_end + length, &[quote; 3][..length], length == 3),
                )
            }
            _ if word_end > start => (Some(Kind::Word), word_end),
            [b'#', ..] => {
                let end = run_end(bytes, start, |it| it != b'\n');
                note_comment(comments, text, Span::new(start, end));
                (None, end)
            }
            [b'\\', ..] => (None, end_of(bytes, start, b"\n")),
            [b'\n', ..] if open.is_empty() => (Some(Kind::Newline), start + 1),
            [0, ..] => (None, start + 1),
            _ => ((!byte.is_ascii_whitespace()).then_some(Kind::Mark(byte)), start + 1),
        };
        match kind {
            Some(Kind::Mark(b'(' | b'[' | b'{')) => open.push(tokens.len()),
            Some(Kind::Mark(b')' | b']' | b'}')) if let Some(opening) = open.pop() => {
                tokens[opening].reach = tokens.len() - opening
            }
            _ => {}
        }
        tokens.extend(kind.map(|kind| Token { kind, span: Span::new(start, end), reach: 0 }));
        start = end;
    }
    tokens
}

/// Adds the value of a string literal, with a hole for each field of an f-string.
pub(super) fn add_value(text: &str, literal: Span, value: &mut MappedText) {
    let written = &text[literal.range()];
    let (prefix, quoted) = written.split_at(written.find(['"', '\'']).unwrap_or(0));
    let quote = ["\"\"\"", "'''", "\"", "'"]
        .into_iter()
        .find(|it| quoted.starts_with(it))
        .unwrap_or_default();
    let mut at = literal.start() + prefix.len() + quote.len();
    let end = at + text[at..literal.end()].strip_suffix(quote).map_or(0, str::len);
    let add = |value: &mut MappedText, span: Span| match prefix.contains(['r', 'R']) {
        true => value.copy(&text[span.range()], span.start()),
        false => escapes::unescape(text, span, Language::Python, value),
    };
    while let Some(brace) =
        prefix.contains(['f', 'F']).then(|| text[at..end].find(['{', '}'])).flatten()
    {
        let brace = at + brace;
        add(value, Span::new(at, brace));
        if let [b'{', b'{', ..] | [b'}', b'}', ..] = text.as_bytes()[brace..end] {
            at = brace + 2;
            value.substitute(&text[brace..=brace], Span::new(brace, at));
        } else {
            let mut depth = 0;
            let closes = |byte: u8| {
                depth += i32::from(byte == b'{') - i32::from(byte == b'}');
                depth <= 0
            };
            at = text[brace..end].bytes().position(closes).map_or(end, |length| brace + length + 1);
            value.substitute(&HOLE.to_string(), Span::new(brace, at));
        }
    }
    add(value, Span::new(at, end));
}

/// Splits at a mark that no bracket encloses.
pub(super) fn split(mut tokens: &[Token], mark: u8) -> impl Iterator<Item = &[Token]> + Clone {
    std::iter::from_fn(move || {
        let mut end = tokens.first().map(|_| 0)?;
        while let Some(token) = tokens.get(end).filter(|token| token.kind != Kind::Mark(mark)) {
            end += 1 + token.reach;
        }
        let part = &tokens[..end.min(tokens.len())];
        tokens = tokens.get(end + 1..).unwrap_or_default();
        Some(part)
    })
}
