//! Statements with an effect that the compiler does not know of.

use ptxkit::isa::{Effect, Uniformity};
use ptxkit::syntax::{Instruction, NameRef};
use ptxkit::{Code, Diagnostic, Group, Level, Rule};

use super::subject::Subject;

pub(crate) const CODE: Code = Code::Custom(
    &Rule::lint(
        "asm-removable",
        Group::Suspicious,
        Level::Warn,
        "\
The compiler may delete or merge a statement that writes memory or reads a clock.

A statement that has outputs, but neither `volatile` nor a `\"memory\"` clobber, counts as a pure
function of its inputs. It is deleted if its results are unused, even if it is an atomic, and two
reads of a clock can become one.",
    )
    .examples(
        "cuda",
        r#"
asm("atom.global.add.s32 %0, [%1], 1;" : "=r"(old) : "l"(counter));"#,
        r#"
asm volatile("atom.global.add.s32 %0, [%1], 1;" : "=r"(old) : "l"(counter));"#,
    ),
);

pub(super) fn check(subject: &Subject<'_>) -> Option<Diagnostic> {
    let asm = subject.template.asm;
    if !asm.is_pure() {
        return None;
    }
    let (instruction, harm) =
        subject.pasted.module.instructions().find_map(|it| Some((it, harm(it)?)))?;
    let cure = asm.dialect.volatile();
    let span = subject.pasted.places.origin(instruction.mnemonic_span());
    Some(Diagnostic::new(CODE, span, format!("the compiler may {harm}")).label(asm.keyword(), cure))
}

fn harm(instruction: Instruction<'_>) -> Option<&'static str> {
    // A call is often to a pure function, and a variable of the template's own is seen by no one else.
    let is_private = instruction
        .statement()
        .names()
        .filter_map(NameRef::symbol)
        .any(|it| it.variable().is_some_and(|it| it.space != ptxkit::modifier::Space::Reg));
    let effects = instruction.effects();
    if effects.iter().any(|it| matches!(it, Effect::Writes(_)))
        && !effects.contains(&Effect::Call)
        && !is_private
    {
        return Some(
            "delete this write to memory when the results are unused, or merge two that are alike",
        );
    }
    let mut registers = instruction.statement().names().filter_map(NameRef::special_register);
    registers
        .any(|it| it.is_volatile() && it.uniformity() == Uniformity::Unknown)
        .then_some("merge two reads of this counter into one")
}
