//! Explains operands that do not fit their instruction.

use ptxkit_isa::{Expected, Type, TypeExt};

use super::count;
use crate::bind::{Classified, Mismatch, Unfit};
use crate::diagnostic::wording::{one_of, plural, quote};
use crate::isa::describe::describe_operand;
use crate::syntax::{Constant, Instruction, Name, NameRef, Operand, OperandKind};
use crate::{Code, Diagnostic};

pub(in crate::check) fn with_declaration(error: Diagnostic, name: NameRef<'_>) -> Diagnostic {
    match name.symbol() {
        Some(symbol) => error.label(symbol.span(), "declared here"),
        None => error,
    }
}

pub(in crate::check) fn explain(
    instruction: Instruction<'_>,
    expected: &Expected,
    operand: Operand<'_>,
    Unfit { part, fault }: Unfit<'_>,
) -> Diagnostic {
    if let Some(error) = count::of_other_form(instruction, expected, operand) {
        return error;
    }
    let (span, text) = (part.span(), quote(part.written()));
    let takes = instruction
        .bound()
        .map(|bound| describe_operand(&bound.spelling, expected))
        .unwrap_or_default();
    let takes = format!("`{}` of {} takes {takes}", expected.name, quote(instruction.mnemonic()));
    let error = |code, message: String| Diagnostic::new(code, span, message);
    let declared = |error| match part.names().next() {
        Some(name) if !matches!(part.kind(), OperandKind::Vector(_)) => {
            with_declaration(error, name)
        }
        _ => error,
    };
    match fault {
        Mismatch::Kind => {
            let kind = part.classified().map_or("this", describe_class);
            let error =
                error(Code::OperandKind, format!("{text} is {kind}, which cannot stand here"))
                    .note(takes);
            let lacks_brackets = expected.slot.bracketed && is_bare_name(operand);
            if lacks_brackets {
                error.suggest(span, format!("[{}]", part.written()), "put the address in brackets")
            } else {
                error
            }
        }
        Mismatch::Register { found, needs } => {
            declared(error(Code::OperandType, register_message(&text, found, needs))).note(takes)
        }
        Mismatch::Literal { needs } => {
            literal(error(Code::OperandType, String::new()), &text, part, needs)
        }
        Mismatch::Length { found, needs } => error(
            Code::VectorLength,
            format!("this vector has {}, but needs {needs}", plural(found, "element")),
        )
        .note(takes),
        Mismatch::Range => error(Code::OperandRange, format!("{text} is out of range")).note(takes),
        Mismatch::Space { found, needs } => declared(error(
            Code::AddressSpace,
            match needs {
                Some(needs) => format!(
                    "{text} is in `{found}`, but this instruction takes an address in `{needs}`"
                ),
                None => {
                    format!("{text} is in `{found}`, but this instruction takes a generic address")
                }
            },
        )),
        Mismatch::Negation => error(
            Code::OperandKind,
            format!("`{}` of {} cannot be negated", expected.name, quote(instruction.mnemonic())),
        ),
        Mismatch::Selector | Mismatch::MissingSelector => {
            let message = match (fault, part.split_selector()) {
                (Mismatch::Selector, Some((name, selector))) => {
                    format!("{} cannot take the selector {}", quote(name), quote(selector))
                }
                _ => format!("{text} needs a selector"),
            };
            let error = declared(error(Code::OperandKind, message));
            if expected.slot.selectors.is_empty() {
                error
            } else {
                error.note(format!("`{}` takes {}", expected.name, one_of(expected.slot.selectors)))
            }
        }
        Mismatch::Other(why) => {
            declared(error(Code::OperandKind, format!("{text} cannot stand here: {why}")))
        }
    }
}

fn is_bare_name(operand: Operand<'_>) -> bool {
    matches!(operand.kind(), OperandKind::Name(it) if it == Name { name: it.name, ..Name::default() })
}

fn register_message(text: &str, found: Type, needs: Type) -> String {
    if found.bits() != needs.bits().max(8) && found != Type::Pred && needs != Type::Pred {
        format!(
            "{text} is {} bits wide, but this operand needs {}",
            found.bits(),
            needs.bits().max(8)
        )
    } else {
        format!("{text} has the type `{found}`, but this operand needs `{needs}`")
    }
}

fn literal(mut error: Diagnostic, text: &str, operand: Operand<'_>, needs: Type) -> Diagnostic {
    let constant = operand.constant();
    let is_integer = matches!(constant, Some(Constant::Integer(_)));
    let kind = if is_integer { "an integer" } else { "a float" };
    error.message = format!("{text} is {kind}, but this operand has the type `{needs}`");
    match constant {
        Some(Constant::Integer(value)) if matches!(needs, Type::F32 | Type::F64) => {
            error.did_you_mean(Some(format!("{value}.0")))
        }
        Some(Constant::F64(value)) if needs == Type::B32 => {
            error.did_you_mean(Some(Constant::F32(value as f32).to_string()))
        }
        _ if !needs.is_integer() && !matches!(needs, Type::F32 | Type::F64 | Type::Pred) => error
            .note(format!(
                "a `{needs}` operand takes no constant; `mov` its bits into a register first"
            )),
        _ => error,
    }
}

pub(in crate::check) fn describe_class(classified: Classified<'_>) -> &'static str {
    match classified {
        Classified::Register { lanes: 1, .. } => "a register",
        Classified::Register { .. } => "a vector register",
        Classified::Sum(_) => "a sum",
        Classified::Special { .. } => "a special register",
        Classified::Constant(Constant::Integer(_)) => "an integer constant",
        Classified::Constant(_) => "a floating-point constant",
        Classified::Variable(_) => "a variable",
        Classified::Displaced(_) | Classified::Element(_) | Classified::Address => "an address",
        Classified::Function => "a function",
        Classified::Label => "a label",
        Classified::Targets(_) => "a list of targets or a prototype",
        Classified::Sink => "the sink",
        Classified::Vector => "a vector",
        Classified::List => "a list",
        Classified::Undeclared => "not declared",
    }
}
