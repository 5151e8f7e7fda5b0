//! Addresses in tensor memory.

use ptxkit_isa::Type;

use super::declared_type;
use crate::diagnostic::wording::quote;
use crate::syntax::{Instruction, OperandKind};
use crate::{Code, Diagnostic};

/// Unlike other instructions, a matrix product takes no `.u32` or `.s32` register as an address.
pub(super) fn check_addresses(product: Instruction<'_>) -> Option<Diagnostic> {
    product.operands().find_map(|operand| {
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
