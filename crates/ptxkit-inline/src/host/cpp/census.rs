//! Finds the statements that following the preprocessor did not reach, so that each is counted.

use foldhash::HashSet;
use ptxkit::Span;

use super::lexer::{Kind, Lexer, Token};
use super::macros::is_asm;
use crate::host::quoted;

/// What the scanner has done with a file.
pub(super) struct Census {
    /// Where the keyword of each statement that it gave starts.
    pub seen: HashSet<usize>,
    /// The branches of `#if` that it did not take, in order.
    pub left_out: Vec<Span>,
}

impl Census {
    /// The other statements of `text`, each with the reason.
    pub fn rest(&self, text: &str) -> Vec<(Span, &'static str)> {
        let mut rest = Vec::new();
        let unseen = quoted::keywords(text, Span::new(0, text.len()))
            .filter(|keyword| !self.seen.contains(&keyword.start()));
        if let Some(last) = unseen.last() {
            self.search(text, Lexer::new(text), last.end(), &mut rest);
        }
        rest
    }

    fn search(
        &self,
        text: &str,
        mut lexer: Lexer<'_>,
        end: usize,
        rest: &mut Vec<(Span, &'static str)>,
    ) {
        while let Some(Token { kind, span, .. }) = lexer.next().filter(|it| it.span.start() < end) {
            match kind {
                Kind::Directive => self.search(text, Lexer::in_directive(text, span), end, rest),
                Kind::String => rest.extend(quoted::statements(text, span)),
                Kind::Comment if is_unclosed(&text[span.range()]) => rest.extend(
                    quoted::statements(text, span)
                        .map(|it| (it.0, "a `/*` before it is never closed")),
                ),
                Kind::Name
                    if is_asm(&text[span.range()])
                        && !self.seen.contains(&span.start())
                        && has_body(lexer.clone()) =>
                {
                    rest.push((span, self.reason(span)))
                }
                _ => {}
            }
        }
    }

    fn reason(&self, keyword: Span) -> &'static str {
        let next = self.left_out.partition_point(|branch| branch.end() <= keyword.start());
        match self.left_out.get(next).is_some_and(|branch| branch.start() <= keyword.start()) {
            true => "an `#if` leaves it out",
            false => "it does not have the form `asm(\"…\" : outputs : inputs)`",
        }
    }
}

fn is_unclosed(comment: &str) -> bool {
    comment.strip_prefix("/*").is_some_and(|rest| !rest.ends_with("*/"))
}

/// Whether a bracket follows a keyword and its qualifiers.
fn has_body(after: Lexer<'_>) -> bool {
    let mut tokens =
        after.filter(|it| it.kind != Kind::Comment).take(super::asm::MAX_QUALIFIERS + 1);
    tokens.find(|it| it.kind != Kind::Name).is_some_and(|it| it.is(b'(') || it.is(b'{'))
}
