//! Labels and registers that a second copy of the statement would define again.

use ptxkit::syntax::Symbol;
use ptxkit::{Code, Diagnostic, Group, Level, Rule, Span};

use crate::kernel::Template;
use crate::template::Replacement;

pub(crate) const CODE: Code = Code::Custom(
    &Rule::lint(
        "asm-unscoped-name",
        Group::Bug,
        Level::Warn,
        "\
A template declares a label or a register outside braces.

That works once. When the function is inlined twice or its loop is unrolled, `ptxas` reports a
duplicate definition. Put `{` and `}` around the template.",
    )
    .examples(
        "cuda",
        r#"
asm(".reg .pred p; setp.lt.s32 p, %1, 0; selp.s32 %0, 1, 0, p;" : "=r"(y) : "r"(x));"#,
        r#"
asm("{ .reg .pred p; setp.lt.s32 p, %1, 0; selp.s32 %0, 1, 0, p; }" : "=r"(y) : "r"(x));"#,
    ),
);

/// For a name outside the statement's braces. Whether a neighbour has opened one is decided later.
pub(crate) fn warning(
    template: &Template<'_>,
    symbol: Symbol<'_>,
    place: Span,
) -> Option<Diagnostic> {
    let first = template.replacements.partition_point(|(span, _)| span.end() <= place.start());
    let mut parts =
        template.replacements[first..].iter().take_while(|(span, _)| span.start() < place.end());
    let differs =
        parts.any(|(_, part)| matches!(part, Replacement::Unique | Replacement::Operand(_)));
    let message = format!(
        "`{}` is declared outside braces, so a second copy of the statement will not assemble",
        symbol.name()
    );
    (!differs)
        .then(|| Diagnostic::new(CODE, place, message).note("put `{` and `}` around the template"))
}
