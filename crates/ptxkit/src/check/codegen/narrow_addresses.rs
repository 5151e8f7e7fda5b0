//! Addresses of 32 bits where the GPU needs 64.

use ptxkit_isa::table::{Kind, TypeKind};
use ptxkit_isa::{Modifier, Rule, Space, Type, TypeExt};

use crate::check::prelude::*;
use crate::syntax::Directive;

pub(super) const CHECKS: &[Check] = &[Check::Module(check)];

fn check(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let module = context.module;
    let has_globals = context.variables().any(|variable| variable.space == Space::Global);
    let uses = context.instructions(|bound| can_be_narrow(bound, has_globals)).filter(|it| {
        (matches!(it.operation(), Some(Operation::ToGeneric | Operation::FromGeneric))
            || it.may_hold_narrow_address())
            && context.is_valid(it.span())
    });
    let mut uses = uses.filter_map(|instruction| narrow_use(context, instruction));
    if module.address_size() == 64 || module.is_fragment {
        return findings.extend(uses);
    }
    let directive = context.directives().find(|(_, it)| matches!(it, Directive::AddressSize(_)));
    let found = match directive {
        Some((statement, Directive::AddressSize(32))) => {
            let message = "ptxas generates no code for a module with 32-bit addresses";
            let error = Diagnostic::new(Code::NarrowAddresses, statement.span(), message);
            Some(error.note("compile it for a 64-bit host, so that it has `.address_size 64`"))
        }
        Some(_) => None,
        None => uses.find(Diagnostic::is_error).map(|error| {
            error.note("without `.address_size 64`, all the addresses of a module have 32 bits")
        }),
    };
    let is_old = context.options.architectures.is_empty()
        && context.target.is_some_and(|target| target.default_arch().number() > target.number());
    let soften = |error: Diagnostic| {
        error.with_severity(Severity::Warning).note("older toolkits take it for this target")
    };
    findings.extend(found.map(|error| if is_old { soften(error) } else { error }));
}

fn can_be_narrow(bound: &Bound, has_globals: bool) -> bool {
    let is_narrow = bound.ty().is_some_and(|ty| ty.bits() < 64);
    match bound.operation {
        Some(Operation::ToGeneric | Operation::FromGeneric) => is_narrow,
        Some(Operation::Move) => {
            has_globals && is_narrow && bound.ty().is_some_and(Type::is_integer)
        }
        _ => bound.has_rule(Rule::WideAddress) && wide_operand(bound).is_some(),
    }
}

/// The position of the address, and whether it is generic, if it is generic or global.
fn wide_operand(bound: &Bound) -> Option<(usize, bool)> {
    bound.operands.iter().enumerate().find_map(|(position, operand)| {
        let Kind::Address(space, ..) = operand.choices.first()?.kind else { return None };
        let space = bound.spelling.space(space);
        matches!(space, None | Some(Space::Global)).then_some((position, space.is_none()))
    })
}

fn narrow_use(context: &ModuleContext<'_>, instruction: Instruction<'_>) -> Option<Diagnostic> {
    let bound = instruction.bound()?;
    let report = |span, bits, message: String| {
        let severity = if bits == 32 { Severity::Error } else { Severity::Warning };
        Diagnostic::new(Code::NarrowAddresses, span, message).with_severity(severity)
    };
    match bound.operation {
        Some(Operation::ToGeneric | Operation::FromGeneric) => {
            let message = "a generic address has 64 bits, so this conversion must be `.u64`";
            Some(report(context.token_in(instruction.span(), ".u32"), 32, message.into()))
        }
        Some(Operation::Move) => {
            let name = instruction.statement().names().find(|name| !name.is_scalar_register())?;
            let variable = name.symbol()?.variable().filter(|it| it.space == Space::Global)?;

            let (bits, quoted) = (bound.ty()?.bits(), quote(variable.name.as_str()));
            let message =
                format!("the address of {quoted} has 64 bits, and this moves only {bits}");
            (!name.has_offset() && variable.ty.kind() != TypeKind::Opaque)
                .then(|| report(instruction.span(), bits, message))
        }
        _ => {
            let (position, is_generic) = wide_operand(bound)?;
            let operand = instruction.operands().nth(position)?;
            let register = operand.register().filter(|register| register.ty().bits() < 64)?;
            let (bits, space) =
                (register.ty().bits(), if is_generic { "generic" } else { "global" });
            let message = format!("`{register}` has {bits} bits, but a {space} address needs 64");
            let error = report(operand.span(), bits, message);
            Some(if is_generic && bits == 32 { suggest_shared(error, instruction) } else { error })
        }
    }
}

fn suggest_shared(error: Diagnostic, instruction: Instruction<'_>) -> Diagnostic {
    let span = instruction.mnemonic_span();
    let Some(bound) = instruction.bound() else { return error };
    let slots = bound.spelling.form_info().slots.iter().enumerate();
    let shared = slots.filter_map(|(slot, it)| {
        Some((slot, it.words.iter().position(|&word| word == Space::Shared.word())?))
    });
    let spellings = shared.map(|(slot, word)| {
        let mut spelling = bound.spelling;
        spelling.values[slot] = word as u8 + 1;
        spelling
    });
    spellings.filter(|it| it.is_legal()).take(1).fold(error, |error, spelling| {
        error.suggest(span, spelling.text(), "if it is an offset into shared memory, add `.shared`")
    })
}
