//! Finds data races by happens-before, exactly for the schedule that ran.
//!
//! `order`, `cluster` and `flags` keep what each thread knows, `shadow` and `history` the accesses
//! to each cell of memory, and `visit` holds the one against the other. `agents` adds asynchronous work.

mod agents;
mod clock;
mod cluster;
mod flags;
mod history;
mod kind;
mod knowledge;
mod order;
mod planes;
mod shadow;
mod sweep;
#[cfg(test)]
mod tests;
mod visit;

pub use agents::{Agent, Done, Stretch};
use clock::Time;
use cluster::ClusterOrder;
pub use cluster::Gate;
use flags::{Flags, Publication};
use foldhash::HashMap;
pub use history::Record;
use history::{Cell, Histories};
pub use kind::{Distance, Kind, Ordering, Scope, Semantics};
pub use order::BlockOrder;
pub use planes::{Plane, Shape};
use shadow::Shadow;
use sweep::Sweep;
pub use visit::{Excuse, Race};
use visit::{Standpoint, Visit};

use crate::code::Site;
use crate::lanes::{LANES, Mask, first_lane, lanes};

/// Where the shared and tensor memory of clusters lie in the shadow, past all addresses, and how far apart.
const CLUSTERS: u64 = 1 << 63;
const CLUSTER_BYTES: u64 = 1 << 24;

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
    /// What the spots count from: an address in global memory, or a place in the cluster's shared memory.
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

pub struct Detector {
    shadow: Shadow,
    histories: Histories,
    /// These three go by the seats of the resident blocks. A block's home is the seat of its cluster's first.
    orders: Vec<BlockOrder>,
    clusters: Vec<ClusterOrder>,
    homes: Vec<usize>,
    free_seats: Vec<usize>,
    /// See [`Visit::horizons`].
    horizons: HashMap<u32, Time>,
    /// Those in global memory.
    flags: Flags,
    shape: Shape,
    /// Those of the last accesses, for the caller to take.
    pub races: Vec<Race>,
}

impl Drop for Detector {
    fn drop(&mut self) {
        clock::forget_joins();
    }
}

impl Detector {
    pub fn new(shape: Shape) -> Self {
        Self {
            shadow: Shadow::new(),
            histories: Histories::new(),
            orders: Vec::new(),
            clusters: Vec::new(),
            homes: Vec::new(),
            free_seats: Vec::new(),
            horizons: HashMap::default(),
            flags: Flags::default(),
            shape,
            races: Vec::new(),
        }
    }

    /// Gives the block's seat. `home` is that of its cluster's first block, unless it is the first.
    pub fn start_block(&mut self, block: u32, warps: usize, home: Option<usize>) -> usize {
        let seat = self.free_seats.pop().unwrap_or_else(|| {
            self.orders.push(BlockOrder::default());
            self.clusters.push(ClusterOrder::default());
            self.homes.push(0);
            self.homes.len() - 1
        });
        self.orders[seat].restart(block, self.shape, warps);
        self.clusters[seat].restart(self.histories.next());
        self.homes[seat] = home.unwrap_or(seat);
        self.horizons.insert(block, Time::MAX);
        seat
    }

    pub fn finish_cluster(&mut self, seats: impl Iterator<Item = usize> + Clone) {
        let has_published = seats.clone().any(|seat| self.orders[seat].published != 0);
        for seat in seats {
            let BlockOrder { block, published, .. } = self.orders[seat];
            // Peers and agents count their own times.
            let horizon = if self.shape.has_planes { Time::MAX - 1 } else { published };
            match has_published {
                true => self.horizons.insert(block, horizon),
                false => self.horizons.remove(&block),
            };
            self.free_seats.push(seat);
        }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn order(&mut self, seat: usize) -> &mut BlockOrder {
        &mut self.orders[seat]
    }

    pub fn sync_block(&mut self, seat: usize) {
        self.orders[seat].sync_block();
        // Agents and peers are not behind it.
        if !self.shape.has_planes {
            self.clusters[seat].first_shared = self.histories.next();
        }
    }

    /// Whether it has run out of room, or of times.
    pub fn is_exhausted(&self, seat: usize, warp: usize) -> bool {
        let BlockOrder { warps, operations, .. } = &self.orders[seat];
        self.histories.is_full()
            || warps[warp].now.max(warps[warp].copies) == Time::MAX
            || *operations > Time::MAX / 4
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
            true => {
                let home = self.homes[seat];
                (CLUSTERS + home as u64 * CLUSTER_BYTES, self.clusters[home].first_shared)
            }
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
        let (warp, flags) = (&self.orders[it.seat].warps[it.warp], self.flags_of(it));
        let has_fenced = || warp.of(it.lanes).any(|(_, it)| !it.fenced.is_empty());
        let may_be_remote = it.is_shared && self.shape.cluster_size > 1;
        if it.writes
            && (it.ordering.semantics.releases
                || may_be_remote
                || warp.fenced & it.lanes != 0
                || has_fenced())
        {
            return it.lanes;
        }
        let candidates = if flags.is_empty() { 0 } else { it.lanes };
        lanes(candidates).filter(|&lane| flags.has(it.address(lane))).map(|lane| 1 << lane).sum()
    }

    fn flags_of(&self, it: &Accesses<'_>) -> &Flags {
        if it.is_shared { &self.clusters[self.homes[it.seat]].flags } else { &self.flags }
    }

    fn observe(&mut self, it: &Accesses<'_>, lanes: Mask, scope: Scope) {
        let (address, block) = (it.address(first_lane(lanes)), self.orders[it.seat].block);
        let Some(found) = self.flags_of(it).observe(address, self.shape, block, scope) else {
            return;
        };
        self.orders[it.seat].warps[it.warp].update(lanes, |knowledge| {
            match it.ordering.semantics.acquires {
                true => scope.and_narrower().for_each(|scope| knowledge.seen.join(found.at(scope))),
                false => knowledge.pending.join(&found),
            }
        });
    }

    fn publish(&mut self, it: &Accesses<'_>, lanes: Mask, scope: Scope) {
        let (order, lane) = (&mut self.orders[it.seat], lanes.ilog2() as usize);
        let scope = if it.is_shared { scope.min(Scope::Cluster) } else { scope };
        let mut released = order.pooled(it.warp, lanes).fenced;
        if it.ordering.semantics.releases {
            released.join(&order.released(it.warp, lanes, scope));
        }
        // A block that has seen a peer's write may exit.
        if it.is_shared && self.shape.cluster_size > 1 {
            released
                .at_mut(Scope::Cluster)
                .join(&self.shape.relaxed(&order.offer(it.warp, lanes).seen));
        }
        if scope == Scope::Device && !released.at(scope).is_empty() {
            order.published =
                order.warps.iter().map(|warp| warp.now).max().unwrap_or(0).saturating_add(1);
        }
        let (block, thread, is_atomic) =
            (order.block, it.warp * LANES + lane, it.ordering.is_atomic);
        let write = Publication { shape: self.shape, block, thread, scope, is_atomic, released };
        let own = &mut self.clusters[self.homes[it.seat]].flags;
        let flags = if it.is_shared { own } else { &mut self.flags };
        flags.publish(it.address(lane), &write, |block| {
            self.horizons.get(&block) == Some(&Time::MAX)
        });
    }

    /// Holds the accesses of some lanes against the histories of their cells, and adds them.
    fn record(&mut self, it: &Accesses<'_>, mask: Mask) {
        let (base, first) = self.base(it.seat, it.is_shared);
        let order = &mut self.orders[it.seat];
        let kind = Kind {
            writes: it.writes,
            // Shared memory has no cache, so any scope is wide enough there.
            scope: it.ordering.scope.map(|scope| if it.is_shared { Scope::Device } else { scope }),
            needs_lockstep: it.ordering.needs_lockstep && it.is_shared,
        };
        let own = &mut order.warps[it.warp];
        own.has_accessed |= !it.ordering.is_copy;
        let (plane, time) = match it.ordering.is_copy {
            true => (Plane::Copies, own.copies),
            false => (Plane::Threads, own.now),
        };
        let (block, warp) = (order.block, Record::warp_of(plane, it.warp));
        let me = Record { block, time, site: it.site, lanes: mask, warp, kind };
        let standpoint = Standpoint { is_mbarrier: it.ordering.is_mbarrier, ..Default::default() };
        let (shadow, mut visit) = self.visit(it.seat, me, standpoint);
        let BlockOrder { shape, operations, .. } = *visit.order;
        visit.is_private =
            it.is_shared && shape.has_planes && shape.cluster_size == 1 && operations == 0;

        Sweep { visit: &mut visit, first, last: Default::default() }.run(shadow, it, base, mask);

        if visit.may_hit_flag && kind.is_weak_write() {
            let own = &mut self.clusters[self.homes[it.seat]].flags;
            let flags = if it.is_shared { own } else { &mut self.flags };
            if !flags.is_empty() {
                lanes(mask).for_each(|lane| flags.remove(it.address(lane)));
            }
        }
    }

    #[inline(always)]
    fn visit<'a>(
        &'a mut self,
        seat: usize,
        me: Record,
        standpoint: Standpoint<'a>,
    ) -> (&'a mut Shadow, Visit<'a>) {
        let visit = Visit {
            histories: &mut self.histories,
            order: &self.orders[seat],
            horizons: &self.horizons,
            races: &mut self.races,
            me,
            standpoint,
            is_private: false,
            alone: None,
            is_general: false,
            is_for_all: false,
            cleared: [0; 4],
            may_hit_flag: false,
        };
        (&mut self.shadow, visit)
    }

    #[cold]
    fn collect(&mut self) {
        let moved = self.histories.collect(&mut self.shadow);
        let bounds = self.clusters.iter_mut().map(|it| &mut it.first_shared);
        self.shadow.all().chain(bounds).for_each(|cell| *cell = moved(*cell));
    }
}
