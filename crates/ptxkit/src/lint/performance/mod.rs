//! Lints for code that could be faster.

mod double_precision;
mod generic_access;
mod local_memory;

use crate::Code;
use crate::check::Check;

pub(super) fn checks(code: Code) -> &'static [Check] {
    match code {
        Code::LocalMemory => local_memory::CHECKS,
        Code::GenericAccess => generic_access::CHECKS,
        Code::DoublePrecision => double_precision::CHECKS,
        _ => &[],
    }
}
