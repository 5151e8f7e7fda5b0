//! Keeps one slip from being reported as several errors.

use crate::diagnostic::wording::quote;
use crate::limits::MAX_DIAGNOSTICS;
use crate::syntax::Instruction;
use crate::{Code, Diagnostic, Module, Span};

/// A longer line holds many statements, whose errors have nothing to do with each other.
const MAX_SHORT_LINE: usize = 120;

/// Once a line cannot be read as it was meant, its other errors come from the misreading.
/// `diagnostics` are in source order.
pub(in crate::check) fn keep_first_of_misread_lines(
    module: &Module,
    diagnostics: Vec<Diagnostic>,
) -> Vec<Diagnostic> {
    if !(2..=MAX_DIAGNOSTICS).contains(&diagnostics.len()) {
        return diagnostics;
    }
    let line = |diagnostic: &Diagnostic| module.source.location(diagnostic.span.start()).line;
    let misreads = |diagnostic: &Diagnostic| {
        matches!(diagnostic.code, Code::UnexpectedToken | Code::UnknownInstruction)
    };
    let mut kept = Vec::new();
    for found in diagnostics.chunk_by(|a, b| line(a) == line(b)) {
        let is_misread = found.iter().any(misreads)
            && module.source.line(line(&found[0])).len() <= MAX_SHORT_LINE;
        // An undeclared guard comes first on its line, but causes no misreading.
        let is_cause = |found: &Diagnostic| found.is_error() && found.code != Code::UndeclaredName;
        let first_error = found.iter().position(is_cause).filter(|_| is_misread);
        kept.extend_from_slice(first_error.map_or(found, |first| &found[..=first]));
    }
    kept
}

/// A word that is alone on its line and is no opcode is most likely a label.
pub(in crate::check) fn label_without_colon(instruction: Instruction<'_>) -> Option<Diagnostic> {
    let (name, span) = (instruction.mnemonic(), instruction.mnemonic_span());
    let after = Span::new(span.end(), instruction.span().end());
    let rest = instruction
        .statement()
        .module()
        .source()
        .text()
        .get(after.range())?
        .trim_start_matches([' ', '\t', '\r']);
    (instruction.spelt().opcode.is_none() && !name.contains('.') && rest.starts_with('\n')).then(
        || {
            let end = Span::new(span.end(), span.end());
            let message = format!("no instruction is called {}", quote(name));
            Diagnostic::new(Code::UnknownInstruction, span, message).suggest(
                end,
                ":",
                "add a `:` to make it a label",
            )
        },
    )
}
