//! Copies through a made-up tensor map, whose box has no known size.
//!
//! They bring just the bytes that their mbarrier expects. That is settled only when nothing else
//! happens, so that every copy of the phase has been issued.

use super::flight::Signal;
use crate::code::Site;
use crate::execute::{BlockState, Fault, Worker};

/// The rounds in which no mbarrier may have changed, and no operation started.
const QUIET_ROUNDS: u32 = 2;

#[derive(Default)]
pub struct UnsizedCopies {
    /// From the oldest: the place of an mbarrier, its phase, and who issued a copy for it.
    owed: Vec<(usize, bool, (Site, u64, usize))>,
    pub quiet_rounds: u32,
    pub has_any: bool,
}

impl BlockState {
    pub fn owe_bytes(&mut self, place: usize, issuer: (Site, u64, usize)) {
        let phase = self.phase_of(place);
        let copies = &mut self.unsized_copies;
        copies.quiet_rounds = 0;
        if !copies.owed.iter().any(|it| (it.0, it.1) == (place, phase)) {
            copies.owed.push((place, phase, issuer));
        }
    }

    /// To be called after each round.
    #[inline]
    pub(super) fn settle_unsized_copies(&mut self, worker: &mut Worker<'_>) -> Result<(), Fault> {
        if self.unsized_copies.owed.is_empty() {
            return Ok(());
        }
        self.unsized_copies.quiet_rounds += 1;
        if self.unsized_copies.quiet_rounds <= QUIET_ROUNDS {
            return Ok(());
        }
        let mut owed = std::mem::take(&mut self.unsized_copies.owed);
        owed.retain(|&(place, phase, _)| self.phase_of(place) == phase);
        let due = owed.iter().position(|it| self.lacking_bytes(it.0).is_some());
        let due = due.map(|index| owed.remove(index));
        self.unsized_copies.owed = owed;
        let Some((place, _, issuer)) = due else { return Ok(()) };
        self.complete(worker, |it| it.signals.iter().any(|it| it.place == place))?;
        let Some(bytes) = self.lacking_bytes(place) else { return Ok(()) };
        self.signal(worker, Signal::bytes(place, bytes), issuer)
    }
}
