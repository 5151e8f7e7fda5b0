//! Inputs that the template writes.

use ptxkit::{Code, Diagnostic, Group, Level, Rule};

use super::subject::Subject;

pub(crate) const CODE: Code = Code::Custom(
    &Rule::lint(
        "asm-written-input",
        Group::Bug,
        Level::Warn,
        "\
A template writes an operand that is declared as an input.

The compiler takes it that an input keeps its value, so later code may read the changed register, or
miss the result. Make the operand an output with `+`, or copy it to a register of the template's
own.",
    )
    .examples(
        "cuda",
        r#"
asm("shl.b32 %1, %1, 1; add.s32 %0, %1, 1;" : "=r"(y) : "r"(x));"#,
        r#"
asm("shl.b32 %0, %1, 1; add.s32 %0, %0, 1;" : "=r"(y) : "r"(x));"#,
    ),
);

pub(super) fn check(subject: &Subject<'_>) -> Vec<Diagnostic> {
    let (asm, mut seen) = (subject.template.asm, foldhash::HashSet::default());
    let operands =
        subject.pasted.module.instructions().flat_map(|instruction| instruction.named_operands());
    let written =
        operands.filter(|it| it.role != ptxkit::isa::Role::Read).flat_map(|it| it.operand.names());
    let inputs = written.filter_map(|name| {
        let operand = subject
            .operand(name.register()?)
            .filter(|&it| !asm.operands[it].is_output && seen.insert(it))?;
        let message = format!("{} is an input, but this writes it", subject.name(operand));
        let warning = Diagnostic::new(CODE, subject.pasted.places.origin(name.span()), message);
        Some(
            warning
                .label(asm.constraint(operand), "the compiler takes it that this keeps its value"),
        )
    });
    // The registers of one vector share the mistake.
    let mut found: Vec<_> = inputs.collect();
    let others = found.len().saturating_sub(1);
    found.truncate(1);
    found
        .into_iter()
        .map(|it| {
            if others > 0 {
                it.note(format!("{others} more of its inputs are written"))
            } else {
                it
            }
        })
        .collect()
}
