//! Keeps values that other warps must agree with.

use std::cell::{Cell, RefCell};

use super::rounds::mix;

/// The oldest are forgotten, which costs only some comparisons.
const KEPT: usize = 1 << 16;

thread_local! {
    static LAUNCH: Cell<u64> = const { Cell::new(0) };
    static WITNESSES: RefCell<Vec<(u64, u64)>> = RefCell::new(vec![(0, 0); KEPT]);
}

/// Forgets them all. The number of a launch would not do, since made-up ones share theirs.
pub fn start_launch() {
    LAUNCH.set(LAUNCH.get() + 1);
}

/// Notes the value of an occasion, and gives the one that it had before.
pub fn exchange(occasion: u64, value: u64) -> Option<u64> {
    let occasion = mix(occasion, LAUNCH.get());
    WITNESSES.with_borrow_mut(|all| {
        let before = std::mem::replace(&mut all[occasion as usize % KEPT], (occasion, value));
        (before.0 == occasion).then_some(before.1)
    })
}
