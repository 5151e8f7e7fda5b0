//! Tells when lanes go round a loop only to wait.
//!
//! A *poll* is whatever lets a thread see another's progress, such as a volatile load or an atomic.
//! Lanes that branch back after polls that gave what they gave last time let the others run.

use crate::lanes::{LANES, Mask, per_lane, spread};
use crate::values::Value;

/// Lanes let the others run after so many rounds with polls, whatever those gave.
const PATIENCE: u32 = 256;

pub struct Polls {
    is_pending: bool,
    /// Whether another block could change what was polled.
    pub(super) is_global: bool,
    /// Where the last poll of memory was.
    pub address: u64,
    /// Whether a test of an mbarrier, or a wait for the cluster, has failed.
    pub has_missed_phase: bool,
    /// Whether lanes have just let the others run, before they end or reset an mbarrier.
    pub has_given_way: bool,
    digest: u64,
    last_digest: u64,
    rounds: u32,
}

impl Polls {
    pub(super) const NONE: Self = Self {
        is_pending: false,
        is_global: false,
        address: 0,
        has_missed_phase: false,
        has_given_way: false,
        digest: 0,
        last_digest: 1,
        rounds: 0,
    };

    /// Notes a poll that gave one value.
    #[inline]
    pub fn saw(&mut self, value: u64, is_global: bool) {
        self.is_pending = true;
        self.is_global |= is_global;
        self.digest = (self.digest ^ value).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29);
    }

    /// Notes where a poll was, so that a walk over equal values is not taken for a wait.
    #[inline]
    pub fn saw_at(&mut self, address: u64, is_global: bool) {
        self.address = address;
        self.saw(address, is_global);
    }

    /// Notes one that gave a value to each of some lanes.
    #[inline(always)]
    pub fn saw_each<W: Value>(&mut self, values: &[W; LANES], mask: Mask, is_global: bool) {
        let active = spread(mask);
        let own = per_lane(
            #[inline(always)]
            |lane| {
                let value = values[lane].to_u64();
                let folded = (value as u32 ^ (value >> 32) as u32).rotate_left(lane as u32);
                folded & active[lane]
            },
        );
        self.saw(own.into_iter().fold(mask, u32::wrapping_add).into(), is_global);
    }

    #[inline(always)]
    pub fn has_waited_long(&self) -> bool {
        self.rounds > PATIENCE
    }

    /// Whether lanes that branch back should let the others run.
    #[inline(always)]
    pub(super) fn is_waiting(&mut self) -> bool {
        if !self.is_pending {
            return false;
        }
        let is_unchanged = self.digest == self.last_digest;
        (self.last_digest, self.digest, self.is_pending) = (self.digest, 0, false);
        self.rounds = self.rounds.wrapping_add(1);
        is_unchanged || self.rounds.is_multiple_of(PATIENCE)
    }
}
