//! Traffic to local memory.

use ptxkit_isa::Space;

use crate::isa::Memory;
use crate::lint::prelude::*;

pub(in crate::lint) const LINT: Lint = Lint {
    about: "\
A function reads or writes local memory, which is as slow as global memory when it misses the cache.

An array stays there if it is indexed with a value that is not a constant, or if its address is
passed on. Unroll the loop that indexes it, or move it to shared memory. Registers that `ptxas`
spills are not in the PTX, and are not counted.",
    bad: "
.entry k(.param .u64 index) {
    .local .align 4 .b8 table[64];
    .reg .b64 %rd<2>;
    ld.param.u64 %rd0, [index];
    mov.u64 %rd1, table;
    mad.lo.u64 %rd1, %rd0, 4, %rd1;
    st.local.u32 [%rd1], 1;
}",
    good: "
.entry k(.param .u64 index) {
    .shared .align 4 .b8 table[64];
    .reg .b64 %rd<2>;
    ld.param.u64 %rd0, [index];
    mov.u64 %rd1, table;
    mad.lo.u64 %rd1, %rd0, 4, %rd1;
    st.shared.u32 [%rd1], 1;
}",
    checks: &[Check::Function(check)],
};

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
        quote(context.function.name()),
        plural(local.len() - stores, "load"),
        plural(stores, "store")
    );
    findings.push(
        Diagnostic::new(Code::LocalMemory, first.span(), message)
            .note("an array stays in registers only if every index is a constant"),
    );
}
