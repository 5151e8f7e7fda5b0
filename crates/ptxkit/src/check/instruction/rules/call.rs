//! A call against the signature of what it calls.

use ptxkit_isa::table::TypeKind;
use ptxkit_isa::{OperandName, Space, Type, TypeExt};

use super::callees::TargetLists;
use crate::check::context::{Verdict, ensure};
use crate::check::explain::operand::with_declaration;
use crate::diagnostic::wording::{plural, quote};
use crate::syntax::{Constant, Instruction, Operand, OperandKind, Signature, SymbolKind, Variable};
use crate::{Code, Diagnostic};

pub(super) fn check<'a>(call: Instruction<'a>, lists: &mut TargetLists<'a>) -> Option<Diagnostic> {
    let callee = call.field(OperandName::Callee)?;
    let verdict = match (callee.symbol()?.kind(), call.field(OperandName::Prototype)) {
        (SymbolKind::Function(function), None) if function.is_kernel() => {
            let message = format!(
                "{} is a kernel, which can be launched but not called",
                quote(function.name())
            );
            Err(Diagnostic::new(Code::CallMismatch, callee.span(), message)
                .label(function.signature().name.span(), "declared here"))
        }
        (SymbolKind::Function(function), None) => against(call, callee, function.signature()),
        (SymbolKind::Function(_), Some(extra)) => Err(Diagnostic::new(
            Code::CallMismatch,
            extra.span(),
            "a call by name takes no prototype or list of targets",
        )),
        (_, None) => Err(Diagnostic::new(
            Code::CallMismatch,
            callee.span(),
            "a call through a register needs a `.callprototype` or `.calltargets` as its last operand",
        )),
        (_, Some(prototype)) => lists.signatures(prototype, prototype.symbol()?).and_then(|all| {
            all.iter().try_for_each(|signature| against(call, prototype, signature))
        }),
    };
    verdict.err()
}

/// `named` is the operand that leads to `signature`.
fn against(call: Instruction<'_>, named: Operand<'_>, signature: &Signature) -> Verdict {
    if signature.is_damaged() {
        return Ok(());
    }
    for (name, formals, is_result) in [
        (OperandName::Results, &signature.results, true),
        (OperandName::Arguments, &signature.params, false),
    ] {
        let list = call.field(name);
        let actuals = list.into_iter().flat_map(|list| match list.kind() {
            OperandKind::List(members) => Some(members),
            _ => None,
        });
        let actuals = actuals.flatten();
        let found = actuals.clone().count();
        let may_omit_last = list.is_some() && formals.last().is_some_and(Variable::is_open_array);
        ensure(found == formals.len() || (may_omit_last && found + 1 == formals.len()), || {
            let (verb, noun) = if is_result { ("returns", "value") } else { ("takes", "argument") };
            let message = format!(
                "{} {verb} {}, not {found}",
                quote(signature.name.as_str()),
                plural(formals.len(), noun)
            );
            Diagnostic::new(Code::CallMismatch, list.unwrap_or(named).span(), message)
                .label(signature.name.span(), "declared here")
        })?;
        actuals.zip(formals).try_for_each(|(actual, formal)| pass(actual, formal, is_result))?;
    }
    Ok(())
}

fn pass(actual: Operand<'_>, formal: &Variable, is_result: bool) -> Verdict {
    let refuse = |why: String| {
        let error = Diagnostic::new(
            Code::CallMismatch,
            actual.span(),
            format!("{} {why}", quote(&actual.to_string())),
        );
        let error = error.label(
            formal.span(),
            if is_result {
                "the result is declared here"
            } else {
                "the parameter is declared here"
            },
        );
        actual.names().fold(error, with_declaration)
    };
    let Some(name) = actual.names().next() else {
        return match actual.kind() {
            OperandKind::Constant(constant) => ensure(takes_constant(formal, constant), || {
                refuse(format!("does not fit a parameter of type {}", describe(formal)))
            }),
            _ => ensure(is_result, || refuse("can only stand for a result".to_owned())),
        };
    };
    let why = match name.symbol().map(|symbol| (symbol.kind(), symbol.variable())) {
        None if name.special_register().is_none() => return Ok(()),
        Some((SymbolKind::Param(own) | SymbolKind::Result(own), _)) if own.space == Space::Param => {
            "is a `.param` of this function, so it must be copied to a register or a new `.param` first".to_owned()
        }
        Some((_, Some(variable))) if matches!(variable.space, Space::Reg | Space::Param) => match misfit(variable, formal) {
            Some(why) => why,
            None => return Ok(()),
        },
        _ => "cannot be passed: only registers, `.param` variables and constants can".to_owned(),
    };
    Err(refuse(why))
}

fn takes_constant(formal: &Variable, constant: Constant) -> bool {
    let bytes = if matches!(constant, Constant::F32(_)) { 4 } else { 8 };
    formal.dimensions.is_empty()
        && match formal.ty.kind() {
            _ if is_packed(formal) => formal.size() == bytes,
            TypeKind::Bits => true,
            TypeKind::Signed | TypeKind::Unsigned => matches!(constant, Constant::Integer(_)),
            TypeKind::Float => !matches!(constant, Constant::Integer(_)),
            _ => false,
        }
}

/// A vector or an `.f16x2` passes as plain bits.
fn is_packed(variable: &Variable) -> bool {
    variable.vec.is_some() || variable.ty == Type::F16x2
}

fn misfit(actual: &Variable, formal: &Variable) -> Option<String> {
    if actual.initializer.is_some() {
        return None;
    }
    let is_array = !formal.dimensions.is_empty();
    let has_size = formal.is_open_array() || actual.size() == formal.size();
    let has_type = if is_array {
        actual.dimensions.len() == 1
            && (actual.ty == formal.ty
                || [actual, formal].iter().any(|side| side.ty.kind() == TypeKind::Bits))
    } else {
        actual.dimensions.is_empty() && scalars_agree(actual, formal)
    };
    if !(has_size && has_type) {
        return Some(format!("is {}, but the call needs {}", describe(actual), describe(formal)));
    }
    let (found, needs) = (actual.alignment(), formal.alignment());
    (found != needs)
        .then(|| format!("is aligned to {found} bytes, but the call needs exactly {needs}"))
}

fn scalars_agree(actual: &Variable, formal: &Variable) -> bool {
    let is_bits = |side: &Variable| side.ty.kind() == TypeKind::Bits || is_packed(side);
    actual.ty == formal.ty
        || (actual.ty.is_integer() && formal.ty.is_integer())
        || ((is_bits(actual) || is_bits(formal))
            && actual.ty != Type::Pred
            && formal.ty != Type::Pred)
}

/// Its type as in `.b8[16]`.
fn describe(variable: &Variable) -> String {
    let vec = variable.vec.map(|vec| format!("{vec} ")).unwrap_or_default();
    let sizes = variable
        .dimensions
        .iter()
        .map(|size| size.map_or("[]".to_owned(), |size| format!("[{size}]")));
    quote(&format!("{vec}{}{}", variable.ty, sizes.collect::<String>()))
}
