//! A call against the signature of what it calls.

use crate::diagnostic::wording::{plural, quote};
use crate::syntax::{Instruction, OperandKind, SymbolKind};
use crate::{Code, Diagnostic};

pub(super) fn check(call: Instruction<'_>) -> Option<Diagnostic> {
    let callee = call.operand("callee")?;
    let SymbolKind::Function(function) = callee.symbol()?.kind() else { return None };
    let count = |name| match call.operand(name).map(|list| list.kind()) {
        Some(OperandKind::List(members)) => members.count(),
        _ => 0,
    };
    let (needs, found) = (function.params().len(), count("arguments"));
    (needs != found).then(|| {
        let message =
            format!("{} takes {}, not {found}", quote(function.name()), plural(needs, "argument"));
        Diagnostic::new(Code::CallMismatch, callee.span(), message)
    })
}
