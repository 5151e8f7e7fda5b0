//! Double precision in a function that works in single precision.

use crate::check::prelude::*;
use ptxkit_isa::{Modifier, ModifierName, Type};

pub(super) const CHECKS: &[Check] = &[Check::Function(check)];

fn check(context: &FunctionContext<'_, '_>, findings: &mut Findings<'_>) {
    let has = |instruction: &Instruction<'_>, name, ty| {
        instruction.bound().and_then(|it| it.word(name)).and_then(Type::from_word) == Some(ty)
    };
    let instructions = || context.function.instructions();
    let Some(widening) = instructions().find(|it| {
        has(it, ModifierName::Dtype, Type::F64) && has(it, ModifierName::Atype, Type::F32)
    }) else {
        return;
    };
    let doubles = instructions()
        .filter(|it| has(it, ModifierName::Type, Type::F64) && !it.does(Operation::Move));
    let (accesses, arithmetic): (Vec<_>, Vec<_>) =
        doubles.partition(|it| it.accesses().next().is_some());
    // Newer compilers move `.f64` as `.b64`, so a result that is narrowed again is the surer sign.
    let narrows = instructions().any(|it| {
        has(&it, ModifierName::Dtype, Type::F32) && has(&it, ModifierName::Atype, Type::F64)
    });
    if let Some(first) = arithmetic.first().filter(|_| accesses.is_empty() && narrows) {
        let message = format!(
            "{} in double precision, in a function that works on `.f32`",
            plural(arithmetic.len(), "instruction")
        );
        let warning = Diagnostic::new(Code::DoublePrecision, first.span(), message)
            .label(widening.span(), "a value is widened here");
        findings.push(
            warning.note("look for a literal without `f`, or a call of a function for `double`"),
        );
    }
}
