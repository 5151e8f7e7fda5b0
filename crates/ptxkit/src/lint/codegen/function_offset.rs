//! Arithmetic on the name of a function.

use crate::lint::prelude::*;
use crate::syntax::{Function, Symbol};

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
    checks: &[Check::Module(check)],
};

fn check(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let names = context.module.definitions().flat_map(Function::other_names);
    for name in names.filter(|it| it.has_offset() && it.symbol().is_some_and(Symbol::is_function)) {
        if let Some(instruction) = name.statement().instruction()
            && context.is_valid(instruction.span())
        {
            let message =
                format!("{} is a function, so its address takes no offset", quote(name.as_str()));
            let error = Diagnostic::new(Code::FunctionOffset, name.span(), message);
            findings.push(context.in_function(instruction.function(), error));
        }
    }
}
