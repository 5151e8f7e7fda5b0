//! Waits that do not tell the compiler that memory changes meanwhile.

use ptxkit::isa::Operation;
use ptxkit::{Code, Diagnostic, Group, Level, Rule};

use super::subject::Subject;
use crate::statement::Dialect;

pub(crate) const CODE: Code = Code::Custom(
    &Rule::lint(
        "asm-wait-clobber",
        Group::Suspicious,
        Level::Warn,
        "\
A statement waits on an mbarrier, but has no `\"memory\"` clobber.

Other threads or a copy write memory during the wait. Only the clobber says so to the compiler, which is
otherwise free to move a load above the wait, or to keep an older value. `volatile` promises only an order
among `volatile` statements.",
    )
    .examples(
        "cuda",
        r#"
asm volatile("{ .reg .pred p; L: mbarrier.try_wait.parity.shared.b64 p, [%0], 0; @!p bra L; }"
             :: "r"(barrier));"#,
        r#"
asm volatile("{ .reg .pred p; L: mbarrier.try_wait.parity.shared.b64 p, [%0], 0; @!p bra L; }"
             :: "r"(barrier) : "memory");"#,
    ),
);

pub(super) fn check(subject: &Subject<'_>) -> Option<Diagnostic> {
    let asm = subject.template.asm;
    let cure = match asm.dialect {
        _ if asm.has_memory_clobber || asm.has_unknown_operands => return None,
        Dialect::Gnu => "give this a `\"memory\"` clobber",
        Dialect::Rust => "drop its option `nomem` or `readonly`",
        // LLVM takes a statement with side effects to touch memory.
        Dialect::Llvm | Dialect::Nvvm if asm.is_volatile => return None,
        Dialect::Llvm | Dialect::Nvvm => asm.dialect.volatile(),
    };
    let mut instructions = subject.pasted.module.instructions();
    let wait = instructions
        .find(|it| it.does(Operation::MbarrierWait) && it.modifier("sem") != Some("relaxed"))?;
    let span = subject.pasted.places.origin(wait.mnemonic_span());
    let message = "the compiler may move loads and stores across this wait";
    Some(Diagnostic::new(CODE, span, message).label(asm.keyword(), cure))
}
