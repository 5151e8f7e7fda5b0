//! The few instructions whose operands cannot be a name plus a constant.

use ptxkit_isa::modifiers::Rounding;
use ptxkit_isa::{ModifierName, Type};

use crate::syntax::{Instruction, Name, OperandKind};
use crate::{Code, Diagnostic};

pub(super) fn check(instruction: Instruction<'_>) -> Option<Diagnostic> {
    let sum = instruction.operands().find(|operand| {
        matches!(operand.kind(), OperandKind::Name(Name { offset: Some(_), .. }))
    })?;
    Some(Diagnostic::new(Code::OperandKind, sum.span(), "this operand cannot have an offset"))
}

/// `ptxas` expands these divisions into text of its own, where a sum no longer parses.
pub(super) fn check_division(division: Instruction<'_>) -> Option<Diagnostic> {
    let is_expanded =
        matches!(division.modifier_as(ModifierName::Type), Some(Type::U64 | Type::S64))
            || matches!(
                division.modifier_as(ModifierName::Rnd),
                Some(Rounding::Rz | Rounding::Rm | Rounding::Rp)
            );
    if is_expanded { check(division) } else { None }
}
