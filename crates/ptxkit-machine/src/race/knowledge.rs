//! What the lanes of a warp know of other threads' accesses.

use super::Scope;
use super::clock::{Clock, Time};
use crate::lanes::{ALL_LANES, LANES, Mask};

/// One clock for each [`Scope`].
#[derive(Clone, Default)]
pub struct Scoped([Clock; 3]);

impl Scoped {
    pub fn at(&self, scope: Scope) -> &Clock {
        &self.0[scope as usize]
    }

    pub fn at_mut(&mut self, scope: Scope) -> &mut Clock {
        &mut self.0[scope as usize]
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Clock::is_empty)
    }

    pub fn join(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| own.join(other));
    }
}

/// A barrier passes on all of it, so one thread can fence and another raise or watch the flag.
#[derive(Clone, Default)]
pub struct Knowledge {
    /// What happens before the thread's next access, beyond the floors of its warp and its block.
    pub seen: Clock,
    /// What its fences have released. Its strong writes carry this.
    pub fenced: Scoped,
    /// What its strong reads have found. Its next fence acquires this.
    pub pending: Scoped,
}

impl Knowledge {
    pub fn join(&mut self, other: &Self) {
        self.seen.join(&other.seen);
        self.fenced.join(&other.fenced);
        self.pending.join(&other.pending);
    }
}

#[derive(Clone, Default)]
pub struct WarpOrder {
    /// The time of its next access.
    pub now: Time,
    /// Whether it has made an access at `now`.
    pub has_accessed: bool,
    /// All its lanes know all its accesses before this.
    pub floor: Time,
    /// When each lane last took part in a shuffle, a vote or the like.
    pub exchanged: [Time; LANES],
    /// When each lane last fenced with each [`Scope`]. Lanes that fence together stay one group,
    /// though each releases only its own accesses.
    pub fenced_at: [[Time; LANES]; 3],
    /// The lanes whose own fenced accesses are only there, and not yet in their knowledge.
    pub fenced: Mask,
    /// How many `cp.async` it has started, and for each lane the first that it has not waited for.
    pub copies: Time,
    pub copied: [Time; LANES],
    /// The lanes for which that is not yet in their knowledge.
    pub has_copied: Mask,
    /// All the threads of its block know its copies before this.
    pub copy_floor: Time,
    /// The lanes that know the same. It is empty until some lane knows anything.
    pub groups: Vec<(Mask, Knowledge)>,
}

impl WarpOrder {
    /// A time that is later than all its accesses so far.
    pub fn tick(&mut self) -> Time {
        self.now = self.now.saturating_add(std::mem::take(&mut self.has_accessed).into());
        self.now
    }

    /// The groups that some lanes are in, cut down to those lanes.
    pub fn of(&self, lanes: Mask) -> impl Iterator<Item = (Mask, &Knowledge)> {
        self.groups.iter().map(move |(mask, it)| (mask & lanes, it)).filter(|(mask, _)| *mask != 0)
    }

    pub fn update(&mut self, lanes: Mask, mut change: impl FnMut(&mut Knowledge)) {
        if self.groups.is_empty() {
            self.groups.push((ALL_LANES, Knowledge::default()));
        }
        for index in 0..self.groups.len() {
            let (mask, knowledge) = &mut self.groups[index];
            if *mask & !lanes == 0 {
                change(knowledge);
            } else if *mask & lanes != 0 {
                let mut part = (*mask & lanes, knowledge.clone());
                *mask &= !lanes;
                change(&mut part.1);
                self.groups.push(part);
            }
        }
    }

    /// `knowledge` holds all that these lanes knew.
    pub fn replace(&mut self, lanes: Mask, knowledge: Knowledge) {
        self.fenced &= !lanes;
        self.has_copied &= !lanes;
        if self.groups.is_empty() {
            self.groups.push((ALL_LANES, Knowledge::default()));
        }
        self.groups.retain_mut(|(mask, _)| {
            *mask &= !lanes;
            *mask != 0
        });
        self.groups.push((lanes, knowledge));
    }
}
