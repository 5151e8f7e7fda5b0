//! Lints for code that could be faster.

mod bank_conflict;
mod double_precision;
mod generic_access;
mod local_memory;
mod strided_access;

use super::watch::NewWatcher;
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

pub(super) fn watcher(code: Code) -> Option<NewWatcher> {
    Some(match code {
        Code::StridedAccess => strided_access::watcher,
        Code::BankConflict => bank_conflict::watcher,
        _ => return None,
    })
}
