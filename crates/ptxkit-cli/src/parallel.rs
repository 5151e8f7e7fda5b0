//! Works on items in parallel, and hands over the results in the order of the items.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::mpsc;

/// How many items each thread may run ahead of the slowest. It bounds the results that wait in memory.
const WINDOW: usize = 32;
const MAX_JOBS: usize = 256;

/// The number of threads for a `--jobs` flag: by default, one for each core.
pub fn jobs(wanted: Option<NonZeroUsize>) -> usize {
    wanted
        .or_else(|| std::thread::available_parallelism().ok())
        .map_or(1, |jobs| jobs.get().min(MAX_JOBS))
}

/// Calls `work` on up to `jobs` threads, and `emit` on this one. With fewer items than jobs, `work`
/// is told how many threads it may use for its own item.
pub fn for_each<T: Send, R: Send>(
    jobs: usize,
    items: impl Iterator<Item = T>,
    work: impl Fn(T, usize) -> R + Sync,
    mut emit: impl FnMut(R) -> ControlFlow<()>,
) {
    let mut items = items.fuse();
    let first: Vec<T> = items.by_ref().take(jobs).collect();
    let threads = first.len().max(1);
    let (items, work) = (first.into_iter().chain(items), &|item| work(item, jobs / threads));
    let pool = (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(jobs).build());
    let Some(Ok(pool)) = pool else {
        let _ = items.map(work).try_for_each(emit);
        return;
    };
    pool.in_place_scope_fifo(|scope| {
        let mut started = items.map(|item| {
            let (sender, receiver) = mpsc::sync_channel(1);
            scope.spawn_fifo(move |_| drop(sender.send(work(item))));
            receiver
        });
        let mut waiting: VecDeque<_> = started.by_ref().take(WINDOW * threads).collect();
        while let Some(Ok(result)) = waiting.pop_front().map(|receiver| receiver.recv())
            && emit(result).is_continue()
        {
            waiting.extend(started.next());
        }
    });
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    #[test]
    fn results_keep_the_order_of_their_items() {
        let mut seen = Vec::new();
        let work =
            |item: u64, _| (0..item % 7 * 1000).fold(item, |item, _| std::hint::black_box(item));
        super::for_each(4, 0..2000, work, |result| {
            seen.push(result);
            if result == 1500 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!(seen, (0..=1500).collect::<Vec<_>>());
    }
}
