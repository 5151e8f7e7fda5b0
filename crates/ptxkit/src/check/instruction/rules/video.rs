//! How the selectors, signs and modifiers of a scalar video instruction depend on each other.

use ptxkit_isa::{ModifierName, OperandName};

use crate::syntax::{Instruction, Name, OperandKind};
use crate::{Code, Diagnostic};

/// A selector on `d` inserts the result into `c`, which `.op` would use as well.
pub(super) fn merge(video: Instruction<'_>) -> Option<Diagnostic> {
    let has_selector = name(video, OperandName::D)?.selector.is_some();
    let (code, message) = match (video.word(ModifierName::Op), video.field(OperandName::C)) {
        (Some(op), _) if has_selector => (
            Code::OperandKind,
            format!("with `{}`, the destination cannot have a selector", op.text()),
        ),
        (_, None) if has_selector => (
            Code::OperandCount,
            "a destination with a selector needs a fourth operand, for its other bits".to_owned(),
        ),
        _ => return None,
    };
    Some(Diagnostic::new(code, video.field(OperandName::D)?.span(), message))
}

/// The product or `c` may be negated, not both; with `.po`, neither. Two negated factors cancel.
pub(super) fn negation(vmad: Instruction<'_>) -> Option<Diagnostic> {
    let is_negated = |operand| name(vmad, operand).is_some_and(|name| name.negated);
    let (product, addend) =
        (is_negated(OperandName::A) != is_negated(OperandName::B), is_negated(OperandName::C));
    let message = if product && addend {
        "the product and the addend cannot both be negated"
    } else if (product || addend) && vmad.word(ModifierName::Po).is_some() {
        "with `.po`, neither the product nor the addend can be negated"
    } else {
        return None;
    };
    let culprit = [OperandName::C, OperandName::B, OperandName::A]
        .into_iter()
        .find(|&operand| is_negated(operand))?;
    Some(Diagnostic::new(Code::OperandKind, vmad.field(culprit)?.span(), message))
}

fn name<'a>(video: Instruction<'a>, operand: OperandName) -> Option<Name<'a>> {
    match video.field(operand)?.kind() {
        OperandKind::Name(name) => Some(name),
        _ => None,
    }
}
