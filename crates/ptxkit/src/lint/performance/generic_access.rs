//! Generic accesses whose state space is known.

use ptxkit_isa::Space;

use crate::isa::Memory;
use crate::lint::prelude::*;

pub(in crate::lint) const LINT: Lint = Lint {
    about: "\
A load or store takes a generic address that always points into shared, local or constant memory.

The hardware has to find the space at run time, and the address takes 64 bits. Name the space in the
instruction, and give it the address from before the `cvta`.",
    bad: "
.entry k() {
    .shared .align 4 .b8 flag[4];
    .reg .b64 %rd;
    cvta.shared.u64 %rd, flag;
    st.u32 [%rd], 1;
}",
    good: "
.entry k() {
    .shared .align 4 .b8 flag[4];
    .reg .b64 %rd;
    mov.u64 %rd, flag;
    st.shared.u32 [%rd], 1;
}",
    checks: &[Check::Function(check)],
};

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
