//! Explains a name that has no declaration.

use std::collections::HashSet;

use crate::diagnostic::wording::quote;
use crate::parse::scan::split_index;
use crate::syntax::NameRef;
use crate::token::{TokenKind, tokens_from};
use crate::{Code, Diagnostic, Module};

pub(super) struct Undeclared<'a> {
    /// Names in text that a syntax error hid, which may have declared them.
    excused: HashSet<&'a [u8]>,
    is_fragment: bool,
}

impl<'a> Undeclared<'a> {
    pub fn new(module: &'a Module) -> Self {
        let text = module.source.text();
        let tokens =
            module.damaged.iter().flat_map(|span| tokens_from(&text[..span.end()], span.start()));
        let excused = tokens
            .filter(|token| token.kind == TokenKind::Name)
            .map(|token| &text.as_bytes()[token.span.range()])
            .collect();
        Self { excused, is_fragment: module.is_fragment }
    }

    pub fn explain(&self, name: NameRef<'_>) -> Option<Diagnostic> {
        let text = name.as_str();
        let stem = split_index(text.as_bytes()).map(|(stem, _)| stem);
        if self.is_fragment
            || self.excused.contains(text.as_bytes())
            || stem.is_some_and(|stem| self.excused.contains(stem))
        {
            return None;
        }
        Some(Diagnostic::new(
            Code::UndeclaredName,
            name.span(),
            format!("{} is not declared", quote(text)),
        ))
    }
}
