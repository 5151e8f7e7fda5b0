//! The tokens of PTX text, comments included, for tools that work on text: highlighters and formatters.
//!
//! ```
//! use ptxkit::token::{TokenKind, tokens};
//!
//! let text = "ld.u32 %r1, [a+4]; // load";
//! let words: Vec<&str> = tokens(text).map(|token| &text[token.span.range()]).collect();
//! assert_eq!(words, ["ld", ".u32", "%r1", ",", "[", "a", "+", "4", "]", ";", "// load"]);
//! assert_eq!(tokens(text).last().unwrap().kind, TokenKind::Comment);
//! ```

use crate::lex::scan;
use crate::source::{BOM, Span};

/// What a token is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TokenKind {
    /// An identifier, the first word of a mnemonic, or `_`.
    Name,
    /// A word that starts with a dot: a directive, a modifier or a selector.
    Word,
    /// An integer or floating-point literal, without a sign.
    Number,
    /// Text in double quotes.
    String,
    /// A bracket, a separator or an operator.
    Punctuation,
    /// A `//` or `/* */` comment.
    Comment,
    /// A `#line` marker or an `@@DWARF` line, without its line break.
    Line,
    /// A character that PTX has no use for, or a string or comment with no end.
    Invalid,
}

/// A token.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Token {
    /// What it is.
    pub kind: TokenKind,
    /// Where it is.
    pub span: Span,
}

/// The tokens of `text`. Blanks, a leading BOM and trailing NULs make none.
pub fn tokens(text: &str) -> impl Iterator<Item = Token> + Clone {
    let end = text.floor_char_boundary(crate::limits::MAX_SOURCE_BYTES);
    let text = text[..end].trim_end_matches('\0');
    tokens_from(text, if text.starts_with(BOM) { BOM.len() } else { 0 })
}

pub(crate) fn tokens_from(text: &str, mut at: usize) -> impl Iterator<Item = Token> + Clone {
    std::iter::from_fn(move || token_from(text, at).inspect(|token| at = token.span.end()))
}

/// The first token at or after `at`.
#[inline(always)]
pub(crate) fn token_from(text: &str, at: usize) -> Option<Token> {
    let start = scan::blanks_end(text.as_bytes(), at);
    let (kind, end) = token_at(text, start)?;
    Some(Token { kind, span: Span::new(start, end) })
}

const TWO_BYTE_OPERATORS: [&[u8]; 8] = [b"<<", b">>", b"<=", b">=", b"==", b"!=", b"&&", b"||"];

#[inline(always)]
fn token_at(text: &str, start: usize) -> Option<(TokenKind, usize)> {
    let bytes = text.as_bytes();
    let rest = bytes.get(start..)?;
    let ended =
        |kind, end: Option<usize>| end.map_or((TokenKind::Invalid, bytes.len()), |end| (kind, end));
    Some(match *rest.first()? {
        b',' | b';' => (TokenKind::Punctuation, start + 1),
        b'_' => (TokenKind::Name, scan::name_end(bytes, start)),
        _ if scan::starts_name(bytes, start) => (TokenKind::Name, scan::name_end(bytes, start)),
        _ if scan::starts_number(bytes, start) => {
            (TokenKind::Number, scan::number_end(bytes, start))
        }
        _ if scan::starts_word(bytes, start) => (TokenKind::Word, scan::word_end(bytes, start)),
        b'"' => ended(TokenKind::String, scan::string_end(bytes, start)),
        b'/' if rest.starts_with(b"//") => (TokenKind::Comment, scan::line_end(bytes, start)),
        b'/' if rest.starts_with(b"/*") => {
            ended(TokenKind::Comment, scan::block_comment_end(bytes, start))
        }
        b'#' => (TokenKind::Line, scan::line_end(bytes, start)),
        b'@' if rest.starts_with(b"@@") => (TokenKind::Line, scan::line_end(bytes, start)),
        _ if TWO_BYTE_OPERATORS.iter().any(|operator| rest.starts_with(operator)) => {
            (TokenKind::Punctuation, start + 2)
        }
        byte if b"()[]{}<>+-*/%&|^~!?:=@".contains(&byte) => (TokenKind::Punctuation, start + 1),
        _ => (TokenKind::Invalid, text.ceil_char_boundary(start + 1)),
    })
}
