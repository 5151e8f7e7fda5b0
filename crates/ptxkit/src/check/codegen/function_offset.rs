//! Arithmetic on the name of a function.

use crate::check::prelude::*;
use crate::syntax::{Function, Symbol};

pub(super) const CHECKS: &[Check] = &[Check::Module(check)];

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
