//! Spreads independent items over threads.

use std::sync::atomic::{AtomicUsize, Ordering};

/// The indices that no thread has taken yet.
pub(crate) struct Queue {
    next: AtomicUsize,
    count: usize,
}

impl Queue {
    pub fn take(&self) -> Option<usize> {
        Some(self.next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < self.count)
    }
}

/// Runs `work` on up to `jobs` threads, each with its number and one shared queue of the indices
/// below `count`. Returns what they give, by their numbers.
pub(crate) fn run<T: Send>(
    jobs: usize,
    count: usize,
    work: impl Fn(usize, &Queue) -> T + Sync,
) -> Vec<T> {
    let (queue, threads) = (Queue { next: AtomicUsize::new(0), count }, jobs.min(count));
    // Not the global pool, whose threads a forked Python process would wait for in vain.
    match (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build()) {
        Some(Ok(pool)) => pool.broadcast(|thread| work(thread.index(), &queue)),
        _ => vec![work(0, &queue)],
    }
}
