//! Finds that resident blocks are back in a state that they were in, so that they will never finish.

use std::hash::{BuildHasher, Hasher};

use foldhash::quality::FixedState;

use crate::execute::Cluster;

/// A state is kept at each power of two from this many rounds on, so long blocks pay little.
const FIRST_ROUND: u64 = 8;

#[derive(Default)]
pub struct Watch {
    /// The rounds since anything outside the blocks changed.
    rounds: u64,
    changes: u64,
    /// States since the last power of two.
    seen: Vec<u64>,
}

impl Watch {
    /// To be called after each round in which every block ran.
    pub fn sees_a_repeat(&mut self, clusters: &mut [Cluster<'_>], changes: u64) -> bool {
        if std::mem::replace(&mut self.changes, changes) != changes {
            self.rounds = 0;
        }
        self.rounds += 1;
        if self.rounds < FIRST_ROUND {
            return false;
        }
        // A turn can end at any op of a loop, so the longer the wait, the more states are compared.
        let since = self.rounds - (1 << self.rounds.ilog2());
        if since == 0 {
            self.seen.clear();
            clusters.iter_mut().for_each(Cluster::forget_loops);
        } else if since > self.rounds.isqrt() {
            return false;
        }
        let mut hasher = FixedState::default().build_hasher();
        clusters.iter().for_each(|it| it.hash(&mut hasher));
        let state = hasher.finish();
        let is_repeat = self.seen.contains(&state);
        self.seen.push(state);
        is_repeat
    }
}
