//! Finds the `allow` comments of a module, and the statements that each covers.

use crate::lex::token::{TokenKind, tokens};
use crate::{AllowComments, Module, Span};

pub(super) fn read(module: &Module) -> AllowComments {
    let text = module.source().text();
    // A `k` is rare in PTX, so this costs little on a module with no such comment.
    let Some(last) = memchr::memmem::find_iter(text.as_bytes(), AllowComments::MARKER).last()
    else {
        return AllowComments::default();
    };
    let mut comments = Vec::new();
    // The first and the last token of code on the latest line that has any.
    let mut code: Option<(Span, Span)> = None;
    let line = |offset| module.source().location(offset).line;
    for token in tokens(text).take_while(|token| token.span.start() <= last) {
        let this_line = code.filter(|(_, end)| !text[end.end()..token.span.start()].contains('\n'));
        if token.kind != TokenKind::Comment {
            code = Some((this_line.map_or(token.span, |(first, _)| first), token.span));
            continue;
        }
        if text[token.span.range()].contains(AllowComments::MARKER) {
            let covered = match this_line {
                Some((first, end)) => {
                    statement_around(module, first).to(statement_around(module, end))
                }
                None => statement_around(module, token.span),
            };
            comments.push((token.span, covered));
        }
        code = this_line.filter(|_| line(token.span.start()) == line(token.span.end()));
    }
    AllowComments::new(text, comments, &[])
}

/// The innermost statement that holds `span`, or else the next one.
fn statement_around(module: &Module, span: Span) -> Span {
    module.statement_from(span.start()).map_or(span, |statement| statement.span())
}
