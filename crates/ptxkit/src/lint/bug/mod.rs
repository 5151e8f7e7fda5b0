//! Lints for code that assembles, and goes wrong when it runs.

mod async_copy_wait;
mod divergent_barrier;
mod misaligned;
mod missing_return;
mod out_of_bounds;
mod proxy_fence;
mod register_budget;
mod shared_race;
mod uninitialized_register;
mod warp_mask;
mod wgmma_order;
mod wrong_space;

use super::watch::NewWatcher;
use crate::Code;
use crate::check::Check;

pub(super) fn checks(code: Code) -> &'static [Check] {
    match code {
        Code::OutOfBounds => out_of_bounds::CHECKS,
        Code::Misaligned => misaligned::CHECKS,
        _ => &[],
    }
}

pub(super) fn watcher(code: Code) -> Option<NewWatcher> {
    Some(match code {
        Code::UnsetRegister => uninitialized_register::watcher,
        Code::DivergentBarrier => divergent_barrier::watcher,
        Code::WarpMask => warp_mask::watcher,
        Code::OutOfBounds => out_of_bounds::watcher,
        Code::Misaligned => misaligned::watcher,
        Code::WrongSpace => wrong_space::watcher,
        Code::AsyncCopyWait => async_copy_wait::watcher,
        Code::WgmmaOrder => wgmma_order::watcher,
        Code::ProxyFence => proxy_fence::watcher,
        Code::RegisterBudget => register_budget::watcher,
        Code::MissingReturn => missing_return::watcher,
        Code::SharedRace => shared_race::watcher,
        _ => return None,
    })
}
