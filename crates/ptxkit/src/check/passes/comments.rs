//! Finds the `allow` comments of a module, and the statements that each covers.

use crate::{AllowComments, Module, Span};

pub(super) fn read(module: &Module) -> AllowComments {
    let text = module.source().text();
    let comments = AllowComments::find(text).into_iter().map(|(comment, code)| {
        let (first, last) = code.unwrap_or((comment, comment));
        (comment, statement_around(module, first).to(statement_around(module, last)))
    });
    AllowComments::new(text, comments, &[])
}

/// The innermost statement that holds `span`, or else the next one.
fn statement_around(module: &Module, span: Span) -> Span {
    module.statement_from(span.start()).map_or(span, |statement| statement.span())
}
