//! Finds the `allow` comments of a module, and the statements that each covers.

use crate::{AllowComments, Module, Span};

impl Module {
    /// Its `ptxkit: allow` comments. Each call reads the text anew.
    #[must_use]
    pub fn allow_comments(&self) -> AllowComments {
        let text = self.source().text();
        let comments = AllowComments::find(text).into_iter().map(|(comment, code)| {
            let (first, last) = code.unwrap_or((comment, comment));
            (comment, statement_around(self, first).to(statement_around(self, last)))
        });
        AllowComments::new(text, comments, &[])
    }
}

/// The innermost statement that holds `span`, or else the next one.
fn statement_around(module: &Module, span: Span) -> Span {
    module.statement_from(span.start()).map_or(span, |statement| statement.span())
}
