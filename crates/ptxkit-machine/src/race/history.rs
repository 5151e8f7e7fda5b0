//! The accesses to one cell of memory that a later one could race with, as a list from the newest.
//!
//! Lists are never changed, so cells share them. Lanes are counted from one that the cell names,
//! so the 32 cells of a coalesced access share one entry. The lane of an asynchronous operation is
//! only its name, and is not counted so.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::clock::Time;
use super::kind::Kind;
use super::planes::Plane;
use super::shadow::Shadow;
use crate::code::Site;
use crate::lanes::{LANES, Mask};
use crate::limits::MAX_RECORDED_ACCESSES;

const LANE_BITS: u32 = LANES.ilog2();
const LANE_MASK: u32 = LANES as u32 - 1;
/// Set in a cell whose list has any lanes that are counted from its own.
const TURNS: u32 = 1 << LANE_BITS;
const ENTRY_SHIFT: u32 = LANE_BITS + 1;
const LOW_MASK: u32 = TURNS | LANE_MASK;

/// The number of an entry, and the lane that its lanes are counted from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

impl Cell {
    pub const EMPTY: Self = Self(0);

    fn new(entry: usize, low: u32) -> Self {
        Self((entry as u32) << ENTRY_SHIFT | low)
    }

    #[inline(always)]
    pub fn entry(self) -> usize {
        (self.0 >> ENTRY_SHIFT) as usize
    }

    #[inline(always)]
    pub fn lane(self) -> u32 {
        self.0 & LANE_MASK
    }

    /// A cheap hash.
    #[inline(always)]
    pub fn key(self) -> usize {
        (self.0 ^ self.0 >> ENTRY_SHIFT) as usize
    }

    /// The same history for lanes that are so much higher.
    #[inline(always)]
    pub fn turned(self, lanes: u32) -> Self {
        let lane = if self.0 & TURNS == 0 { 0 } else { self.0.wrapping_add(lanes) & LANE_MASK };
        Self(self.0 & !LANE_MASK | lane)
    }

    /// Empty if it is older than `first`.
    #[inline(always)]
    pub fn since(self, first: Self) -> Self {
        if self < first { Self::EMPTY } else { self }
    }
}

/// One instruction of some lanes of a warp.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Record {
    pub block: u32,
    pub time: Time,
    pub site: Site,
    pub lanes: Mask,
    /// With its plane in the high bits.
    pub warp: u8,
    pub kind: Kind,
}

impl Record {
    pub fn warp_of(plane: Plane, warp: usize) -> u8 {
        (plane as u8) << LANE_BITS | warp as u8
    }

    #[inline(always)]
    pub fn plane(&self) -> Plane {
        match self.warp >> LANE_BITS {
            0 => Plane::Threads,
            1 => Plane::Copies,
            _ => Plane::Operations,
        }
    }

    /// Whether its lanes are those of a warp.
    #[inline(always)]
    pub fn turns(&self) -> bool {
        self.plane() != Plane::Operations
    }

    #[inline(always)]
    pub fn warp_in_plane(&self) -> usize {
        usize::from(self.warp) % LANES
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Entry {
    pub record: Record,
    pub rest: Cell,
    /// The first of the rest that is of another kind.
    pub other_kind: Cell,
    /// How many more records the list takes before it is pruned.
    pub credit: u32,
}

impl Entry {
    #[inline(always)]
    fn turned(mut self, lanes: u32) -> Self {
        self.record.lanes =
            self.record.lanes.rotate_left(if self.record.turns() { lanes } else { 0 });
        Self { rest: self.rest.turned(lanes), other_kind: self.other_kind.turned(lanes), ..self }
    }
}

const RECENT: usize = 512;

pub struct Histories {
    /// An entry refers only to earlier ones. The first stands for the empty list.
    entries: Vec<Entry>,
    /// Entries by their hash, so that a loop adds the same one only once.
    recent: [u32; RECENT],
    /// How many the last collection left.
    kept: usize,
    /// The most that there were before one.
    most: usize,
}

impl Histories {
    pub fn new() -> Self {
        Self { entries: vec![Entry::default()], recent: [0; RECENT], kept: 1, most: 0 }
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> Option<Entry> {
        (cell != Cell::EMPTY).then(|| self.entries[cell.entry()].turned(cell.lane()))
    }

    pub fn records(&self, cell: Cell) -> impl Iterator<Item = Record> {
        std::iter::successors(self.get(cell), |entry| self.get(entry.rest)).map(|it| it.record)
    }

    /// The list `rest` with one more record.
    #[inline]
    pub fn prepend(&mut self, record: Record, rest: Cell, credit: u32) -> Cell {
        let other_kind = self.get(rest).filter(|next| next.record.kind == record.kind);
        let other_kind = other_kind.map_or(rest, |next| next.other_kind);
        let low = match record.turns() {
            true => TURNS | record.lanes.trailing_zeros() & LANE_MASK,
            false => rest.0 & LOW_MASK,
        };
        let lane = low & LANE_MASK;
        let entry = Entry { record, rest, other_kind, credit }.turned(lane.wrapping_neg());
        let Record { block, time, site, lanes, warp, .. } = entry.record;
        let key = (block ^ time << 16, site ^ u32::from(warp) << 24, lanes, entry.rest);
        let recent = &mut self.recent[FixedState::default().hash_one(key) as usize % RECENT];
        if self.entries[*recent as usize] != entry {
            // The launch is ended after this access.
            if self.entries.len() == 1 << (u32::BITS - ENTRY_SHIFT) {
                return rest;
            }
            *recent = self.entries.len() as u32;
            self.entries.push(entry);
        }
        Cell::new(*recent as usize, low)
    }

    /// What is older than every entry from now on.
    pub fn next(&self) -> Cell {
        Cell::new(self.entries.len(), 0)
    }

    pub fn is_full(&self) -> bool {
        self.kept > MAX_RECORDED_ACCESSES
    }

    /// Whether it is past the room that the shadow leaves, and enough was added to pay for a visit to all cells.
    pub fn wants_collection(&self, shadow: &Shadow) -> bool {
        const LEAST: usize = 1 << 12;
        let room = (3 * shadow.covered()).saturating_sub(shadow.count() * size_of::<Cell>())
            / size_of::<Entry>();
        let worthwhile = self.kept + self.kept / 4 + shadow.count() / 64;
        self.entries.len() > room.max(worthwhile).min(MAX_RECORDED_ACCESSES / 2 * 3) + LEAST
    }

    /// Drops the entries that no cell leads to, and gives what each cell has become. A bound from
    /// [`next`](Self::next) stays a bound.
    pub fn collect(&mut self, shadow: &mut Shadow) -> impl Fn(Cell) -> Cell + use<> {
        self.most = self.most.max(self.entries.len());
        let mut is_used = vec![false; self.entries.len()];
        is_used[0] = true;
        shadow.all().for_each(|cell| is_used[cell.entry()] = true);
        for (index, entry) in self.entries.iter().enumerate().rev() {
            is_used[entry.rest.entry()] |= is_used[index];
        }
        let mut places = vec![0u32];
        places.extend(is_used.iter().scan(0, |used, &is_used| {
            *used += u32::from(is_used);
            Some(*used)
        }));
        let moved = move |cell: Cell| Cell::new(places[cell.entry()] as usize, cell.0 & LOW_MASK);
        let mut is_used = is_used.into_iter();
        self.entries.retain_mut(|entry| {
            (entry.rest, entry.other_kind) = (moved(entry.rest), moved(entry.other_kind));
            is_used.next() == Some(true)
        });
        (self.recent, self.kept) = ([0; RECENT], self.entries.len());
        moved
    }

    pub fn bytes(&self) -> usize {
        self.most.max(self.entries.len()) * size_of::<Entry>()
    }
}
