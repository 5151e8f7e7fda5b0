//! Lints for what `ptxas` warns of once it generates code.

mod deprecated;
mod ignored;
mod slow_on_target;

use crate::Code;
use crate::check::Check;

pub(super) fn checks(code: Code) -> &'static [Check] {
    match code {
        Code::Ignored => ignored::CHECKS,
        Code::Deprecated => deprecated::CHECKS,
        Code::SlowOnTarget => slow_on_target::CHECKS,
        _ => &[],
    }
}
