//! Lints for code that could be faster.

mod bank_conflict;
mod double_precision;
mod generic_access;
mod local_memory;
mod strided_access;

use super::Check;
use crate::Code;

pub(super) fn checks(code: Code) -> &'static [Check] {
    match code {
        Code::LocalMemory => local_memory::CHECKS,
        Code::StridedAccess => strided_access::CHECKS,
        Code::BankConflict => bank_conflict::CHECKS,
        Code::GenericAccess => generic_access::CHECKS,
        Code::DoublePrecision => double_precision::CHECKS,
        _ => &[],
    }
}
