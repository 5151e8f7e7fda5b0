//! A carry that passes between statements which the compiler may delete or reorder.

use ptxkit::isa::Effect;
use ptxkit::syntax::Instruction;
use ptxkit::{Code, Diagnostic, Group, Level, Rule};

use super::subject::Subject;

pub(crate) const CODE: Code = Code::Custom(
    &Rule::lint(
        "asm-carry",
        Group::Bug,
        Level::Warn,
        "\
The carry flag passes from one statement to another, and one of them is not `volatile`.

The compiler does not know of the flag. It deletes an `add.cc` whose sum is unused, and may move or
merge the others, so `addc` gets a stale carry. Put the whole chain in one statement, or make each of
them `volatile`.",
    )
    .examples(
        "cuda",
        r#"
asm("add.cc.u32 %0, %1, %2;" : "=r"(low) : "r"(a.x), "r"(b.x));
asm("addc.u32 %0, %1, %2;" : "=r"(high) : "r"(a.y), "r"(b.y));"#,
        r#"
asm volatile("add.cc.u32 %0, %1, %2;" : "=r"(low) : "r"(a.x), "r"(b.x));
asm volatile("addc.u32 %0, %1, %2;" : "=r"(high) : "r"(a.y), "r"(b.y));"#,
    ),
);

/// What a statement does with the carry flag of its neighbours. Each side has the warning that it draws
/// if the statement is pure.
#[derive(Debug, Default, Clone)]
pub(crate) struct Carry {
    /// If it reads a carry that it has not set.
    pub takes: Option<Option<Diagnostic>>,
    /// If it sets one that it does not read.
    pub leaves: Option<Option<Diagnostic>>,
}

pub(crate) fn of(subject: &Subject<'_>) -> Carry {
    let has = |it: Instruction<'_>, effect| {
        it.effects().contains(&effect) && !it.effects().contains(&Effect::Call)
    };
    let touching = || {
        let instructions = subject.pasted.module.instructions();
        instructions.filter(|&it| has(it, Effect::ReadsCarry) || has(it, Effect::WritesCarry))
    };
    let asm = subject.template.asm;
    let warning = |instruction: Instruction<'_>, message: &str| {
        let span = subject.pasted.places.origin(instruction.mnemonic_span());
        asm.is_pure().then(|| {
            Diagnostic::new(CODE, span, message).label(asm.keyword(), asm.dialect.volatile())
        })
    };
    Carry {
        takes: touching().next().filter(|&it| has(it, Effect::ReadsCarry)).map(|it| {
            warning(it, "this reads the carry of another statement, and the compiler may move it away from that")
        }),
        leaves: touching().next_back().filter(|&it| has(it, Effect::WritesCarry)).map(|it| {
            warning(it, "another statement reads this carry, but the compiler may delete or move this one")
        }),
    }
}

/// The warnings of a file's statements, in order, each with the position of its statement. A chain draws one.
pub(crate) fn resolve<'c>(all: impl Iterator<Item = &'c Carry>) -> Vec<(usize, &'c Diagnostic)> {
    let mut touching =
        all.enumerate().filter(|(_, it)| it.takes.is_some() || it.leaves.is_some()).peekable();
    let (mut found, mut is_reported) = (Vec::new(), false);
    while let Some((index, carry)) = touching.next() {
        is_reported &= carry.takes.is_some();
        let is_read = touching.peek().is_some_and(|(_, next)| next.takes.is_some());
        let sides = carry.leaves.iter().filter(|_| is_read).chain(&carry.takes);
        if let Some(warning) = sides.flatten().next().filter(|_| !is_reported) {
            found.push((index, warning));
            is_reported = true;
        }
    }
    found
}
