//! Global memory: what the host allocates, and how a launch reaches it.

mod global;
mod made_up;
pub mod map;
mod overlay;
mod region;

use std::ops::Range;

pub use global::{Direct, Extent, Global, Miss, Touch};
pub use made_up::{Contents, MadeUp};
pub use overlay::{Commit, Deferred, Overlay, Pages, Snapshot};
pub use region::{HostMemory, Origin, Region, Storage};

use crate::limits::DEFAULT_HEAP_BYTES;
use crate::undefined::Mark;
use crate::{Failure, FailureKind};

/// Addresses that are given out in turn, so that a stale pointer points at nothing.
#[derive(Clone, Copy)]
pub enum Arena {
    Allocated,
    Heap,
    Const,
}

impl Arena {
    fn range_and_gap(self) -> (Range<u64>, u64) {
        match self {
            Self::Allocated => (map::ALLOCATED, map::WIDE_GAP),
            Self::Heap => (map::HEAP, map::HEAP_GAP),
            Self::Const => (map::CONST, map::WINDOW),
        }
    }
}

/// What `malloc` charges for a block, beyond its size.
const HEAP_OVERHEAD: u64 = 16;

pub struct Memory {
    /// In the order of their addresses. Freed ones are swept out in batches.
    regions: Vec<Region<'static>>,
    freed: usize,
    next: [u64; 3],
    free_bytes: u64,
    heap_bytes: u64,
    heap_used: u64,
    /// Whether each launch is to find it as the first did.
    pub is_restored: bool,
}

impl Memory {
    pub fn new(bytes: u64) -> Self {
        Self {
            regions: Vec::new(),
            freed: 0,
            next: [map::ALLOCATED.start, map::HEAP.start, map::CONST.start],
            free_bytes: bytes,
            heap_bytes: DEFAULT_HEAP_BYTES,
            heap_used: 0,
            is_restored: false,
        }
    }

    pub fn free_bytes(&self) -> u64 {
        self.free_bytes
    }

    pub fn set_heap_bytes(&mut self, bytes: u64) {
        self.heap_bytes = bytes;
    }

    pub fn allocate(&mut self, bytes: u64) -> Result<u64, Failure> {
        self.add(Arena::Allocated, bytes, Origin::Allocation)
    }

    pub fn add(&mut self, arena: Arena, bytes: u64, origin: Origin) -> Result<u64, Failure> {
        self.add_at(|memory| memory.place(arena, bytes), bytes, origin)
    }

    /// The place must be free.
    pub fn add_at(
        &mut self,
        start: impl FnOnce(&mut Self) -> Option<u64>,
        bytes: u64,
        origin: Origin,
    ) -> Result<u64, Failure> {
        let no_room = |side: &str| {
            let message = format!("the {side} has no room for {bytes} more bytes");
            Failure::new(FailureKind::OutOfMemory, message)
        };
        let left = self.free_bytes.checked_sub(bytes).ok_or_else(|| no_room("GPU"))?;
        let start = start(self).ok_or_else(|| no_room("GPU"))?;
        let zeros = usize::try_from(bytes).ok().and_then(|it| bytemuck::try_zeroed_vec(it).ok());
        let storage = Storage::Owned(zeros.ok_or_else(|| no_room("host"))?);
        let is_writable = !matches!(origin, Origin::Constant(_));
        self.insert(Region::new(start, storage, origin, is_writable));
        self.free_bytes = left;
        Ok(start)
    }

    /// The next address with a gap on both sides. At the end of the arena it starts over.
    fn place(&mut self, arena: Arena, bytes: u64) -> Option<u64> {
        let (range, gap) = arena.range_and_gap();
        let start =
            [self.next[arena as usize], range.start].into_iter().find_map(|mut start| {
                while let Some(other) = self.overlapping(start..start + bytes + gap) {
                    start = map::after_gap(other.range().end, gap);
                }
                (start + bytes + gap <= range.end).then_some(start)
            })?;
        self.next[arena as usize] = map::after_gap(start + bytes, gap);
        Some(start)
    }

    fn overlapping(&self, range: Range<u64>) -> Option<&Region<'static>> {
        let last = &self.regions[region::at_or_before(&self.regions, range.end - 1)?];
        (last.start + last.len.max(1) > range.start).then_some(last)
    }

    fn insert(&mut self, region: Region<'static>) {
        let index = self.regions.partition_point(|other| other.start < region.start);
        self.regions.insert(index, region);
    }

    /// Frees the region that starts at an address, if `is_meant` holds of it, and gives its size.
    pub fn remove(&mut self, address: u64, is_meant: impl Fn(&Origin) -> bool) -> Option<u64> {
        let index = region::at_or_before(&self.regions, address)?;
        let region = &mut self.regions[index];
        if region.start != address || region.is_freed() || !is_meant(&region.origin) {
            return None;
        }
        let len = region.len;
        if region.origin == Origin::Attached {
            // The host may use these addresses again at once.
            self.regions.remove(index);
            return Some(len);
        }
        *region = Region::new(address, Storage::Owned(Vec::new()), Origin::Freed(len), false);
        self.free_bytes += len;
        self.freed += 1;
        if self.freed > 64 + self.regions.len() / 2 {
            self.regions.retain(|region| !region.is_freed());
            self.freed = 0;
        }
        Some(len)
    }

    pub fn free(&mut self, address: u64) -> Result<(), Failure> {
        let removed = self.remove(address, |origin| *origin == Origin::Allocation);
        removed.map(drop).ok_or_else(|| invalid(format!("no allocation starts at {address:#x}")))
    }

    pub fn attach(&mut self, address: u64, memory: Box<dyn HostMemory>) -> Result<(), Failure> {
        let region = Region::new(address, Storage::Attached(memory), Origin::Attached, true);
        let is_free = address.checked_add(region.len.max(1)).is_some_and(|end| {
            let is_the_machines = end > map::SHARED && address < map::LENT.end;
            !is_the_machines && self.overlapping(address..end).is_none()
        });
        if !is_free {
            return Err(invalid(format!("the {} bytes at {address:#x} are in use", region.len)));
        }
        self.insert(region);
        Ok(())
    }

    pub fn detach(&mut self, address: u64) -> Result<(), Failure> {
        let removed = self.remove(address, |origin| *origin == Origin::Attached);
        removed.map(drop).ok_or_else(|| invalid(format!("nothing is attached at {address:#x}")))
    }

    /// `malloc` in a kernel.
    fn allocate_on_heap(&mut self, bytes: u64) -> Option<u64> {
        let used = self.heap_used.checked_add(bytes)?.checked_add(HEAP_OVERHEAD)?;
        if used > self.heap_bytes {
            return None;
        }
        let address = self.add(Arena::Heap, bytes, Origin::Heap).ok()?;
        self.heap_used = used;
        Some(address)
    }

    fn free_on_heap(&mut self, address: u64) -> bool {
        let removed = self.remove(address, |origin| *origin == Origin::Heap);
        removed.map(|bytes| self.heap_used -= bytes + HEAP_OVERHEAD).is_some()
    }

    /// Empties the heap, and gives what launches wrote its `initial` bytes again.
    pub fn restore<'a>(&mut self, initial: impl Fn(u64) -> &'a [u8]) {
        let heap = self.regions.extract_if(.., |it| map::HEAP.contains(&it.start));
        self.free_bytes += heap.map(|it| it.len).sum::<u64>();
        (self.heap_used, self.freed, self.next[Arena::Heap as usize]) = (0, 0, map::HEAP.start);
        for region in self.regions.iter_mut().filter(|it| it.written_in != 0) {
            let (mut bytes, initial) = (vec![0; region.len as usize], initial(region.start));
            bytes.iter_mut().zip(initial).for_each(|(byte, initial)| *byte = *initial);
            *region = Region::new(region.start, Storage::Owned(bytes), region.origin.clone(), true);
        }
    }

    pub fn range_around(&self, address: u64) -> Option<Range<u64>> {
        let region = &self.regions[region::at_or_before(&self.regions, address)?];
        Some(region.range()).filter(|range| range.contains(&address))
    }

    /// The region that holds some bytes, and where they are in it.
    fn find(&self, address: u64, len: u64) -> Result<(usize, Range<usize>), Failure> {
        let found = region::at_or_before(&self.regions, address).and_then(|index| {
            let offset = address - self.regions[index].start;
            let end = offset.checked_add(len).filter(|&end| end <= self.regions[index].len)?;
            Some((index, offset as usize..end as usize))
        });
        found.ok_or_else(|| invalid(format!("no allocation holds the {len} bytes at {address:#x}")))
    }

    /// The region of some bytes that the host reads, of which there is at least one.
    pub fn read(
        &mut self,
        address: u64,
        len: u64,
    ) -> Result<(&mut Region<'static>, Range<usize>), Failure> {
        let (index, range) = self.find(address, len)?;
        self.regions[index].shadow.unread_since = None;
        Ok((&mut self.regions[index], range))
    }

    /// Some bytes for the host to write.
    pub fn write(&mut self, address: u64, len: u64) -> Result<&mut [u8], Failure> {
        if len == 0 {
            return Ok(&mut []);
        }
        let (index, range) = self.find(address, len)?;
        let region = &mut self.regions[index];
        region.shadow.marks.set(range.clone(), Mark::DEFINED);
        region.shadow.marks.settle();
        Ok(&mut region.bytes_mut()[range])
    }

    pub fn regions(&mut self) -> &mut [Region<'static>] {
        &mut self.regions
    }

    pub fn copy(&mut self, to: u64, from: u64, len: u64) -> Result<(), Failure> {
        if len == 0 {
            return Ok(());
        }
        let ((to, to_range), (from, from_range)) = (self.find(to, len)?, self.find(from, len)?);
        let marks = self.regions[from].shadow.marks.copy(from_range.clone());
        self.regions[from].shadow.unread_since = None;
        self.regions[to].shadow.marks.paste(to_range.start, &marks);
        self.regions[to].shadow.marks.settle();
        match self.regions.get_disjoint_mut([to, from]) {
            Ok([to, from]) => to.bytes_mut()[to_range].copy_from_slice(&from.bytes()[from_range]),
            Err(_) => self.regions[to].bytes_mut().copy_within(from_range, to_range.start),
        }
        Ok(())
    }
}

/// The value of up to 16 bytes.
pub fn from_bytes(bytes: &[u8]) -> u128 {
    bytes.iter().rfold(0, |value, &byte| value << 8 | u128::from(byte))
}

pub fn to_bytes(bytes: &mut [u8], value: u128) {
    bytes.iter_mut().zip(value.to_le_bytes()).for_each(|(byte, value)| *byte = value);
}

fn invalid(message: String) -> Failure {
    Failure::new(FailureKind::InvalidAddress, message)
}
