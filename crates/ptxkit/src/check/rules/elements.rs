//! Neighbours in a vector of `mov` must be numbers of one kind, unless one of them is untyped.

use ptxkit_isa::table::TypeKind;
use ptxkit_isa::{Type, TypeExt};

use crate::diagnostic::wording::quote;
use crate::syntax::{Constant, Instruction, Operand, OperandKind};
use crate::{Code, Diagnostic};

#[derive(PartialEq)]
enum Number {
    Integer,
    Float,
    FloatPair,
}

pub(super) fn check(mov: Instruction<'_>) -> Option<Diagnostic> {
    mov.operands().find_map(|operand| {
        let OperandKind::Vector(elements) = operand.kind() else { return None };
        let (first, second) = elements.clone().zip(elements.skip(1)).find(|&(first, second)| {
            number(first).is_some_and(|first| number(second).is_some_and(|second| first != second))
        })?;
        let message = format!(
            "{} and {} are different kinds of number, which this vector cannot mix",
            quote(&first.to_string()),
            quote(&second.to_string())
        );
        let error = Diagnostic::new(Code::OperandType, second.span(), message);
        Some(error.note("a register of a bit type, such as `.b32`, can stand beside any other"))
    })
}

fn number(element: Operand<'_>) -> Option<Number> {
    let Some(register) = element.register() else {
        return match element.kind() {
            OperandKind::Constant(Constant::Integer(_)) => Some(Number::Integer),
            OperandKind::Constant(_) => Some(Number::Float),
            _ => None,
        };
    };
    match register.ty().kind() {
        TypeKind::Unsigned | TypeKind::Signed => Some(Number::Integer),
        TypeKind::Float if register.ty() == Type::F16x2 => Some(Number::FloatPair),
        TypeKind::Float => Some(Number::Float),
        _ => None,
    }
}
