//! Lints for code that assembles, and goes wrong when it runs.

mod async_copy_wait;
mod divergent_barrier;
mod misaligned;
mod missing_return;
mod out_of_bounds;
mod proxy_fence;
mod register_budget;
mod shared_race;
mod unset_register;
mod warp_mask;
mod wgmma_order;
mod wrong_space;

use super::Check;
use crate::Code;

pub(super) fn checks(code: Code) -> &'static [Check] {
    match code {
        Code::UnsetRegister => unset_register::CHECKS,
        Code::DivergentBarrier => divergent_barrier::CHECKS,
        Code::WarpMask => warp_mask::CHECKS,
        Code::OutOfBounds => out_of_bounds::CHECKS,
        Code::Misaligned => misaligned::CHECKS,
        Code::WrongSpace => wrong_space::CHECKS,
        Code::AsyncCopyWait => async_copy_wait::CHECKS,
        Code::WgmmaOrder => wgmma_order::CHECKS,
        Code::ProxyFence => proxy_fence::CHECKS,
        Code::RegisterBudget => register_budget::CHECKS,
        Code::MissingReturn => missing_return::CHECKS,
        Code::SharedRace => shared_race::CHECKS,
        _ => &[],
    }
}
