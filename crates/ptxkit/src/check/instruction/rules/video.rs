//! How the selectors, signs and modifiers of a scalar video instruction depend on each other.

use crate::syntax::{Instruction, Name, OperandKind};
use crate::{Code, Diagnostic};

/// A selector on `d` inserts the result into `c`, which `.op` would use as well.
pub(super) fn merge(video: Instruction<'_>) -> Option<Diagnostic> {
    let has_selector = name(video, "d")?.selector.is_some();
    let (code, message) = match (video.modifier("op"), video.operand("c")) {
        (Some(op), _) if has_selector => {
            (Code::OperandKind, format!("with `.{op}`, the destination cannot have a selector"))
        }
        (_, None) if has_selector => (
            Code::OperandCount,
            "a destination with a selector needs a fourth operand, for its other bits".to_owned(),
        ),
        _ => return None,
    };
    Some(Diagnostic::new(code, video.operand("d")?.span(), message))
}

/// The product or `c` may be negated, not both; with `.po`, neither. Two negated factors cancel.
pub(super) fn negation(vmad: Instruction<'_>) -> Option<Diagnostic> {
    let is_negated = |operand| name(vmad, operand).is_some_and(|name| name.negated);
    let (product, addend) = (is_negated("a") != is_negated("b"), is_negated("c"));
    let message = if product && addend {
        "the product and the addend cannot both be negated"
    } else if (product || addend) && vmad.modifier("po").is_some() {
        "with `.po`, neither the product nor the addend can be negated"
    } else {
        return None;
    };
    let culprit = ["c", "b", "a"].into_iter().find(|&operand| is_negated(operand))?;
    Some(Diagnostic::new(Code::OperandKind, vmad.operand(culprit)?.span(), message))
}

fn name<'a>(video: Instruction<'a>, operand: &str) -> Option<Name<'a>> {
    match video.operand(operand)?.kind() {
        OperandKind::Name(name) => Some(name),
        _ => None,
    }
}
