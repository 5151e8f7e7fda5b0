//! The bytes that the parser reads past, but `ptxas` refuses.

use crate::check::context::Checker;
use crate::lex::token::{TokenKind, tokens};
use crate::source::BOM;
use crate::{Code, Diagnostic, Span};

impl Checker<'_> {
    pub fn encoding(&mut self) {
        let source = &self.context.module.source;
        let (text, bytes) = (source.text(), source.bytes());
        if text.starts_with(BOM) {
            let span = Span::new(0, BOM.len());
            let error = Diagnostic::new(
                Code::InvalidCharacter,
                span,
                "ptxas refuses the byte order mark (BOM) that starts this file",
            );
            self.report.push(error.suggest(span, "", "save it as UTF-8 without a BOM"));
        }
        if let Some(first) = memchr::memchr(0, bytes) {
            self.nul(first, text.trim_end_matches('\0').len());
        }
        if !std::ptr::eq(bytes, text.as_bytes()) {
            self.strings_in_another_encoding();
        }
    }

    fn nul(&mut self, first: usize, trailing: usize) {
        let module = self.context.module;
        let is_told = module.syntax_errors.iter().any(|error| error.span.range().contains(&first));
        if first < trailing && !is_told {
            let message =
                "ptxas takes a NUL byte for the end of the file, even in a comment or a string";
            self.report.push(Diagnostic::new(
                Code::InvalidCharacter,
                Span::new(first, first + 1),
                message,
            ));
        }
        let span = Span::new(trailing, module.source.text().len());
        if span.start < span.end {
            let error = Diagnostic::new(
                Code::InvalidCharacter,
                span,
                "ptxas refuses the NUL byte that ends this file",
            )
            .note("NVRTC counts a final NUL in the size of its PTX");
            self.report.push(error.suggest(span, "", "remove it"));
        }
    }

    /// The parser sees a `?` for each byte that is not UTF-8, so it finds no fault with them.
    fn strings_in_another_encoding(&mut self) {
        let source = &self.context.module.source;
        for token in tokens(source.text())
            .filter(|token| matches!(token.kind, TokenKind::String | TokenKind::Line))
        {
            let offset =
                source.bytes()[token.span.range()].iter().position(|byte| !byte.is_ascii());
            if let Some(offset) = offset.filter(|_| self.context.text(token.span).is_ascii()) {
                let at = token.span.start() + offset;
                let message = "ptxas refuses a non-ASCII character in a string";
                self.report.push(Diagnostic::new(
                    Code::InvalidCharacter,
                    Span::new(at, at + 1),
                    message,
                ));
            }
        }
    }
}
