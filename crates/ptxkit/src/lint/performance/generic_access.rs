//! Generic accesses whose state space is known.

use ptxkit_isa::Space;

use crate::check::prelude::*;
use crate::isa::Memory;

pub(super) const CHECKS: &[Check] = &[Check::Function(check)];

fn check(context: &FunctionContext<'_, '_>, findings: &mut Findings<'_>) {
    let Some(addresses) = context.addresses(findings) else { return };
    let plain = context
        .function
        .instructions()
        .filter(|it| it.does(Operation::Load) || it.does(Operation::Store));
    findings.extend(plain.filter_map(|instruction| {
        let access = instruction.accesses().find(|it| it.memory == Memory::Generic)?;
        let Memory::Space(space @ (Space::Shared | Space::Local | Space::Const)) =
            addresses.memory(instruction, &access)
        else {
            return None;
        };
        let message = format!("this generic address always points into `{space}`");
        Some(
            Diagnostic::new(Code::GenericAccess, access.address?.span(), message)
                .note(format!("add `{space}`, and use the address from before the `cvta`")),
        )
    }));
}
