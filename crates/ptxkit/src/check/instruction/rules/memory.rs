//! The sizes, coordinates and fractions of copies and cache policies.

use ptxkit_isa::{ModifierName, OperandName, Type};

use super::declared_type;
use crate::syntax::{Constant, Instruction, OperandKind};
use crate::{Code, Diagnostic};

pub(super) fn source_size(copy: Instruction<'_>) -> Option<Diagnostic> {
    let source = copy.field(OperandName::SrcSize)?;
    let (read, size) = (source.integer()?, copy.field(OperandName::Size)?.integer()?);
    (!(0..=size).contains(&read)).then(|| {
        let message = format!("a copy of {size} bytes cannot read {read} from its source");
        Diagnostic::new(Code::OperandRange, source.span(), message)
    })
}

pub(super) fn policy_range(policy: Instruction<'_>) -> Option<Diagnostic> {
    let part = policy.field(OperandName::PrimarySize)?;
    let (primary, total) =
        (part.integer()? as u32, policy.field(OperandName::TotalSize)?.integer()? as u32);
    (primary > total).then(|| {
        let message = format!("the primary size, {primary}, is above the total size, {total}");
        Diagnostic::new(Code::OperandRange, part.span(), message)
    })
}

pub(super) fn policy_fraction(policy: Instruction<'_>) -> Option<Diagnostic> {
    let operand = policy.field(OperandName::Fraction)?;
    let fraction = match operand.kind() {
        OperandKind::Constant(Constant::F32(value)) => f64::from(value),
        OperandKind::Constant(Constant::F64(value)) => value,
        _ => return None,
    };
    (fraction <= 0.0 || fraction > 1.0).then(|| {
        let message = format!("the fraction must be above 0 and at most 1, not {fraction}");
        Diagnostic::new(Code::OperandRange, operand.span(), message)
    })
}

pub(super) fn override_origin(copy: Instruction<'_>) -> Option<Diagnostic> {
    let attribute = copy.word(ModifierName::OverrideAttribute)?;
    let OperandKind::Vector(mut coords) = copy.field(OperandName::Coords)?.kind() else {
        return None;
    };
    let nonzero = coords.find(|coord| coord.integer().is_some_and(|value| value != 0))?;
    let message = format!("with `{}`, every coordinate must be 0", attribute.text());
    Some(Diagnostic::new(Code::OperandRange, nonzero.span(), message))
}

/// No type in the spec tells `.u16` from `.s16`, as `ptxas` does here.
pub(super) fn fabric_sizes(copy: Instruction<'_>) -> Option<Diagnostic> {
    let sizes = copy.field(OperandName::Sizes)?;
    let OperandKind::Vector(mut elements) = sizes.kind() else { return None };
    elements.all(|size| declared_type(size) == Some(Type::U16)).then(|| {
        Diagnostic::new(Code::OperandType, sizes.span(), "ptxas takes no `.u16` registers here")
            .note("declare them as `.b16`")
    })
}
