//! Spreads independent items over threads.

use crate::sort;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Calls `work` for each index below `count`, on up to `jobs` threads that each own a state made by
/// `new_state` from their number. Returns the results in order, and the states.
pub(crate) fn map<S: Send, T: Send>(
    jobs: usize,
    count: usize,
    new_state: impl Fn(usize) -> S + Sync,
    work: impl Fn(&mut S, usize) -> T + Sync,
) -> (Vec<T>, Vec<S>) {
    let next = AtomicUsize::new(0);
    let run = |thread: usize| {
        let mut state = new_state(thread);
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let done: Vec<(usize, T)> = indices
            .take_while(|&index| index < count)
            .map(|index| (index, work(&mut state, index)))
            .collect();
        (done, state)
    };
    let (done, states): (Vec<_>, Vec<_>) = std::thread::scope(|scope| {
        let others: Vec<_> =
            (1..jobs.min(count)).map(|thread| scope.spawn(move || run(thread))).collect();
        let first = run(0);
        let joined = others
            .into_iter()
            .map(|t| t.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        std::iter::once(first).chain(joined).unzip()
    });
    let mut results: Vec<(usize, T)> = done.into_iter().flatten().collect();
    sort::by_key(&mut results, |&(index, _)| index as u64);
    (results.into_iter().map(|(_, result)| result).collect(), states)
}
