//! Reads the words of a directive, with no macro expanded.

use ptxkit::Span;

use super::lexer::{Kind, Lexer, Token};

/// The word of a directive, and the tokens after it.
pub(super) fn split(text: &str, directive: Span) -> (&str, Lexer<'_>) {
    let mut tokens = Lexer::in_directive(text, directive);
    let word =
        tokens.find(|token| token.kind != Kind::Comment).filter(|token| token.kind == Kind::Name);
    (word.map_or("", |word| &text[word.span.range()]), tokens)
}

/// The name in `#ifndef NAME`, or in an `#if !defined(NAME)` that asks nothing else.
pub(super) fn required_undefined(text: &str, directive: Span) -> Option<&str> {
    let (word, tokens) = split(text, directive);
    let tokens = tokens.filter(|it| !matches!(it.kind, Kind::Comment | Kind::Mark(b'(' | b')')));
    let words: Vec<_> = tokens.take(4).map(|it| &text[it.span.range()]).collect();
    match (word, &words[..]) {
        ("ifndef", &[name]) | ("if", &["!", "defined", name]) => Some(name),
        _ => None,
    }
}

pub(super) fn unquoted<'t>(text: &'t str, token: &Token) -> Option<&'t str> {
    text[token.span.range()].strip_prefix('"')?.strip_suffix('"')
}
