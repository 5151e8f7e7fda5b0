//! MMAs in tensor memory.

use ptxkit_isa::modifiers::MmaKind;
use ptxkit_isa::{ModifierName, OperandName, Type};

use super::declared_type;
use crate::diagnostic::wording::quote;
use crate::syntax::{Instruction, OperandKind};
use crate::{Code, Diagnostic};

/// Unlike other instructions, an MMA takes no `.u32` or `.s32` register as an address.
pub(super) fn check_addresses(mma: Instruction<'_>) -> Option<Diagnostic> {
    mma.operands().find_map(|operand| {
        let OperandKind::Address(address) = operand.kind() else { return None };
        let found = declared_type(operand).filter(|&ty| ty != Type::B32)?;
        let message = format!(
            "{} has the type `.{}`, but this address needs `.b32`",
            quote(address.base?),
            found.as_str()
        );
        Some(Diagnostic::new(Code::OperandType, operand.span(), message))
    })
}

/// Only floats are scaled. `ptxas` overlooks a scale on integers, unless a sparse MMA has a lane mask too.
pub(super) fn sparse_scale(mma: Instruction<'_>) -> Option<Diagnostic> {
    let (scale, kind) =
        (mma.field(OperandName::ScaleInputD)?, mma.modifier_as(ModifierName::Kind)?);
    mma.field(OperandName::DisableOutputLane)?;
    (!matches!(kind, MmaKind::F16 | MmaKind::Tf32)).then(|| {
        let message = format!("with `{kind}`, the accumulator cannot be scaled");
        Diagnostic::new(Code::OperandCount, scale.span(), message)
    })
}
