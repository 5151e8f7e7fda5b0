//! The few instructions whose operands cannot be a name plus a constant.

use crate::syntax::{Instruction, Name, OperandKind};
use crate::{Code, Diagnostic};

pub(super) fn check(instruction: Instruction<'_>) -> Option<Diagnostic> {
    let sum = instruction.operands().find(|operand| {
        matches!(operand.kind(), OperandKind::Name(Name { offset: Some(_), .. }))
    })?;
    Some(Diagnostic::new(Code::OperandKind, sum.span(), "this operand cannot have an offset"))
}
