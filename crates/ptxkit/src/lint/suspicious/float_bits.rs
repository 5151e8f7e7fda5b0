//! Float literals that `ptxas` takes as bits instead of converting them.

use ptxkit_isa::table::Kind;
use ptxkit_isa::{Expected, Type};

use crate::check::prelude::*;
use crate::syntax::{Constant, Datum, OperandKind};

pub(super) const CHECKS: &[Check] = &[
    Check::Module(expressions),
    Check::Module(initializers),
    Check::Instruction(takes_doubles, operands),
];

/// Only the parser sees the parts of an expression.
fn expressions(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let found = context.module.findings.diagnostics.iter();
    findings.extend(found.filter(|it| it.code == Code::FloatBits).cloned());
}

/// One for each variable: a table with the wrong type would have one for each value.
fn initializers(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    findings.extend(context.variables().filter_map(|variable| {
        let (ty, data) = (variable.ty, variable.initializer.as_ref()?);
        let can_be_wrong =
            (ty == Type::F64 || ty.bits() < 32) && data.integer_list_length().is_none();
        let (index, constant) =
            data.iter().take_while(|_| can_be_wrong).enumerate().find_map(|(index, datum)| {
                let Datum::Constant(constant) = datum else { return None };
                let is_unconverted = match constant {
                    Constant::Integer(_) => false,
                    Constant::F32(_) => true,
                    _ => ty != Type::F64,
                };
                (is_unconverted && constant.to_bits() != 0).then_some((index, constant))
            })?;
        let span = data.item_spans(context.module.source().text()).nth(index)?;
        context.is_valid(variable.span().to(data.span())).then(|| match constant {
            Constant::F32(value) if ty == Type::F64 => unwidened(value, span),
            _ => {
                let message = format!(
                    "ptxas does not convert this float for a `{ty}`: it keeps the low bits"
                );
                Diagnostic::new(Code::FloatBits, span, message).note("write the bits as an integer")
            }
        })
    }));
}

fn takes_doubles(bound: &Bound) -> bool {
    bound.operands.iter().any(|operand| is_double(bound, operand))
}

fn is_double(bound: &Bound, operand: &Expected) -> bool {
    operand.choices.iter().any(|choice| match choice.kind {
        Kind::Value(value)
        | Kind::Vector(value, _)
        | Kind::VectorIfFilled(value, _)
        | Kind::Fragment(value, _) => bound.spelling.ty(value.ty) == Type::F64,
        _ => false,
    })
}

fn operands(
    _: &FunctionContext<'_, '_>,
    instruction: Instruction<'_>,
    findings: &mut Findings<'_>,
) {
    let Some(bound) = instruction.bound().filter(|_| instruction.has_single_literal()) else {
        return;
    };
    let doubles =
        instruction.operands().zip(&bound.operands).filter(|(_, it)| is_double(bound, it));
    for element in doubles.flat_map(|(operand, _)| operand.elements()) {
        if let OperandKind::Constant(Constant::F32(value)) = element.kind()
            && value.to_bits() != 0
        {
            findings.push(unwidened(value, element.span()));
        }
    }
}

fn unwidened(value: f32, span: Span) -> Diagnostic {
    let message = "ptxas does not widen a `0f` literal: its bits become the low half of the double";
    Diagnostic::new(Code::FloatBits, span, message)
        .did_you_mean(Some(Constant::F64(value.into()).to_string()))
}
