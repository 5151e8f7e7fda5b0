//! GPUs that the module cannot be compiled for.

use crate::check::prelude::*;
use ptxkit_isa::gate;

pub(super) const CHECKS: &[Check] = &[Check::Module(check)];

fn check(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let Some(target) = context.target else { return };
    let span = context.module.header.target.map_or_else(Span::default, |(_, span)| span);
    let unfit = context.options.architectures.iter().filter(|&&arch| !target.compiles_for(arch));
    findings.extend(unfit.map(|arch| {
        let fitting = gate::describe_targets(|it| it.is_current() && target.compiles_for(it));
        let why = match target.suffix() {
            None => format!("it needs sm_{} or a later GPU", target.number()),
            Some(_) => format!("it compiles only for {fitting}"),
        };
        let message = format!("a module for {target} cannot be compiled for {arch}: {why}");
        let error = Diagnostic::new(Code::WrongTarget, span, message);
        error.note(format!("`ptxkit retarget --target {arch}` says whether it can be moved there"))
    }));
}
