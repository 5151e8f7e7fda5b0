//! One access meets the history of one cell: the races between them, and the history after it.

use foldhash::{HashMap, HashSet};

use super::clock::{Clock, Time};
use super::history::{Cell, Histories, Record};
use super::kind::{Distance, Kind, Scope};
use super::knowledge::Knowledge;
use super::order::BlockOrder;
use super::planes::Plane;
use crate::lanes::{ALL_LANES, Mask, first_lane, has_lane, lanes, lanes_where};

/// After so many races with one cell, the rest of its history is not searched.
const MAX_RACES: usize = 2;

/// Reads in the same block may turn out to be harmless. So many of them do not count.
const MAX_NEAR_READS: usize = 32;

/// The records that a short list takes before it is pruned. The tests' lists are all short.
const CREDIT: u32 = if cfg!(test) { 2 } else { 48 };

/// How far back a thread's own store is sought.
const MAX_SEARCH: usize = 64;

/// Why a race may do no harm.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Excuse {
    /// Threads store to one place, and may read it after their own store. It holds if the values are equal.
    SameValue,
    /// One lane read, both took part in a warp instruction, and then the other wrote.
    Exchanged,
}

#[derive(Debug, Clone, Copy)]
pub struct Race {
    pub earlier: Record,
    pub later: Record,
    pub excuse: Option<Excuse>,
    /// Whether a fence before the later access would have ordered them.
    pub lacks_acquire: bool,
    /// They are in order, and only a proxy fence for this plane is missing.
    pub lacks_fence: Option<Plane>,
    pub distance: Distance,
    /// All the lanes of the earlier access that are not before the later.
    pub earlier_lanes: Mask,
    /// For an [`Agent`](super::Agent): whether it is in shared memory, and where.
    pub at: Option<(bool, u64)>,
    /// Which of how many equal parts of the later access it concerns.
    pub part: (u8, u8),
}

/// What an access knows, and must know, if it is no plain one.
#[derive(Clone, Copy, Default)]
pub struct Standpoint<'a> {
    /// In place of what its lanes know.
    pub seen: Option<&'a Clock>,
    /// The plane in which threads' earlier writes must be known too.
    pub needs: Option<Plane>,
    pub is_mbarrier: bool,
}

pub struct Visit<'a> {
    pub histories: &'a mut Histories,
    pub order: &'a BlockOrder,
    /// For the blocks that run, or have released to others: the time from which nobody can learn of their accesses.
    pub horizons: &'a HashMap<u32, Time>,
    pub races: &'a mut Vec<Race>,
    pub me: Record,
    pub standpoint: Standpoint<'a>,
    /// Whether only the block's threads and their `cp.async` have reached this memory, and some may be in flight.
    pub is_private: bool,
    /// The history that has only this access, of one lane.
    pub alone: Option<Cell>,
    /// Whether the last step would have gone the same way for any lanes that lie alike.
    pub is_general: bool,
    /// Whether the last search would have gone the same way even for lanes that lie otherwise.
    pub is_for_all: bool,
    /// Entries from which on a history is before all lanes of this access.
    pub cleared: [usize; 4],
    /// Whether a history had a strong write, or was not searched to its end.
    pub may_hit_flag: bool,
}

impl Visit<'_> {
    /// The history of a cell after some lanes access it.
    #[inline(never)]
    pub fn step(&mut self, old: Cell, lanes: Mask) -> Cell {
        (self.me.lanes, self.is_general) = (lanes, true);
        let (me, races) = (self.me, self.races.len());
        if me.kind.is_weak_write() && lanes.count_ones() > 1 {
            let first = 1 << first_lane(lanes);
            self.race(Record { lanes: first, ..me }, lanes & !first, old, None);
        }
        let Some(head) = self.histories.get(old) else {
            return self.only(self.last_writer());
        };
        // Whatever races with this read races with that one too.
        let is_covered = me.kind == Kind::default()
            && head.record.kind == me.kind
            && self.is_beyond_reach(&head.record);
        let first = if head.record.kind.can_conflict(me.kind) { old } else { head.other_kind };
        // Whatever came before an access that is behind a barrier has been held against that one.
        let is_settled = self.is_private
            && self.histories.get(first).is_some_and(|it| {
                it.record.kind.scope.is_none() && self.is_behind_barrier(&it.record)
            });
        if is_settled {
            self.may_hit_flag = true;
        } else if first != Cell::EMPTY && self.cleared[first.entry() % 4] != first.entry() {
            self.is_for_all = true;
            self.find_races(old);
            if self.is_general && self.is_for_all {
                self.cleared[first.entry() % 4] = first.entry();
            }
        }
        if is_covered {
            return old;
        }
        let (me, newest) = (self.last_writer(), head.record);
        if me.kind.is_weak_write() && self.races[races..].iter().all(|it| it.lacks_fence.is_some())
        {
            return self.only(me);
        }
        if newest.kind == me.kind {
            let distance = self.distance(&newest);
            let is_same_turn = distance == Distance::SameWarp && newest.time == me.time;
            if me.kind.is_strong_write() {
                if me.kind.is_alike_at(distance) && head.rest == Cell::EMPTY {
                    return self.only(me);
                } else if me.kind.is_alike_at(distance) {
                    return self.histories.prepend(me, head.rest, head.credit);
                }
            } else if is_same_turn && lanes & !newest.lanes == 0 {
                return old;
            } else if is_same_turn && newest.site == me.site {
                let both = Record { lanes: lanes | newest.lanes, ..me };
                return self.histories.prepend(both, head.rest, head.credit);
            }
        }
        match head.credit.checked_sub(1) {
            Some(credit) => self.histories.prepend(me, old, credit),
            None => self.prune(old),
        }
    }

    #[inline(always)]
    fn only(&mut self, me: Record) -> Cell {
        if !me.lanes.is_power_of_two() || !me.turns() {
            return self.histories.prepend(me, Cell::EMPTY, CREDIT);
        }
        let first = || self.histories.prepend(Record { lanes: 1, ..me }, Cell::EMPTY, CREDIT);
        self.alone.get_or_insert_with(first).turned(me.lanes.trailing_zeros())
    }

    /// Of lanes that make a strong write together, the last follows the others.
    fn last_writer(&self) -> Record {
        match self.me.kind.is_strong_write() {
            true => Record { lanes: 1 << self.me.lanes.ilog2(), ..self.me },
            false => self.me,
        }
    }

    fn find_races(&mut self, history: Cell) {
        let (kind, mut end) = (self.me.kind, self.races.len() + MAX_RACES);
        let last_end = end + MAX_NEAR_READS;
        let mut cell = history;
        while let Some(entry) = self.histories.get(cell).filter(|_| self.races.len() < end) {
            let (other, this) = (entry.record, cell);
            self.may_hit_flag |= other.kind.is_strong_write();
            if !other.kind.can_conflict(kind) {
                cell = entry.other_kind;
                continue;
            }
            cell = entry.rest;
            if !other.kind.conflicts(kind, self.distance(&other)) {
                continue;
            }
            let mut late = self.unordered_after(&other, Mask::MAX);
            if other.kind.is_strong_write() {
                self.is_for_all = false;
                if late == 0 && other.kind.scope == Some(Scope::Device) && kind.scope.is_none() {
                    // It follows the like writes before it, and so does this access.
                    cell = entry.other_kind;
                }
                late = self.unless_observed(history, this, &other, late);
            }
            if late != 0 {
                self.race(other, late, history, None);
                end = last_end
                    .min(end + usize::from(!other.kind.writes && other.block == self.me.block));
            } else if let Standpoint { seen: Some(seen), needs: Some(plane), .. } = self.standpoint
                && other.kind.writes
                && other.plane() == Plane::Threads
                && self.unknown_in(seen, &other, plane) != 0
            {
                self.race(other, self.me.lanes, history, Some(plane));
            }
        }
        self.may_hit_flag |= cell != Cell::EMPTY;
    }

    /// A strong access follows the morally strong writes before it, and so does what happens after it.
    fn unless_observed(
        &mut self,
        mut cell: Cell,
        end: Cell,
        write: &Record,
        mut late: Mask,
    ) -> Mask {
        while let Some(entry) = self.histories.get(cell).filter(|_| cell != end && late != 0) {
            let (later, kind) = (entry.record, self.me.kind);
            cell = if later.kind.scope.is_some() { entry.rest } else { entry.other_kind };
            if later.kind.is_morally_strong(write.kind, self.apart(&later, write))
                && (kind.scope.is_none() || kind.conflicts(later.kind, self.distance(&later)))
            {
                for lane in lanes(later.lanes) {
                    late &= self.unordered_after(&later, 1 << lane);
                }
            }
        }
        late
    }

    #[inline(always)]
    fn is_behind_barrier(&self, other: &Record) -> bool {
        other.block == self.me.block
            && match other.plane() {
                Plane::Threads => other.time < self.order.floor,
                Plane::Copies => other.time < self.order.warps[other.warp_in_plane()].copy_floor,
                _ => false,
            }
    }

    /// The lanes of this access that do not know of all the chosen lanes of an earlier one.
    #[inline]
    fn unordered_after(&mut self, other: &Record, chosen: Mask) -> Mask {
        let (me, other) = (self.me, Record { lanes: other.lanes & chosen, ..*other });
        let Standpoint { seen, is_mbarrier, .. } = self.standpoint;
        if let Some(seen) = seen {
            let is_own = me.plane() == Plane::Operations && me.is_of_one_agent(&other);
            self.is_general &= !is_mbarrier;
            let is_known = is_own
                || self.unknown_in(seen, &other, other.plane()) == 0
                || is_mbarrier && self.order.unknown(seen, &other, true) == 0;
            return if is_known { 0 } else { me.lanes };
        }
        let (warp, is_in_block) = (&self.order.warps[me.warp_in_plane()], other.block == me.block);
        let is_in_warp = is_in_block && other.warp_in_plane() == me.warp_in_plane();
        // A lane knows its own accesses, and the copies that it has waited for.
        let knows_own = match other.plane() {
            _ if self.is_behind_barrier(&other) => return 0,
            Plane::Threads if is_in_warp && other.time < warp.floor => return 0,
            Plane::Threads if is_in_warp => ALL_LANES,
            Plane::Copies if is_in_warp => lanes_where(|lane| warp.copied[lane] > other.time),
            _ => 0,
        };
        self.is_general &= knows_own == 0 || knows_own == ALL_LANES;
        let lagging = |mine: Mask, unknown: Mask| match unknown.count_ones() {
            0 => 0,
            1 => mine & !(unknown & knows_own),
            _ => mine,
        };
        let mut late = lagging(me.lanes, other.lanes);
        self.is_for_all &= late == me.lanes;
        for (mine, Knowledge { seen, .. }) in warp.of(late) {
            let part =
                self.order.shape.part(seen, other.plane(), other.block, other.warp_in_plane());
            self.is_general &= warp.groups.len() == 1 && is_alike(part, &other) && !is_mbarrier;
            let unknown = match is_mbarrier {
                true => self.order.unknown(seen, &other, true),
                false => part.lagging(other.lanes, other.time),
            };
            late &= !mine | lagging(mine, unknown);
        }
        late
    }

    #[inline]
    fn unknown_in(&mut self, seen: &Clock, other: &Record, plane: Plane) -> Mask {
        let part = self.order.shape.part(seen, plane, other.block, other.warp_in_plane());
        self.is_general &= is_alike(part, other);
        part.lagging(other.lanes, other.time)
    }

    #[cold]
    fn race(&mut self, other: Record, late: Mask, history: Cell, lacks_fence: Option<Plane>) {
        let lane = first_lane(late);
        let unknown = lanes(other.lanes).filter(|it| self.unordered_after(&other, 1 << it) != 0);
        let earlier_lanes = unknown.map(|it| 1 << it).sum();
        let theirs =
            lanes(earlier_lanes).find(|it| has_lane(self.unordered_after(&other, 1 << it), lane));
        let theirs = theirs.unwrap_or(first_lane(other.lanes));
        let (earlier, later) =
            (Record { lanes: 1 << theirs, ..other }, Record { lanes: late, ..self.me });
        let lacks_acquire = later.plane() == Plane::Threads
            && self.order.warps[later.warp_in_plane()].of(1 << lane).any(|(_, it)| {
                let mut pending = Scope::Device.and_narrower().map(|scope| it.pending.at(scope));
                pending.any(|clock| self.order.unknown(clock, &earlier, false) == 0)
            });
        let (excuse, distance) = (self.excuse(&other, &later, history), self.distance(&other));
        self.is_general = false;
        self.races.push(Race {
            earlier,
            later,
            excuse,
            lacks_acquire,
            lacks_fence,
            distance,
            earlier_lanes,
            at: None,
            part: (0, 1),
        });
    }

    fn excuse(&self, earlier: &Record, later: &Record, history: Cell) -> Option<Excuse> {
        if earlier.plane() != Plane::Threads || later.plane() != Plane::Threads {
            return None;
        }
        // Whether some readers have stored there themselves since the last barrier.
        let has_stored = |reader: &Record| {
            let since_barrier =
                |it: &Record| it.block != self.me.block || it.time >= self.order.floor;
            let own = self.histories.records(history).take(MAX_SEARCH).filter(|it| {
                it.kind.is_weak_write() && self.apart(it, reader) == Distance::SameWarp
            });
            reader.lanes & !own.filter(since_barrier).fold(0, |lanes, it| lanes | it.lanes) == 0
        };
        let exchanged = &self.order.warps[usize::from(later.warp)].exchanged;
        match (earlier.kind.is_weak_write(), later.kind.is_weak_write()) {
            (true, true) => Some(Excuse::SameValue),
            (true, false) if !later.kind.writes && has_stored(later) => Some(Excuse::SameValue),
            _ if earlier.kind.writes => None,
            _ if self.apart(earlier, later) == Distance::SameWarp
                && lanes(earlier.lanes | later.lanes).all(|it| exchanged[it] > earlier.time) =>
            {
                Some(Excuse::Exchanged)
            }
            (_, true) if has_stored(earlier) => Some(Excuse::SameValue),
            _ => None,
        }
    }

    /// Adds this access, and leaves out the records that a newer one stands for.
    #[cold]
    fn prune(&mut self, history: Cell) -> Cell {
        let me = self.last_writer();
        let mut all: Vec<_> = [me].into_iter().chain(self.histories.records(history)).collect();
        let (mut written, mut beyond_reach) = (HashSet::default(), HashSet::default());
        let mut is_newest = true;
        all.retain(|record| {
            let Record { block, kind, .. } = *record;
            let is_needless =
                kind.is_strong_write() && !kind.needs_lockstep && !written.insert((block, kind))
                    || self.is_beyond_reach(record) && !beyond_reach.insert(kind)
                    || kind == me.kind
                        && kind.scope.is_none()
                        && self.unordered_after(record, Mask::MAX) != me.lanes;
            std::mem::take(&mut is_newest) || !is_needless
        });

        // A thread's last access stands for its earlier ones. But its first strong read after a
        // write is the earliest sign that it follows that write.
        let mut met = HashMap::default();
        let new_lanes = |met: &mut HashMap<_, Mask>, it: &Record| {
            let lanes = met.entry((it.block, it.warp, it.kind)).or_default();
            it.lanes & !std::mem::replace(lanes, *lanes | it.lanes)
        };
        let last: Vec<_> = all.iter().map(|record| new_lanes(&mut met, record)).collect();
        met = HashMap::default();
        for (record, last) in all.iter_mut().zip(last).rev() {
            if record.kind.writes && last != 0 {
                met = HashMap::default();
            }
            let observes = record.kind.scope.is_some() && !record.kind.writes;
            record.lanes = last | if observes { new_lanes(&mut met, record) } else { 0 };
        }
        let kept: Vec<_> = all.into_iter().filter(|record| record.lanes != 0).collect();
        let credit = CREDIT.max(kept.len() as u32);
        kept.into_iter().rfold(Cell::EMPTY, |rest, it| self.histories.prepend(it, rest, credit))
    }

    /// Whether its block has finished, and nothing can ever be ordered after it.
    #[inline]
    fn is_beyond_reach(&self, record: &Record) -> bool {
        record.block != self.me.block
            && (self.horizons.len() == 1
                || self.horizons.get(&record.block).is_none_or(|&horizon| record.time >= horizon))
    }

    #[inline]
    fn distance(&self, other: &Record) -> Distance {
        self.apart(&self.me, other)
    }

    #[inline]
    fn apart(&self, one: &Record, other: &Record) -> Distance {
        let size = self.order.shape.cluster_size;
        match (one.block == other.block, one.warp == other.warp) {
            (true, true) => Distance::SameWarp,
            (true, false) => Distance::SameBlock,
            _ if size > 1 && one.block / size == other.block / size => Distance::SameCluster,
            _ => Distance::OtherCluster,
        }
    }
}

/// Whether a warp's part of a clock says the same of a record, however its lanes are turned.
#[inline(always)]
fn is_alike(part: &Clock, record: &Record) -> bool {
    matches!(part, Clock::Flat(_)) || !record.turns()
}
