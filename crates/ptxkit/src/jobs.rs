//! Spreads independent items over threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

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
    let queue = Queue { next: AtomicUsize::new(0), count };
    let results = Mutex::new(Vec::new());
    on_threads(jobs.min(count), &|thread| {
        let result = work(thread, &queue);
        results.lock().unwrap_or_else(PoisonError::into_inner).push((thread, result));
    });
    let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
    crate::sort::by_key(&mut results, |&(thread, _)| thread as u64);
    results.into_iter().map(|(_, result)| result).collect()
}

/// The caller is thread 0, and always runs.
fn on_threads(threads: usize, work: &(dyn Fn(usize) + Sync)) {
    std::thread::scope(|scope| {
        for thread in 1..threads {
            // If the system has no more threads to give, the others do the work.
            if std::thread::Builder::new().spawn_scoped(scope, move || work(thread)).is_err() {
                break;
            }
        }
        work(0);
    });
}
