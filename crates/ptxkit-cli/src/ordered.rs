//! Works on items in parallel, and hands over the results in the order of the items.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, PoisonError};

/// How far the threads may run ahead of the slowest item. It bounds the results that wait in memory.
const WINDOW: usize = 64;
const MAX_JOBS: usize = 256;

/// The number of threads for a `--jobs` flag: by default, one for each core.
pub fn jobs(wanted: Option<NonZeroUsize>) -> usize {
    wanted
        .or_else(|| std::thread::available_parallelism().ok())
        .map_or(1, |jobs| jobs.get().min(MAX_JOBS))
}

struct Queue<I, R, E> {
    items: std::iter::Fuse<I>,
    started: usize,
    emitted: usize,
    waiting: BTreeMap<usize, R>,
    emit: E,
    is_stopped: bool,
}

pub fn for_each<I, R, E>(jobs: usize, items: I, work: impl Fn(I::Item) -> R + Sync, emit: E)
where
    I: Iterator + Send,
    R: Send,
    E: FnMut(R) -> ControlFlow<()> + Send,
{
    let queue = Queue {
        items: items.fuse(),
        started: 0,
        emitted: 0,
        waiting: BTreeMap::new(),
        emit,
        is_stopped: false,
    };
    let (queue, moved_on) = (Mutex::new(queue), Condvar::new());
    let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let next = || {
        let is_far_ahead = |queue: &mut Queue<I, R, E>| {
            !queue.is_stopped && queue.started - queue.emitted >= WINDOW * jobs
        };
        let mut queue =
            moved_on.wait_while(lock(), is_far_ahead).unwrap_or_else(PoisonError::into_inner);
        let item = if queue.is_stopped { None } else { queue.items.next() }?;
        queue.started += 1;
        Some((queue.started - 1, item))
    };
    let run = || {
        while let Some((index, item)) = next() {
            let result = work(item);
            let queue = &mut *lock();
            queue.waiting.insert(index, result);
            while let Some(result) = queue.waiting.remove(&queue.emitted) {
                queue.emitted += 1;
                queue.is_stopped = queue.is_stopped || (queue.emit)(result).is_break();
            }
            moved_on.notify_all();
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..jobs {
            scope.spawn(run);
        }
        run();
    });
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    #[test]
    fn results_keep_the_order_of_their_items() {
        let mut seen = Vec::new();
        let work =
            |item: u64| (0..item % 7 * 1000).fold(item, |item, _| std::hint::black_box(item));
        super::for_each(4, 0..2000, work, |result| {
            seen.push(result);
            if result == 1500 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!(seen, (0..=1500).collect::<Vec<_>>());
    }
}
