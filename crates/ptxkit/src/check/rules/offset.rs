//! The few places where a source cannot be a name plus a constant.

use crate::syntax::{Instruction, Name, Operand, OperandKind};
use crate::{Code, Diagnostic};

pub(super) fn check(instruction: Instruction<'_>) -> Option<Diagnostic> {
    instruction.operands().find_map(refuse)
}

pub(super) fn refuse(operand: Operand<'_>) -> Option<Diagnostic> {
    let has_offset = matches!(
        operand.kind(),
        OperandKind::Name(Name { offset: Some(_), .. }) | OperandKind::Element(_)
    );
    has_offset.then(|| {
        Diagnostic::new(Code::OperandKind, operand.span(), "this operand cannot have an offset")
    })
}
