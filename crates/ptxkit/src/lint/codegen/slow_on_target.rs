//! Instructions that some GPUs of the target run slowly.

use crate::lint::prelude::*;
use ptxkit_isa::table::WarningKind;

pub(in crate::lint) const LINT: Lint = Lint {
    about: "\
Some of the GPUs that the module's target stands for run this instruction very slowly.

A bulk copy with `.multicast::cluster` is fast only on the GPUs that have the hardware for it. Name
one of those as the target, such as sm_90a.",
    bad: "
.entry k() {
    .reg .b64 %rd;
    .shared .align 16 .b8 tile[16];
    .shared .align 8 .b64 bar;
    mov.u64 %rd, 0;
    cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [tile], [%rd], 16, [bar], 3;
}",
    good: "
.version 8.0
.target sm_90a
.address_size 64
.entry k() {
    .reg .b64 %rd;
    .shared .align 16 .b8 tile[16];
    .shared .align 8 .b64 bar;
    mov.u64 %rd, 0;
    cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [tile], [%rd], 16, [bar], 3;
}",
    checks: &[Check::Module(check)],
};

fn check(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    findings.extend(context.declared_warnings(WarningKind::Slow, Code::SlowOnTarget));
}
