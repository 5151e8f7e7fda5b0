//! The hook for loads, stores and atomics.

use ptxkit::{Code, Diagnostic};

use super::Sanitizer;
use crate::FailureKind;
use crate::code::Site;
use crate::execute::{Access, Address, Context, Fault, Leader, Pattern, Zone};
use crate::lanes::{LANES, Mask, Register, Shape, Slot, first_lane};
use crate::memory::{Extent, map};
use crate::race::{Accesses, Ordering, Record, Spots};

/// An instruction that reads or writes memory.
#[derive(Clone)]
pub struct Transfer {
    pub address: Address,
    pub access: Access,
    pub ordering: Ordering,
    /// The bytes of each element.
    pub bytes: usize,
    /// For each element, the register that gets what was in memory.
    pub loaded: smallvec::SmallVec<[Slot; 4]>,
    /// For each element, the register that goes into memory. With none, a write defines it.
    pub stored: smallvec::SmallVec<[Slot; 4]>,
    /// Whether what it writes depends on what was there.
    pub combines: bool,
    /// Its instruction, if that is an `st` with a guard.
    pub guarded_store: Option<Site>,
}

impl Transfer {
    /// One that moves nothing to or from registers.
    pub fn new(address: Address, access: Access, ordering: Ordering) -> Self {
        let (bytes, loaded, stored) =
            (access.size as usize, Default::default(), Default::default());
        Self {
            address,
            access,
            ordering,
            bytes,
            loaded,
            stored,
            combines: false,
            guarded_store: None,
        }
    }

    pub(super) fn register(&self, slot: Slot) -> Register {
        let bits = (self.bytes as u32 * 8).min(64);
        debug_assert_ne!(Shape::of(bits), Shape::Predicate);
        Register { slot, bits }
    }
}

/// The lanes of an access that lie in one extent.
pub struct Group<'a> {
    pub zone: Zone,
    pub extent: Extent,
    pub lanes: Mask,
    pub size: u64,
    /// What the spots count from, in the extent.
    pub first: u64,
    pub spots: Spots<'a>,
}

impl Group<'_> {
    /// Where a lane's access is in the extent.
    #[inline(always)]
    pub fn offset(&self, lane: usize) -> u64 {
        self.first + self.spots.offset(lane, self.size)
    }
}

#[cold]
pub(super) fn exhausted(lane: usize) -> Fault {
    let predicate = "is past what the check for races can keep on record";
    Fault::new(FailureKind::Unsupported, lane, predicate)
        .note("run it on less data, or without checks")
}

impl<'m> Context<'_, 'm> {
    /// To be called before the access of a leader, and of those among `rest` that follow it.
    #[inline(always)]
    pub fn check_access(
        &mut self,
        it: &Transfer,
        (leader, pattern): (Leader, Pattern),
        rest: Mask,
    ) -> Result<Mask, Fault> {
        if self.worker.has_checks() {
            self.check_group(it, leader, pattern, rest)
        } else {
            Ok(rest)
        }
    }

    /// The same for an op that goes on to make its accesses lane by lane.
    pub fn check_lanes(&mut self, it: &Transfer, mut rest: Mask) -> Result<(), Fault> {
        while rest != 0 && self.worker.has_checks() {
            let led = self.lead(&it.address, rest, it.access)?;
            rest &= !self.check_access(it, led, rest)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn check_group(
        &mut self,
        it: &Transfer,
        leader: Leader,
        pattern: Pattern,
        rest: Mask,
    ) -> Result<Mask, Fault> {
        let (Leader { zone, extent, offset }, size) = (leader, it.access.size);
        let offsets: [u64; LANES];
        let (lanes, first, spots) = match pattern {
            Pattern::Uniform => (rest, offset, Spots::Uniform),
            Pattern::Dense => (rest, offset, Spots::Dense),
            Pattern::Scattered => {
                offsets = it.address.offsets(self.registers, extent.start);
                (leader.followers(&offsets, rest, size), 0, Spots::Scattered(&offsets))
            }
        };
        let (group, mut is_exhausted) = (Group { zone, extent, lanes, size, first, spots }, false);
        self.check(|context, sanitizer| {
            context.follow_values(sanitizer, it, &group);
            if it.address.is_wide && it.address.window != 0 {
                context.check_space(sanitizer, &it.address, lanes);
            }
            if let Some(store) = it.guarded_store {
                sanitizer.discards.note_store(store, context.warp, lanes);
            }
            if sanitizer.looks_further && !context.look_further(sanitizer, it, &group) {
                return;
            }
            if zone == Zone::Shared
                || zone == Zone::Global && !context.worker.global.shadow(extent).is_constant
            {
                is_exhausted = context.find_races(sanitizer, it, &group);
            }
        });
        // A loop that waits may store the same again and again, which is no progress.
        let is_store = zone == Zone::Global && it.access.writes && !it.ordering.is_atomic;
        if is_store
            && self.polls.has_waited_long()
            && self.changing(it, &group, 0..size as usize) == 0
        {
            self.worker.idle_stores += 1;
        }
        if is_exhausted || self.block.index > u32::MAX.into() {
            return Err(exhausted(first_lane(lanes)));
        }
        Ok(lanes)
    }

    /// A GPU looks only at the low bits of an address within a state space, so a generic one works by luck.
    #[inline(always)]
    fn check_space(&self, sanitizer: &mut Sanitizer<'m>, address: &Address, lanes: Mask) {
        let (grid, lane) = (self.worker.grid, first_lane(lanes));
        if map::is_in_window(address.base.wide(self.registers)[lane], address.window) {
            std::hint::cold_path();
            sanitizer.log.report(Code::WrongSpace, [self.site; 2], lanes.count_ones(), || {
                let ((span, name), place) = (grid.program.sites.named(self.site), self.place(address.of_lane(self.registers, lane)));
                let thread = grid.thread_name(self.block.index, self.thread(lane));
                let message = format!("in {thread}, {name} is given the generic address of {place}");
                let note = "drop the state space from the instruction, or convert the address with `cvta.to`";
                (Diagnostic::new(Code::WrongSpace, span, message).note(note), place.subject)
            });
        }
    }

    /// What few launches need. It tells whether to look for races.
    #[inline(never)]
    fn look_further(
        &mut self,
        sanitizer: &mut Sanitizer<'m>,
        it: &Transfer,
        group: &Group<'_>,
    ) -> bool {
        if sanitizer.times_accesses {
            self.time_access(sanitizer, it, group);
        }
        self.follow_invented_access(it, group)
    }

    /// Tells whether the detector has run out of room.
    #[inline(always)]
    fn find_races(
        &mut self,
        sanitizer: &mut Sanitizer<'m>,
        it: &Transfer,
        group: &Group<'_>,
    ) -> bool {
        let (is_shared, seat) = (group.zone == Zone::Shared, self.block.seat);
        let start = if is_shared { group.extent.place() as u64 } else { group.extent.start };
        sanitizer.has_flags |= it.ordering.scope.is_some() && !it.loaded.is_empty();
        if is_shared && self.worker.grid.cluster_size > 1 {
            let (rank, ..) = self.worker.grid.owner(start as usize);
            if rank != self.block.rank {
                let access = sanitizer.races.order(seat).next_access(self.warp, group.lanes);
                let access = Record { site: self.site, ..access };
                sanitizer.visit_block(self.block, rank, (self.warp, group.lanes), access);
            }
        }
        sanitizer.races.access(&Accesses {
            seat,
            warp: self.warp,
            lanes: group.lanes,
            site: self.site,
            is_shared,
            start: start + group.first,
            spots: group.spots,
            size: group.size,
            writes: it.access.writes,
            ordering: it.ordering,
        });
        if !sanitizer.races.races.is_empty() {
            self.report_races(sanitizer, it, group);
        }
        sanitizer.races.is_exhausted(seat, self.warp)
    }
}
