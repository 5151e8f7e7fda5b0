//! Instructions that some GPUs of the target run slowly.

use crate::check::prelude::*;
use ptxkit_isa::table::WarningKind;

pub(super) const CHECKS: &[Check] = &[Check::Module(check)];

fn check(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    findings.extend(context.declared_warnings(WarningKind::Slow, Code::SlowOnTarget));
}
