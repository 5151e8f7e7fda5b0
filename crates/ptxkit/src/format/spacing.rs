//! Whether a blank parts two tokens on a line.

use crate::lex::token::TokenKind;

/// What a token is to its neighbours. Some depend on the token before: `-` is a sign or an operator.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Piece {
    Name,
    /// A number, a string or `WARP_SZ`.
    Literal,
    Word,
    Open,
    Close,
    /// The `)` of `(.s64)`.
    CastEnd,
    /// The `<` of `%r<8>`, and the number after it.
    CountStart,
    Count,
    Comma,
    /// A `;`, the `:` of a label or the `>` of `%r<8>`.
    End,
    /// A unary operator, or `@`.
    Prefix,
    /// The `+` of an offset, the `-` between labels or the `|` between destinations.
    Link,
    Operator,
}

impl Piece {
    /// The piece that a token is when it follows `self`.
    #[inline(always)]
    pub fn then(self, kind: TokenKind, text: &[u8]) -> Self {
        match kind {
            _ if self == Self::CountStart => Self::Count,
            TokenKind::Name if text != b"WARP_SZ" => Self::Name,
            TokenKind::Word => Self::Word,
            TokenKind::Punctuation => self.then_punctuation(text),
            _ => Self::Literal,
        }
    }

    #[inline(always)]
    fn then_punctuation(self, text: &[u8]) -> Self {
        match (self, text) {
            (_, b",") => Self::Comma,
            (_, b";") | (Self::Name, b":") | (Self::Count, b">") => Self::End,
            (_, b"(" | b"[" | b"{") => Self::Open,
            (Self::Word, b")") => Self::CastEnd,
            (_, b")" | b"]" | b"}") => Self::Close,
            (Self::Name, b"<") => Self::CountStart,
            (Self::Name | Self::Word | Self::Close, b"+")
            | (Self::Name | Self::Close, b"|")
            | (Self::Name, b"-") => Self::Link,
            (Self::Literal | Self::Close, b"+" | b"-") => Self::Operator,
            (_, b"+" | b"-" | b"!" | b"~" | b"@") => Self::Prefix,
            _ => Self::Operator,
        }
    }
}

/// A token as a piece, with its first byte.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub piece: Piece,
    pub byte: u8,
}

/// Among operands a word is a selector, as in `%tid.x`. Elsewhere it stands alone.
#[inline(always)]
pub(super) fn has_blank(left: Shape, right: Shape, among_operands: bool) -> bool {
    use Piece::*;
    match (left.piece, right.piece) {
        (Comma | Operator, _) | (_, Operator) => true,
        (_, Comma | End | Close | CastEnd | Link | CountStart | Count) | (Open, _) => false,
        // `- -1` must not become `--1`.
        (Prefix | Link, _) => left.byte == right.byte,
        (Name | Close, Word) => !among_operands,
        (CastEnd, _) => right.piece == Word,
        // An index, a size, `generic(x)` or a mask.
        (Name | Literal | Word | Close, Open) => right.byte == b'{',
        _ => true,
    }
}
