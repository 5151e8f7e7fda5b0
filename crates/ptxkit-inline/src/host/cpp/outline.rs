//! Finds the statements and the comments of a file, with no macro expanded and no `#if` followed.

use super::lexer::{Kind, Lexer};
use crate::host::scan::{Outline, note_comment, statements};

pub(in crate::host) fn outline(text: &str) -> Outline {
    let mut comments = Vec::new();
    let tokens = Lexer::new(text).filter_map(|token| match token.kind {
        Kind::Comment => {
            note_comment(&mut comments, text, token.span);
            None
        }
        // A `#pragma` may stand between a comment and its statement.
        Kind::Directive => None,
        kind => Some((token.span, matches!(kind, Kind::Mark(b';' | b'{' | b'}')))),
    });
    Outline { statements: statements(tokens), comments }
}
