//! Asynchronous work that threads have started, and the groups that they commit it to.

use super::threads::{ThreadSets, Threads};

/// The oldest is forgotten past this many, which can only hide a fault.
const MAX_PENDING: usize = 64;

pub(crate) struct Pending<T> {
    pub work: T,
    pub threads: Threads,
    /// How many commits have followed it.
    pub commits: u64,
}

pub(crate) struct Groups<T>(pub Vec<Pending<T>>);

impl<T> Default for Groups<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone> Groups<T> {
    pub fn start(&mut self, work: T, threads: Threads) {
        if self.0.len() >= MAX_PENDING {
            self.0.remove(0);
        }
        self.0.push(Pending { work, threads, commits: 0 });
    }

    /// Separates what `threads` have started from what others have, and returns the former.
    fn take(
        &mut self,
        threads: Threads,
        sets: &mut ThreadSets,
        is_wanted: impl Fn(&Pending<T>) -> bool,
    ) -> Vec<Pending<T>> {
        let mut taken = Vec::new();
        self.0.retain_mut(|pending| {
            let own = sets.and(pending.threads, threads);
            if !own.is_empty() && is_wanted(pending) {
                taken.push(Pending {
                    work: pending.work.clone(),
                    threads: own,
                    commits: pending.commits,
                });
                pending.threads = sets.without(pending.threads, own);
            }
            !pending.threads.is_empty()
        });
        taken
    }

    pub fn commit(&mut self, threads: Threads, sets: &mut ThreadSets) {
        let own = self.take(threads, sets, |_| true);
        self.0.extend(
            own.into_iter().map(|pending| Pending { commits: pending.commits + 1, ..pending }),
        );
        self.0.truncate(2 * MAX_PENDING);
    }

    /// Completes all but the newest `spared` groups, and returns their work.
    pub fn wait(
        &mut self,
        spared: u64,
        threads: Threads,
        sets: &mut ThreadSets,
    ) -> Vec<Pending<T>> {
        self.take(threads, sets, |pending| pending.commits > spared)
    }
}

impl<T> Pending<T> {
    /// Why a wait has not completed it.
    pub fn why(&self, commit: &str, wait: &str) -> String {
        match self.commits {
            0 => format!(
                "it is in no group yet, so no wait covers it: run `{commit}`, and then `{wait}`"
            ),
            commits => format!("run `{wait} {}` first", commits - 1),
        }
    }
}
