//! Arithmetic on the name of a function.

use ptxkit_isa::table::Kind;

use crate::lint::prelude::*;
use crate::syntax::SymbolKind;

pub(in crate::lint) const LINT: Lint = Lint {
    about: "\
A constant is added to the address of a function.

The code generator refuses even `+0`. Move the address into a register first.",
    bad: "
.func f() {}
.entry k() {
    .reg .b64 %rd;
    mov.u64 %rd, f+4;
}",
    good: "
.func f() {}
.entry k() {
    .reg .b64 %rd;
    mov.u64 %rd, f;
}",
    checks: &[Check::Instruction(moves_address, check)],
};

fn moves_address(bound: &Bound) -> bool {
    bound
        .operands
        .iter()
        .flat_map(|operand| operand.choices)
        .any(|it| matches!(it.kind, Kind::Function))
}

fn check(
    context: &FunctionContext<'_, '_>,
    instruction: Instruction<'_>,
    findings: &mut Findings<'_>,
) {
    for name in
        instruction.statement().names().filter(|it| !it.is_scalar_register() && it.has_offset())
    {
        if name.symbol().is_some_and(|symbol| matches!(symbol.kind(), SymbolKind::Function(_)))
            && context.module.is_valid(instruction.span())
        {
            let message =
                format!("{} is a function, so its address takes no offset", quote(name.as_str()));
            let error = Diagnostic::new(Code::FunctionOffset, name.span(), message);
            findings.push(context.module.in_function(context.function, error));
        }
    }
}
