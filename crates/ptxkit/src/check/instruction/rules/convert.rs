//! The one operand of `cvt` that takes no typed register.

use ptxkit_isa::{OperandName, Type};

use crate::diagnostic::wording::quote;
use crate::syntax::Instruction;
use crate::{Code, Diagnostic};

pub(super) fn random_bits(cvt: Instruction<'_>) -> Option<Diagnostic> {
    let rbits = cvt.field(OperandName::Rbits)?;
    rbits.register().is_none_or(|register| register.ty() != Type::B32).then(|| {
        let message = format!(
            "the random bits must be in a `.b32` register, not {}",
            quote(&rbits.to_string())
        );
        Diagnostic::new(Code::OperandType, rbits.span(), message)
    })
}
