//! Asynchronous work as agents in happens-before.
//!
//! An agent makes all its accesses when it is issued, knowing what its issuer knows. Others come
//! to know of them only through its completion.

use std::ops::Range;

use super::clock::{Clock, Time};
use super::history::{Cell, Record};
use super::order::BlockOrder;
use super::planes::Plane;
use super::shadow::{PAGE, WIDEST};
use super::visit::Standpoint;
use super::{Detector, Kind};
use crate::code::Site;
use crate::lanes::{LANES, Mask, first_lane, lanes};

/// The lanes of the plane of operations. After so many, one that is known stands for the one before it.
const SLOTS: u32 = (LANES * LANES) as u32;

/// What a thread knows once it has waited for some operations.
#[derive(Clone, Default)]
pub struct Done(pub(super) Clock);

impl Done {
    pub fn join(&mut self, other: &Self) {
        self.0.join(&other.0);
    }
}

/// An operation that is being issued.
pub struct Agent {
    record: Record,
    seen: Clock,
    /// Its reads alone, and all its accesses.
    pub read: Done,
    pub done: Done,
}

impl Agent {
    pub fn record(&self) -> Record {
        self.record
    }
}

/// Bytes that an agent accesses.
pub struct Stretch {
    pub is_shared: bool,
    pub bytes: Range<u64>,
    pub kind: Kind,
    /// The plane in which threads' earlier writes must be known too.
    pub needs: Option<Plane>,
    pub is_mbarrier: bool,
}

impl Record {
    /// The thread that made it, or issued it.
    pub fn thread(&self) -> usize {
        match self.plane() {
            Plane::Operations => (self.time % SLOTS) as usize,
            _ => self.warp_in_plane() * LANES + first_lane(self.lanes),
        }
    }

    /// The same operation, as far as it has read.
    pub fn of_reads(&self) -> Self {
        Self { time: self.time & !SLOTS, ..*self }
    }

    /// Whether both are of one asynchronous operation.
    pub fn is_of_one_agent(&self, other: &Self) -> bool {
        let name = |it: &Self| match it.plane() {
            Plane::Operations => (it.block, it.warp, it.lanes, it.of_reads().time),
            _ => (it.block, it.warp, 0, it.time),
        };
        name(self) == name(other)
    }
}

impl BlockOrder {
    /// `fence.proxy`.
    pub fn fence_proxy(&mut self, warp: usize, lanes: Mask, planes: &[Plane]) {
        if self.shape.has_planes {
            let seen = self.offer(warp, lanes).seen;
            self.learn(warp, lanes, &Done(self.shape.moved(&seen, planes)));
        }
    }

    pub fn learn(&mut self, warp: usize, lanes: Mask, done: &Done) {
        if !done.0.is_empty() {
            self.warps[warp].update(lanes, |knowledge| knowledge.seen.join(&done.0));
        }
    }

    /// All that some lanes know, for another warp to [learn](Self::learn).
    pub fn known(&mut self, warp: usize, lanes: Mask) -> Done {
        Done(self.offer(warp, lanes).seen)
    }

    /// Whether some threads' access is among what is [known](Self::known), if only by a relaxed arrival.
    pub fn is_executed_in(&self, known: &Done, access: &Record) -> bool {
        self.unknown(&known.0, access, true) == 0
    }

    /// Gives the next `cp.async` of a warp its number.
    pub fn start_copy(&mut self, warp: usize, site: Site) -> Record {
        self.warps[warp].copies = self.warps[warp].copies.saturating_add(1);
        let (block, time) = (self.block, self.warps[warp].copies);
        Record {
            block,
            time,
            site,
            warp: Record::warp_of(Plane::Copies, warp),
            ..Record::default()
        }
    }

    /// Some lanes have waited for their copies up to this one.
    pub fn finish_copies(&mut self, warp: usize, mask: Mask, last: Time) {
        let warp = &mut self.warps[warp];
        lanes(mask)
            .for_each(|lane| warp.copied[lane] = warp.copied[lane].max(last.saturating_add(1)));
        warp.has_copied |= mask;
    }

    /// The completion of all the copies that some lanes have started.
    pub fn copies_done(&mut self, warp: usize, mask: Mask) -> Done {
        let mut done = self.shape.relaxed(&self.offer(warp, mask).seen);
        done.join(&self.copy_clock(warp, mask, |_| self.warps[warp].copies.saturating_add(1)));
        Done(done)
    }

    /// The time holds the round of the lanes, whether it writes, and the thread.
    pub fn start_operation(&mut self, warp: usize, lanes: Mask, site: Site, after: &Done) -> Agent {
        let (slot, round) = (self.operations % SLOTS, self.operations / SLOTS);
        self.operations += 1;
        let (own_warp, own_lane) = (slot as usize / LANES, slot as usize % LANES);
        let [read, done] = [1, 2].map(|stage| {
            let of_warp = Clock::Flat((2 * round + stage) * SLOTS).only_at(own_lane);
            Done(self.shape.whole(of_warp.only_at(own_warp), Plane::Operations, self.block))
        });
        let mut seen = self.offer(warp, lanes).seen;
        seen.join(&after.0);
        let record = Record {
            block: self.block,
            time: 2 * round * SLOTS + (warp * LANES + first_lane(lanes)) as Time,
            site,
            lanes: 1 << own_lane,
            warp: Record::warp_of(Plane::Operations, own_warp),
            kind: Kind::default(),
        };
        Agent { record, seen, read, done }
    }

    /// What a lane does itself, with more bytes than a load has.
    pub fn as_agent(&mut self, warp: usize, lane: usize, site: Site) -> Agent {
        let (seen, own) = (self.offer(warp, 1 << lane).seen, &mut self.warps[warp]);
        own.has_accessed = true;
        let (block, time, lanes) = (self.block, own.now, 1 << lane);
        let record = Record { block, time, site, lanes, warp: warp as u8, kind: Kind::default() };
        Agent { record, seen, read: Done::default(), done: Done::default() }
    }
}

impl Detector {
    /// What the mbarriers of an operation learn when it is complete.
    pub fn told_by(&self, agent: &Agent, releases: bool) -> Done {
        let mut told = if releases { agent.seen.clone() } else { self.shape.relaxed(&agent.seen) };
        told.join(&agent.done.0);
        Done(told)
    }

    /// Holds an agent's accesses against the histories of their cells, and adds them.
    pub fn access_all(&mut self, seat: usize, agent: &Agent, stretches: &[Stretch]) {
        if self.histories.wants_collection(&self.shadow) {
            self.collect();
        }
        for alike in stretches.chunk_by(|a, b| {
            (a.is_shared, a.kind, a.needs, a.is_mbarrier)
                == (b.is_shared, b.kind, b.needs, b.is_mbarrier)
        }) {
            let Stretch { is_shared, kind, needs, is_mbarrier, .. } = alike[0];
            let is_late = kind.writes && agent.record.plane() == Plane::Operations;
            let time = agent.record.time + if is_late { SLOTS } else { 0 };
            let me = Record { kind, time, ..agent.record };
            let (base, first) = self.base(seat, is_shared);
            let standpoint = Standpoint { seen: Some(&agent.seen), needs, is_mbarrier };
            let (shadow, mut visit) = self.visit(seat, me, standpoint);
            // All cells meet the same lane, so those with one history get one new history.
            let mut steps = [None::<(Cell, Cell)>; 64];
            // Those of an operation that hold for the same history from any lane.
            let mut general = [None::<(Cell, Cell)>; 16];
            for Range { mut start, end } in alike.iter().map(|it| it.bytes.clone()) {
                let size = 1 << (start | end | WIDEST).trailing_zeros();
                while start < end {
                    let len = (end - start).min(PAGE - start % PAGE);
                    let cells = shadow.page(base + start, size).cells(base + start, len);
                    let width = len / cells.len() as u64;
                    for (index, cell) in cells.iter_mut().enumerate() {
                        let from_lane = cell.turned(cell.lane().wrapping_neg());
                        if let Some((_, new)) =
                            general[from_lane.key() % 16].filter(|it| it.0 == from_lane)
                        {
                            *cell = new.turned(cell.lane());
                            continue;
                        }
                        let step = &mut steps[cell.key() % 64];
                        if step.is_none_or(|it| it.0 != *cell) {
                            let known = visit.races.len();
                            let new = visit.step(cell.since(first), me.lanes);
                            *step = Some((*cell, new));
                            if visit.is_general && !me.turns() {
                                let new = new.turned(cell.lane().wrapping_neg());
                                general[from_lane.key() % 16] = Some((from_lane, new));
                            }
                            let at = Some((is_shared, start + index as u64 * width));
                            visit.races[known..].iter_mut().for_each(|race| race.at = at);
                        }
                        *cell = step.map_or(*cell, |it| it.1);
                    }
                    start += len;
                }
            }
        }
    }
}
