//! Finds the memory at a generic address, and reads and writes it for one lane.

use std::ops::Range;

use super::{Context, Fault};
use crate::lanes::{Row, Slot};
use crate::memory::{Extent, Miss, Touch, from_bytes, map, to_bytes};
use crate::program::SharedArea;

/// How the operand of an access becomes a generic address.
#[derive(Debug, Clone, Copy)]
pub struct Address {
    pub base: Slot,
    /// Always, if there is no window.
    pub is_wide: bool,
    pub offset: u64,
    /// That of its state space, in which only 32 bits count; or 0.
    pub window: u64,
    pub reach: Reach,
}

impl Address {
    #[inline(always)]
    pub fn of_lane(&self, registers: &[Row], lane: usize) -> u64 {
        let base = match self.is_wide {
            true => self.base.wide(registers)[lane],
            false => self.base.narrow(registers)[lane].into(),
        };
        let sum = base.wrapping_add(self.offset);
        if self.window == 0 { sum } else { self.window + sum % map::WINDOW }
    }
}

/// The kind of an access.
#[derive(Debug, Clone, Copy)]
pub struct Access {
    /// In bytes, and a power of two.
    pub size: u64,
    pub writes: bool,
    pub reach: Reach,
    /// A strong access of a word. That is how libraries make an atomic of one or two of its bytes.
    pub may_be_widened: bool,
}

impl Access {
    pub const fn new(size: u64, writes: bool, reach: Reach) -> Self {
        Self { size, writes, reach, may_be_widened: false }
    }
}

/// The state spaces that an access may be in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Any,
    Global,
    /// That of any block of the cluster.
    Shared,
    /// The block's own shared memory.
    Block,
    GlobalOrShared,
}

impl Reach {
    /// For an operand that must be in shared memory: the block's own if it says so, or else the cluster's.
    pub fn in_shared(self) -> Self {
        if self == Self::Block { self } else { Self::Shared }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Zone {
    Shared,
    Local,
    Global,
}

impl Context<'_, '_> {
    /// The extent that holds all of one lane's access.
    #[inline(always)]
    pub fn locate(
        &mut self,
        lane: usize,
        address: u64,
        access: Access,
    ) -> Result<(Zone, Extent), Fault> {
        let (zone, is_in_reach, extent) = if map::is_in_window(address, map::SHARED) {
            // Code may keep only the low bits of an address in its own block.
            let (named, own) = (map::rank(address), self.block.rank);
            let rank = if access.reach == Reach::Block && named == 0 { own } else { named };
            let is_foreign = rank != own && rank < self.worker.grid.cluster_size;
            (
                Zone::Shared,
                access.reach != Reach::Global && !(is_foreign && access.reach == Reach::Block),
                self.shared_extent(address - map::SHARED, rank, access.may_be_widened),
            )
        } else if map::is_in_window(address, map::LOCAL) {
            (Zone::Local, access.reach == Reach::Any, self.local_extent(address - map::LOCAL))
        } else {
            let extent = self.worker.global.find(address, access.writes);
            (Zone::Global, !matches!(access.reach, Reach::Shared | Reach::Block), extent)
        };
        match extent {
            Ok(extent)
                if is_in_reach
                    && address & (access.size - 1) == 0
                    && address - extent.start + access.size <= extent.len =>
            {
                Ok((zone, extent))
            }
            _ => Err(self.bad_access(lane, address, access, (zone, is_in_reach), extent.err())),
        }
    }

    /// The variable that a shared address is in. Without checks, an access may run on into others.
    #[inline(always)]
    pub(super) fn shared_extent(
        &self,
        whole: u64,
        rank: usize,
        in_words: bool,
    ) -> Result<Extent, Miss> {
        let (grid, address) = (self.worker.grid, whole % map::BLOCK_BYTES);
        if rank >= grid.cluster_size {
            return Err(Miss::Unmapped);
        }
        let (areas, place) = (&grid.shared, address % map::SHARED_BYTES);
        let window = |start: u64, len| {
            let first = grid.shared_place(rank, start as usize) as u64;
            Ok(Extent::window(map::SHARED + whole - place + start, len, first))
        };
        if self.worker.has_checks() {
            let (tag, slack) = (address - place, if in_words { 3 } else { 0 });
            let places = |area: &SharedArea| {
                let first = area.start % map::SHARED_BYTES;
                first & !slack..(first + area.bytes + slack) & !slack
            };
            let last =
                areas.partition_point(|area| area.start <= address + slack).saturating_sub(1);
            let own = areas
                .get(last)
                .filter(|area| address.wrapping_sub(area.start & !slack) < map::SHARED_BYTES);
            let found = own.map(places).filter(|it| it.contains(&place)).or_else(|| {
                // Code may keep only the low bits of an address. Beside dynamic memory that is an overrun.
                let is_cut = tag == 0
                    && place >= map::RESERVED_SHARED_BYTES.into()
                    && areas[0].start >= map::SHARED_BYTES;
                areas.iter().filter(|_| is_cut).map(places).find(|it| it.contains(&place))
            });
            let Range { start, end } = found.ok_or(Miss::Unmapped)?;
            return window(start, end - start);
        }
        window(0, grid.shared_bytes as u64)
    }

    /// The same for a local address. Parameters and what `alloca` gives are in no variable.
    #[inline(always)]
    pub(super) fn local_extent(&self, address: u64) -> Result<Extent, Miss> {
        let tag = address - address % map::LOCAL_BYTES;
        if tag == 0 || !self.worker.has_checks() && tag < map::LOCAL_TAGS * map::LOCAL_BYTES {
            return Ok(Extent::window(map::LOCAL + tag, (*self.local_end).into(), 0));
        }
        let frame = self.callers().find(|frame| u64::from(frame.local_start) <= address - tag);
        let found = frame.and_then(|frame| {
            let variables = frame.code.frame.variables.iter();
            let mut extents =
                variables.map(|it| (u64::from(frame.local_start + it.start), u64::from(it.bytes)));
            extents.find(|&(start, bytes)| address.wrapping_sub(start) < bytes)
        });
        let (start, bytes) = found.ok_or(Miss::Unmapped)?;
        Ok(Extent::window(map::LOCAL + start, bytes, start - tag))
    }

    /// Reads up to 16 bytes for one lane.
    pub fn read(&mut self, lane: usize, address: u64, size: u64) -> Result<u128, Fault> {
        let access = Access::new(size, false, Reach::Any);
        self.check_bytes(lane, address, access)?;
        self.update(lane, address, access, |old| old)
    }

    /// Writes up to 16 bytes for one lane.
    pub fn write(
        &mut self,
        lane: usize,
        address: u64,
        size: u64,
        value: u128,
    ) -> Result<(), Fault> {
        let access = Access::new(size, true, Reach::Any);
        self.check_bytes(lane, address, access)?;
        self.update(lane, address, access, |_| value).map(drop)
    }

    /// Replaces up to 16 bytes for one lane, and gives the old ones. An access that does not write leaves them as they are.
    pub fn update(
        &mut self,
        lane: usize,
        address: u64,
        access: Access,
        change: impl FnOnce(u128) -> u128,
    ) -> Result<u128, Fault> {
        let (zone, extent) = self.locate(lane, address, access)?;
        let (offset, size) = (address - extent.start, access.size as usize);
        let first = offset as usize + if zone == Zone::Global { 0 } else { extent.place() };
        let (range, touch) = (first..first + size, Touch::Range { offset, len: access.size });
        let old = match zone {
            Zone::Shared => from_bytes(&self.block.shared[range.clone()]),
            Zone::Global => from_bytes(&self.worker.global.bytes(extent)[range.clone()]),
            Zone::Local => range.clone().rfold(0, |value, at| {
                value << 8 | u128::from(read_local::<1>(self.local, lane, at as u64))
            }),
        };
        self.worker.global.note_read(extent, touch);
        let new = change(old);
        if new != old {
            match zone {
                Zone::Shared => to_bytes(&mut self.block.shared[range], new),
                Zone::Global => {
                    self.worker.changes += 1;
                    to_bytes(&mut self.worker.global.bytes_mut(extent)[range], new);
                    self.worker.global.note_write(extent, touch);
                }
                Zone::Local => range.zip(new.to_le_bytes()).for_each(|(at, byte)| {
                    write_local::<1>(self.local, lane, at as u64, byte.into());
                }),
            }
        }
        Ok(old)
    }
}

#[inline(always)]
pub(super) fn read_local<const N: usize>(local: &[Row], lane: usize, offset: u64) -> u64 {
    let word = |index: usize| u64::from(local[offset as usize / 4 + index].0[lane]);
    match N {
        8 => word(0) | word(1) << 32,
        4 => word(0),
        _ => word(0) >> (offset % 4 * 8) & ((1 << (N * 8 % 32)) - 1),
    }
}

#[inline(always)]
pub(super) fn write_local<const N: usize>(local: &mut [Row], lane: usize, offset: u64, value: u64) {
    let row = offset as usize / 4;
    let (shift, bits) = (offset % 4 * 8, u32::MAX >> (32 - N.min(4) * 8));
    let word = &mut local[row].0[lane];
    *word = *word & !(bits << shift) | (value as u32 & bits) << shift;
    if N == 8 {
        local[row + 1].0[lane] = (value >> 32) as u32;
    }
}
