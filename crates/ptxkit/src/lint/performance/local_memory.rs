//! Traffic to local memory.

use ptxkit_isa::Space;

use crate::check::prelude::*;
use crate::isa::Memory;

pub(super) const CHECKS: &[Check] = &[Check::Function(check)];

fn check(context: &FunctionContext<'_, '_>, findings: &mut Findings<'_>) {
    let Some(addresses) = context.addresses(findings) else { return };
    let accesses = context
        .function
        .instructions()
        .flat_map(|it| it.accesses().map(move |access| (it, access)));
    let local: Vec<_> = accesses
        .filter(|(it, access)| addresses.memory(*it, access) == Memory::Space(Space::Local))
        .collect();
    let Some((first, _)) = local.first() else { return };
    let stores = local.iter().filter(|(_, access)| access.writes).count();
    let message = format!(
        "{} has {} and {} in local memory",
        quote_name(context.function.name()),
        plural(local.len() - stores, "load"),
        plural(stores, "store")
    );
    findings.push(
        Diagnostic::new(Code::LocalMemory, first.span(), message)
            .note("an array stays in registers only if every index is a constant"),
    );
}
