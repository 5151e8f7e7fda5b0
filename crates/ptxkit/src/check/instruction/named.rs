//! What the declarations of an instruction's names add to its own rules.

use ptxkit_isa::Construct;

use crate::Diagnostic;
use crate::check::gate::Gates;
use crate::syntax::{Instruction, SymbolKind};

/// For an instruction whose operands fit.
pub(in crate::check) fn check(
    instruction: Instruction<'_>,
    gates: &mut Gates,
) -> Option<Diagnostic> {
    let mut names = instruction.statement().names().filter(|name| !name.is_scalar_register());
    names.find_map(|name| match name.symbol()?.kind() {
        SymbolKind::Function(function) if function.is_kernel() => {
            gates.require_keyword(Construct::KernelAddress.keyword(), name.span())
        }
        _ => None,
    })
}
