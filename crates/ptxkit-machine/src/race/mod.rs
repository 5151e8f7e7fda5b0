//! Finds data races by happens-before, exactly for the schedule that ran.
//!
//! `order` and `flags` keep what each thread knows, `shadow` and `history` the accesses to each
//! cell of memory, and `visit` holds the one against the other.

mod clock;
mod flags;
mod history;
mod kind;
mod knowledge;
mod order;
mod shadow;
mod sweep;
#[cfg(test)]
mod tests;
mod visit;

use clock::Time;
use flags::{Flags, Publication};
use foldhash::HashMap;
pub use history::Record;
use history::{Cell, Histories};
pub use kind::{Distance, Kind, Ordering, Scope, Semantics};
pub use order::BlockOrder;
use shadow::Shadow;
use sweep::Sweep;
use visit::Visit;
pub use visit::{Excuse, Race, distance};

use crate::code::Site;
use crate::lanes::{LANES, Mask, first_lane, lanes};
use crate::memory::map;

/// Where the lanes of an access are.
#[derive(Clone, Copy)]
pub enum Spots<'a> {
    Uniform,
    /// All 32 lanes, side by side.
    Dense,
    Scattered(&'a [u64; LANES]),
}

impl Spots<'_> {
    #[inline(always)]
    pub fn offset(self, lane: usize, size: u64) -> u64 {
        match self {
            Self::Uniform => 0,
            Self::Dense => lane as u64 * size,
            Self::Scattered(offsets) => offsets[lane],
        }
    }
}

/// One instruction of some lanes of a warp. Each lane's access is aligned.
#[derive(Clone, Copy)]
pub struct Accesses<'a> {
    /// That of its block among the resident ones.
    pub seat: usize,
    pub warp: usize,
    pub lanes: Mask,
    pub site: Site,
    pub is_shared: bool,
    /// What the spots count from: an address in global memory, or an offset in the block's shared memory.
    pub start: u64,
    pub spots: Spots<'a>,
    pub size: u64,
    pub writes: bool,
    pub ordering: Ordering,
}

impl Accesses<'_> {
    #[inline(always)]
    pub fn address(&self, lane: usize) -> u64 {
        self.start + self.spots.offset(lane, self.size)
    }

    /// The first of some lanes, and those right after it that have its address.
    #[inline(always)]
    fn first_run(&self, rest: Mask) -> Mask {
        let address = self.address(first_lane(rest));
        match self.spots {
            Spots::Uniform => rest,
            _ => lanes(rest).take_while(|&it| self.address(it) == address).map(|it| 1 << it).sum(),
        }
    }
}

struct Seat {
    order: BlockOrder,
    /// What its shared memory holds from before this is behind a barrier, or of another block.
    first_shared: Cell,
}

pub struct Detector {
    shadow: Shadow,
    histories: Histories,
    seats: Vec<Seat>,
    free_seats: Vec<usize>,
    /// See [`Visit::horizons`].
    horizons: HashMap<u32, Time>,
    /// Those in global memory.
    flags: Flags,
    levels: u32,
    /// Those of the last accesses, for the caller to take.
    pub races: Vec<Race>,
}

impl Drop for Detector {
    fn drop(&mut self) {
        clock::forget_joins();
    }
}

impl Detector {
    pub fn new(blocks: u64) -> Self {
        Self {
            shadow: Shadow::new(),
            histories: Histories::new(),
            seats: Vec::new(),
            free_seats: Vec::new(),
            horizons: HashMap::default(),
            flags: Flags::default(),
            levels: clock::levels(blocks),
            races: Vec::new(),
        }
    }

    /// Gives the block's seat.
    pub fn start_block(&mut self, block: u32, warps: usize) -> usize {
        let seat = self.free_seats.pop().unwrap_or_else(|| {
            self.seats.push(Seat { order: BlockOrder::default(), first_shared: Cell::EMPTY });
            self.seats.len() - 1
        });
        self.seats[seat].order.restart(block, self.levels, warps);
        self.seats[seat].first_shared = self.histories.next();
        self.horizons.insert(block, Time::MAX);
        seat
    }

    pub fn finish_block(&mut self, seat: usize) {
        match self.seats[seat].order {
            BlockOrder { block, published: 0, .. } => self.horizons.remove(&block),
            BlockOrder { block, published, .. } => self.horizons.insert(block, published),
        };
        self.free_seats.push(seat);
    }

    pub fn order(&mut self, seat: usize) -> &mut BlockOrder {
        &mut self.seats[seat].order
    }

    pub fn sync_block(&mut self, seat: usize) {
        self.seats[seat].order.sync_block();
        self.seats[seat].first_shared = self.histories.next();
    }

    /// Whether it has run out of room, or of times for a warp.
    pub fn is_exhausted(&self, seat: usize, warp: usize) -> bool {
        self.histories.is_full() || self.seats[seat].order.warps[warp].now == Time::MAX
    }

    pub fn bytes(&self) -> usize {
        self.shadow.bytes() + self.histories.bytes()
    }

    /// The writes to an address that are still on record, from the newest.
    pub fn writes(
        &self,
        seat: usize,
        address: u64,
        is_shared: bool,
    ) -> impl Iterator<Item = Record> {
        let (base, first) = self.base(seat, is_shared);
        let history = self.shadow.peek(base + address).since(first);
        self.histories.records(history).filter(|record| record.kind.writes)
    }

    /// Where a state space lies in the shadow, and its first history that counts.
    fn base(&self, seat: usize, is_shared: bool) -> (u64, Cell) {
        match is_shared {
            true => (map::SHARED + seat as u64 * map::SHARED_BYTES, self.seats[seat].first_shared),
            false => (0, Cell::EMPTY),
        }
    }

    pub fn access(&mut self, it: &Accesses<'_>) {
        if self.histories.wants_collection(&self.shadow) {
            self.collect();
        }
        let Some(scope) = it.ordering.scope else { return self.record(it, it.lanes) };
        let mut rest = self.synchronising(it);
        if rest != it.lanes {
            self.record(it, it.lanes & !rest);
        }
        while rest != 0 {
            let is_store = it.writes && !it.ordering.is_atomic;
            let lanes = if is_store { 1 << first_lane(rest) } else { it.first_run(rest) };
            if it.ordering.observes {
                self.observe(it, lanes, scope);
            }
            self.record(it, lanes);
            if it.writes {
                self.publish(it, lanes, scope);
            }
            // Neighbours whose atomic is on one address could take their turns in any order.
            if it.writes && it.ordering.observes && lanes.count_ones() > 1 {
                self.observe(it, lanes, scope);
            }
            rest &= !lanes;
        }
    }

    /// The lanes of a strong access that may release or acquire anything.
    fn synchronising(&self, it: &Accesses<'_>) -> Mask {
        let order = &self.seats[it.seat].order;
        let (warp, flags) =
            (&order.warps[it.warp], if it.is_shared { &order.flags } else { &self.flags });
        let has_fenced = || warp.of(it.lanes).any(|(_, it)| !it.fenced.is_empty());
        if it.writes
            && (it.ordering.semantics.releases || warp.fenced & it.lanes != 0 || has_fenced())
        {
            return it.lanes;
        }
        let candidates = if flags.is_empty() { 0 } else { it.lanes };
        lanes(candidates).filter(|&lane| flags.has(it.address(lane))).map(|lane| 1 << lane).sum()
    }

    fn observe(&mut self, it: &Accesses<'_>, lanes: Mask, scope: Scope) {
        let order = &mut self.seats[it.seat].order;
        let flags = if it.is_shared { &order.flags } else { &self.flags };
        let Some(found) = flags.observe(it.address(first_lane(lanes)), order.block, scope) else {
            return;
        };
        order.warps[it.warp].update(lanes, |knowledge| match it.ordering.semantics.acquires {
            true => scope.and_narrower().for_each(|scope| knowledge.seen.join(found.at(scope))),
            false => knowledge.pending.join(&found),
        });
    }

    fn publish(&mut self, it: &Accesses<'_>, lanes: Mask, scope: Scope) {
        let (order, lane) = (&mut self.seats[it.seat].order, lanes.ilog2() as usize);
        let scope = if it.is_shared { Scope::Block } else { scope };
        let mut released = order.pooled(it.warp, lanes).fenced;
        if it.ordering.semantics.releases {
            released.join(&order.released(it.warp, lanes, scope));
        }
        if scope == Scope::Device && !released.at(scope).is_empty() {
            order.published =
                order.warps.iter().map(|warp| warp.now).max().unwrap_or(0).saturating_add(1);
        }
        let (block, thread, is_atomic) =
            (order.block, it.warp * LANES + lane, it.ordering.is_atomic);
        let write = Publication { block, thread, scope, is_atomic, released };
        let flags = if it.is_shared { &mut order.flags } else { &mut self.flags };
        flags.publish(it.address(lane), &write, |block| {
            self.horizons.get(&block) == Some(&Time::MAX)
        });
    }

    /// Holds the accesses of some lanes against the histories of their cells, and adds them.
    fn record(&mut self, it: &Accesses<'_>, mask: Mask) {
        let (base, first) = self.base(it.seat, it.is_shared);
        let order = &mut self.seats[it.seat].order;
        order.warps[it.warp].has_accessed = true;
        let kind = Kind {
            writes: it.writes,
            // Only one block reaches shared memory, so any scope is wide enough there.
            scope: it.ordering.scope.map(|scope| if it.is_shared { Scope::Device } else { scope }),
            needs_lockstep: it.ordering.needs_lockstep && it.is_shared,
        };
        let (block, time) = (order.block, order.warps[it.warp].now);
        let mut visit = Visit {
            histories: &mut self.histories,
            order,
            horizons: &self.horizons,
            races: &mut self.races,
            me: Record { block, time, site: it.site, lanes: mask, warp: it.warp as u8, kind },
            alone: None,
            is_general: false,
            may_hit_flag: false,
        };

        Sweep { visit: &mut visit, first, last: Default::default() }.run(
            &mut self.shadow,
            it,
            base,
            mask,
        );

        if visit.may_hit_flag && kind.is_weak_write() {
            let flags = if it.is_shared { &mut order.flags } else { &mut self.flags };
            lanes(mask).for_each(|lane| flags.remove(it.address(lane)));
        }
    }

    #[cold]
    fn collect(&mut self) {
        let moved = self.histories.collect(&mut self.shadow);
        let bounds = self.seats.iter_mut().map(|seat| &mut seat.first_shared);
        self.shadow.all().chain(bounds).for_each(|cell| *cell = moved(*cell));
    }
}
