//! What only a module that is linked later can have.

use crate::check::prelude::*;
use crate::syntax::Attribute;

pub(super) const CHECKS: &[Check] = &[Check::Module(check)];

fn check(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let variables = context.module.variables().map(|it| (&it.name, &it.attributes));
    let functions =
        context.module.definitions().map(Function::signature).map(|it| (&it.name, &it.attributes));
    let declared = variables.chain(functions).take_while(|_| context.options.standalone);
    let unified =
        declared.filter(|(_, all)| all.iter().any(|it| matches!(it, Attribute::Unified(..))));
    findings.extend(unified.map(|(name, _)| {
        let message = format!(
            "{} is `.unified`, which needs separate compilation (`-c`)",
            quote(name.as_str())
        );
        Diagnostic::new(Code::NeedsLinking, name.span(), message)
    }));
}
