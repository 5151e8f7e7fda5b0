//! Float literals that `ptxas` takes as bits instead of converting them.

use ptxkit_isa::table::{Kind, RoleClause};
use ptxkit_isa::{Literal, Type};

use crate::check::prelude::*;
use crate::resolve::{Resolved, stated_type};
use crate::syntax::{Constant, Datum, Operand};

pub(super) const CHECKS: &[Check] = &[
    Check::Module(expressions),
    Check::Module(initializers),
    Check::Instruction(may_misread_singles, |context, it, found| {
        operands(context, it, Literal::Single, found)
    }),
    Check::Instruction(may_misread_doubles, |context, it, found| {
        operands(context, it, Literal::Double, found)
    }),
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
            _ => unconverted(ty, span),
        })
    }));
}

/// In all other places, `ptxas` converts a float or refuses it.
fn may_misread_singles(bound: &Bound) -> bool {
    has_kind(bound, |kind, ty| match kind {
        Kind::VectorIfFilled(..) if ty.is_some_and(|ty| ty.bits() < 32) => is_group(bound, kind),
        _ => ty == Some(Type::F64) || matches!(kind, Kind::List),
    })
}

fn may_misread_doubles(bound: &Bound) -> bool {
    has_kind(bound, |kind, ty| is_group(bound, kind) && !matches!(ty, Some(Type::F32 | Type::F64)))
}

fn has_kind(bound: &Bound, test: impl Fn(&Kind, Option<Type>) -> bool) -> bool {
    let read = bound.operands.iter().filter(|operand| operand.role != RoleClause::Out);
    let mut kinds = read.flat_map(|operand| operand.choices).map(|choice| &choice.kind);
    kinds.any(|kind| test(kind, stated_type(&bound.spelling, kind)))
}

fn is_group(bound: &Bound, kind: &Kind) -> bool {
    match kind {
        Kind::VectorIfFilled(_, slot) => bound.spelling.word(*slot).is_some(),
        _ => matches!(kind, Kind::Vector(..) | Kind::Fragment(..) | Kind::List),
    }
}

fn operands(
    context: &FunctionContext<'_, '_>,
    instruction: Instruction<'_>,
    kind: Literal,
    findings: &mut Findings<'_>,
) {
    if !instruction.has_float_literal(kind) {
        return;
    }
    for element in instruction.operands().flat_map(Operand::elements) {
        let literal = element.constant().filter(|it| it.literal() == kind && it.to_bits() != 0);
        let Some(literal) = literal else { continue };
        let Resolved::Constant { ty, .. } = element.resolve() else { continue };
        let is_cut = match literal {
            Constant::F32(value) if ty == Type::F64 => {
                findings.push(unwidened(value, element.span()));
                continue;
            }
            Constant::F32(_) => ty.bits() < 32,
            Constant::F64(_) => ty.bits() < 64 && ty != Type::F32,
            Constant::Integer(_) => false,
        };
        if is_cut && context.module.is_valid(instruction.span()) {
            findings.push(unconverted(ty, element.span()));
        }
    }
}

fn unconverted(ty: Type, span: Span) -> Diagnostic {
    let message =
        format!("ptxas does not convert this float for a `{ty}`: it keeps at most the low bits");
    Diagnostic::new(Code::FloatBits, span, message).note("write the bits as an integer")
}

fn unwidened(value: f32, span: Span) -> Diagnostic {
    let message = "ptxas does not widen a `0f` literal: its bits become the low half of the double";
    Diagnostic::new(Code::FloatBits, span, message)
        .did_you_mean(Some(Constant::F64(value.into()).to_string()))
}
