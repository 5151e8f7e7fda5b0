//! Happens-before within a block: barriers and fences.
//!
//! A barrier of the whole block, or of a whole warp, only raises a floor. Anything finer takes clocks.

use super::agents::Done;
use super::clock::{Clock, Time};
use super::history::Record;
use super::knowledge::{Knowledge, Scoped, WarpOrder};
use super::planes::{Plane, Shape};
use super::{Scope, Semantics};
use crate::instructions::BARRIERS;
use crate::lanes::{ALL_LANES, LANES, Mask, blend, has_lane, lanes};

#[derive(Default)]
pub struct BlockOrder {
    /// Its number in the grid.
    pub block: u32,
    pub shape: Shape,
    /// All its threads know all its accesses before this.
    pub floor: Time,
    /// No other block can learn of its accesses from this time on.
    pub published: Time,
    pub warps: Vec<WarpOrder>,
    /// How many asynchronous operations it has issued, but for `cp.async`.
    pub operations: u32,
    /// What the warps that arrived at a barrier, and did not wait, left there.
    arrivals: [Option<Knowledge>; BARRIERS],
}

impl BlockOrder {
    /// Takes on a new block, and keeps the memory of the last.
    pub fn restart(&mut self, block: u32, shape: Shape, warps: usize) {
        // The time before the first stands for the block's start, which its peers must know of.
        let now = Time::from(shape.cluster_size > 1);
        (self.block, self.shape, self.floor) = (block, shape, now);
        (self.published, self.operations) = (0, 0);
        self.warps.clear();
        self.warps.resize(warps, WarpOrder { now, ..WarpOrder::default() });
        self.arrivals.iter_mut().for_each(|it| *it = None);
    }

    /// The clock with a time for each lane of a warp, and one for all other warps.
    fn clock(&self, warp: usize, lane: impl Fn(usize) -> Time, others: Time) -> Clock {
        let of_warp = Clock::split(|it| Clock::Flat(lane(it)));
        let of_block =
            Clock::split(|it| if it == warp { of_warp.clone() } else { Clock::Flat(others) });
        self.shape.whole(of_block, Plane::Threads, self.block)
    }

    /// The clock with a time for the copies of some lanes.
    pub(super) fn copy_clock(
        &self,
        warp: usize,
        lanes: Mask,
        time: impl Fn(usize) -> Time,
    ) -> Clock {
        let of_warp =
            Clock::split(|it| Clock::Flat(if has_lane(lanes, it) { time(it) } else { 0 }));
        self.shape.whole(of_warp.only_at(warp), Plane::Copies, self.block)
    }

    /// The lanes of an access that a clock does not know of.
    #[inline]
    pub(super) fn unknown(&self, clock: &Clock, other: &Record, is_executed_enough: bool) -> Mask {
        let unknown = self.unknown_in(clock, other, other.plane());
        match is_executed_enough && self.shape.has_planes && other.plane() == Plane::Threads {
            true => unknown & self.unknown_in(clock, other, Plane::Executed),
            false => unknown,
        }
    }

    #[inline]
    pub(super) fn unknown_in(&self, clock: &Clock, other: &Record, plane: Plane) -> Mask {
        let part = self.shape.part(clock, plane, other.block, other.warp_in_plane());
        part.lagging(other.lanes, other.time)
    }

    /// The accesses that some lanes have made so far, with all that lie below their floors.
    fn own(&mut self, warp: usize, lanes: Mask) -> Clock {
        let (now, floor) = (self.warps[warp].tick(), self.warps[warp].floor.max(self.floor));
        self.clock(warp, |lane| if has_lane(lanes, lane) { now } else { floor }, self.floor)
    }

    /// All that any of some lanes knows.
    pub(super) fn pooled(&self, warp: usize, lanes: Mask) -> Knowledge {
        let (mut all, own) = (Knowledge::default(), &self.warps[warp]);
        own.of(lanes).for_each(|(_, knowledge)| all.join(knowledge));
        for scope in Scope::Device.and_narrower().filter(|_| own.fenced & lanes != 0) {
            let times = &own.fenced_at[scope as usize];
            let time = |lane| if has_lane(lanes, lane) { times[lane] } else { 0 };
            all.fenced.at_mut(scope).join(&self.clock(warp, time, 0));
        }
        if own.has_copied & lanes != 0 {
            all.seen.join(&self.copy_clock(warp, lanes, |lane| own.copied[lane]));
        }
        all
    }

    /// What some lanes bring to a barrier.
    pub(super) fn offer(&mut self, warp: usize, lanes: Mask) -> Knowledge {
        let mut knowledge = self.pooled(warp, lanes);
        knowledge.seen.join(&self.own(warp, lanes));
        knowledge
    }

    /// What a write of some lanes releases by itself.
    pub(super) fn released(&mut self, warp: usize, lanes: Mask, scope: Scope) -> Scoped {
        self.before_release(warp, lanes, scope);
        let (seen, mut released) = (self.offer(warp, lanes).seen, Scoped::default());
        scope.and_narrower().for_each(|scope| *released.at_mut(scope) = seen.clone());
        released
    }

    fn before_release(&mut self, warp: usize, lanes: Mask, scope: Scope) {
        if !self.shape.has_planes {
            return;
        }
        // What is released to the device is in the cache that the async proxy reads.
        if scope == Scope::Device {
            self.fence_proxy(warp, lanes, &[Plane::FencedGlobal]);
        }
        // One lane counts out those that it has met at a warp instruction, as `cuda::pipeline` ends.
        let exchanged = self.warps[warp].exchanged;
        let met =
            self.shape.moved(&self.clock(warp, |lane| exchanged[lane], 0), &[Plane::Executed]);
        self.learn(warp, lanes, &Done(met));
    }

    /// A barrier of all its threads. Those that have exited count as having arrived.
    pub(super) fn sync_block(&mut self) {
        self.floor = self.warps.iter_mut().map(WarpOrder::tick).max().unwrap_or(0);
        self.warps.iter_mut().for_each(|warp| warp.now = self.floor);
        if self.warps.iter().any(|warp| !warp.groups.is_empty() || warp.has_copied != 0) {
            for warp in &mut self.warps {
                warp.copy_floor = warp.copied.into_iter().min().unwrap_or(0);
            }
            let mut all = Knowledge::default();
            (0..self.warps.len()).for_each(|warp| all.join(&self.pooled(warp, ALL_LANES)));
            self.warps.iter_mut().for_each(|warp| warp.replace(ALL_LANES, all.clone()));
        }
    }

    /// `bar.warp.sync`.
    pub fn sync_warp(&mut self, warp: usize, members: Mask) {
        if members != ALL_LANES {
            let knowledge = self.offer(warp, members);
            return self.warps[warp].replace(members, knowledge);
        }
        self.warps[warp].floor = self.warps[warp].tick();
        let own = &self.warps[warp];
        if own.groups.len() > 1 || own.fenced | own.has_copied != 0 {
            let all = self.pooled(warp, ALL_LANES);
            self.warps[warp].replace(ALL_LANES, all);
        }
    }

    /// Any other warp instruction. It orders nothing, and only softens the grade of a race.
    pub fn exchange(&mut self, warp: usize, lanes: Mask) {
        let warp = &mut self.warps[warp];
        let now = warp.tick();
        blend(&mut warp.exchanged, lanes, &[now; LANES]);
    }

    /// A warp arrives at a barrier of some warps.
    pub fn arrive(&mut self, barrier: usize, warp: usize) {
        let offered = self.offer(warp, ALL_LANES);
        self.arrivals[barrier].get_or_insert_default().join(&offered);
    }

    /// Such a barrier opens. The warps that wait arrive only now.
    pub fn open(&mut self, barrier: usize, waiting: u32) {
        lanes(waiting).for_each(|warp| self.arrive(barrier, warp));
        let all = self.arrivals[barrier].take().unwrap_or_default();
        lanes(waiting).for_each(|warp| self.warps[warp].replace(ALL_LANES, all.clone()));
    }

    pub fn fence(&mut self, warp: usize, lanes: Mask, scope: Scope, semantics: Semantics) {
        if semantics.releases {
            self.before_release(warp, lanes, scope);
        }
        let mut floors = self.own(warp, 0);
        if self.warps[warp].has_copied & lanes != 0 {
            floors.join(&self.copy_clock(warp, lanes, |lane| self.warps[warp].copied[lane]));
        }
        let warp = &mut self.warps[warp];
        warp.update(lanes, |knowledge| {
            for scope in scope.and_narrower().filter(|_| semantics.acquires) {
                knowledge.seen.join(knowledge.pending.at(scope));
            }
            for scope in scope.and_narrower().filter(|_| semantics.releases) {
                knowledge.fenced.at_mut(scope).join(&knowledge.seen);
                knowledge.fenced.at_mut(scope).join(&floors);
            }
        });
        for scope in scope.and_narrower().filter(|_| semantics.releases) {
            blend(&mut warp.fenced_at[scope as usize], lanes, &[warp.now; LANES]);
            warp.fenced |= lanes;
        }
    }
}
