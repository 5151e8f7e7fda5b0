//! Outputs of Triton whose registers are narrower than their results.

use ptxkit::{Code, Diagnostic, Group, Level, Rule};

use super::subject::Subject;
use crate::constraint::{Binding, register_bits};

pub(crate) const CODE: Code = Code::Custom(
    &Rule::lint(
        "asm-narrow-output",
        Group::Bug,
        Level::Warn,
        "\
The register of an output has fewer bits than `dtype` and `pack` give its result.

Triton compiles that, but the template cannot set the upper bits of the result. `=h` has 16 bits, `=r`
and `=f` have 32, and `=l` and `=d` have 64.",
    )
    .examples(
        "python",
        r#"
t = tl.inline_asm_elementwise("mov.u32 $0, %clock;", "=r", [], tl.int64, False, 1)"#,
        r#"
t = tl.inline_asm_elementwise("mov.u64 $0, %clock64;", "=l", [], tl.int64, False, 1)"#,
    ),
);

pub(super) fn check(subject: &Subject<'_>) -> Option<Diagnostic> {
    let asm = subject.template.asm;
    if asm.is_result_unused {
        return None;
    }
    let pairs = subject.template.bindings.iter().zip(asm.arity.outputs.as_ref()?);
    pairs.enumerate().find_map(|(operand, (binding, &needed))| {
        let &Binding::Register(letter) = binding else { return None };
        // A predicate becomes 0 or 1 in any width.
        let bits = register_bits(letter).filter(|&bits| 1 < bits && bits < needed)?;
        let message =
            format!("{} has {bits} bits, but its result has {needed}", subject.name(operand));
        Some(Diagnostic::new(CODE, asm.constraint(operand), message))
    })
}
