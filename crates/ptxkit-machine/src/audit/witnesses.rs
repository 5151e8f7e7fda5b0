//! Keeps values that other warps must agree with.

use std::cell::RefCell;

/// The oldest are forgotten, which costs only some comparisons.
const KEPT: usize = 1 << 16;

thread_local! {
    static WITNESSES: RefCell<Vec<(u64, u64)>> = RefCell::new(vec![(0, 0); KEPT]);
}

/// Notes the value of an occasion, and gives the one that it had before.
pub fn exchange(occasion: u64, value: u64) -> Option<u64> {
    WITNESSES.with_borrow_mut(|all| {
        let before = std::mem::replace(&mut all[occasion as usize % KEPT], (occasion, value));
        (before.0 == occasion).then_some(before.1)
    })
}
