//! Loads and stores for a whole warp.
//!
//! The lanes are served in groups whose accesses lie in one extent. Nearly always there is one.

use super::access::{read_local, write_local};
use super::{Access, Address, Context, Fault, Zone};
use crate::lanes::{ALL_LANES, LANES, Mask, Row, Slot, first_lane, lanes, per_lane};
use crate::memory::{Extent, Touch};
use crate::sanitize::Transfer;
use crate::values::{Element, Value, Word};

/// How far each lane's address is past the start of an extent. Those outside it are past its end.
type Offsets = [u64; LANES];

impl Address {
    #[inline(always)]
    pub fn offsets(&self, registers: &[Row], start: u64) -> Offsets {
        let added = self.offset.wrapping_add(self.window).wrapping_sub(start);
        if self.is_wide {
            let bases = self.base.wide(registers);
            let counted = if self.window == 0 { u64::MAX } else { u32::MAX.into() };
            per_lane(
                #[inline(always)]
                |lane| bases[lane].wrapping_add(added) & counted,
            )
        } else {
            let bases = self.base.narrow(registers);
            per_lane(
                #[inline(always)]
                |lane| bases[lane].wrapping_add(added as u32).into(),
            )
        }
    }

    /// How far each lane's address is past that of the lane before, if that is the same for all.
    #[inline(always)]
    fn stride(&self, registers: &[Row]) -> Option<u64> {
        #[inline(always)]
        fn of<W: Value>(bases: &[W; LANES]) -> Option<u64> {
            let (first, last) = (bases[0].to_u64(), bases[LANES - 1].to_u64());
            let stride = bases[1].to_u64().wrapping_sub(first);
            if last.wrapping_sub(first) != stride.wrapping_mul(LANES as u64 - 1) {
                return None;
            }
            let mut differences = 0;
            for (lane, base) in bases.iter().enumerate() {
                let expected = first.wrapping_add(lane as u64 * u64::from(stride as u32));
                differences |= base.to_u64() ^ expected;
            }
            (differences == 0).then_some(stride)
        }
        if self.is_wide { of(self.base.wide(registers)) } else { of(self.base.narrow(registers)) }
    }
}

/// The first of some lanes, and where its access lies.
#[derive(Clone, Copy)]
pub struct Leader {
    pub zone: Zone,
    pub extent: Extent,
    pub offset: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    /// All lanes have the leader's address.
    Uniform,
    /// The accesses of all lanes lie side by side, within the extent.
    Dense,
    Scattered,
}

impl Leader {
    /// The bytes before the first aligned access of a size.
    #[inline(always)]
    fn skew(self, size: u64) -> u64 {
        self.extent.start.wrapping_neg() & (size - 1)
    }

    /// The lanes whose accesses are aligned, and within the extent.
    #[inline(never)]
    pub fn followers(self, offsets: &Offsets, mask: Mask, size: u64) -> Mask {
        let (skew, shift) = (self.skew(size), size.trailing_zeros());
        let (count, mut good) = ((self.extent.len - skew) >> shift, mask);
        for_each_lane(mask, |lane| {
            if offsets[lane].wrapping_sub(skew).rotate_right(shift) >= count {
                good &= !(1 << lane);
            }
        });
        good
    }
}

#[inline(always)]
pub(super) fn for_each_lane(mask: Mask, each: impl FnMut(usize)) {
    if mask == ALL_LANES { (0..LANES).for_each(each) } else { lanes(mask).for_each(each) }
}

#[inline(always)]
pub(super) fn decode<const N: usize, W: Value>(bytes: [u8; N]) -> W {
    let mut all = [0; 8];
    all[..N].copy_from_slice(&bytes);
    W::from_u64(u64::from_le_bytes(all))
}

#[inline(always)]
pub(super) fn encode<const N: usize>(value: impl Value) -> [u8; N] {
    *value.to_u64().to_le_bytes().first_chunk().expect("an element has at most 8 bytes")
}

impl Context<'_, '_> {
    #[inline(always)]
    pub fn lead(
        &mut self,
        address: &Address,
        mask: Mask,
        access: Access,
    ) -> Result<(Leader, Pattern), Fault> {
        let lane = first_lane(mask);
        let own = address.of_lane(self.registers, lane);
        let (zone, extent) = self.locate(lane, own, access)?;
        let offset = own - extent.start;
        // The address of a local variable is the same in the lanes that are not active.
        let is_worth_a_look = mask == ALL_LANES || zone == Zone::Local;
        let pattern = match if is_worth_a_look { address.stride(self.registers) } else { None } {
            Some(0) => Pattern::Uniform,
            Some(stride)
                if stride == access.size && offset + stride * LANES as u64 <= extent.len =>
            {
                Pattern::Dense
            }
            _ => Pattern::Scattered,
        };
        Ok((Leader { zone, extent, offset }, pattern))
    }

    /// Loads a vector of elements of `N` bytes into registers, and tells whether any was in global memory.
    #[inline(always)]
    pub fn load<const N: usize, W: Element>(&mut self, it: &Transfer) -> Result<bool, Fault> {
        let (address, access, slots) = (&it.address, it.access, &it.loaded[..]);
        let (mut rest, mut is_global, size) = (self.mask, false, access.size);
        while rest != 0 {
            let (leader, pattern) = self.lead(address, rest, access)?;
            self.check_access(it, (leader, pattern), rest)?;
            let Leader { zone, extent, offset } = leader;
            let bytes = match zone {
                Zone::Shared => &self.block.shared[extent.places()],
                Zone::Global => self.worker.global.bytes(extent),
                Zone::Local if pattern == Pattern::Uniform => {
                    load_rows::<N, W>(
                        &self.local[extent.place() / 4..],
                        self.registers,
                        slots,
                        offset,
                        rest,
                    );
                    break;
                }
                Zone::Local => {
                    let offsets = address.offsets(self.registers, extent.start);
                    let group = leader.followers(&offsets, rest, size);
                    load_local::<N, W>(
                        &self.local[extent.place() / 4..],
                        self.registers,
                        slots,
                        &offsets,
                        group,
                    );
                    rest &= !group;
                    continue;
                }
            };
            is_global |= zone == Zone::Global;
            let elements = bytes[offset as usize..].as_chunks::<N>().0;
            let len = match (pattern, slots) {
                (Pattern::Uniform, _) => {
                    for (&slot, &element) in slots.iter().zip(elements) {
                        *W::row(self.registers, slot) = [decode(element); LANES];
                    }
                    size
                }
                (Pattern::Dense, &[slot]) => {
                    let row = elements.first_chunk::<LANES>().expect("the lanes are in bounds");
                    *W::row(self.registers, slot) = per_lane(
                        #[inline(always)]
                        |lane| decode(row[lane]),
                    );
                    size * LANES as u64
                }
                _ => {
                    let offsets = address.offsets(self.registers, extent.start);
                    let is_checked = slots.len() == 1 || pattern == Pattern::Dense;
                    let mut group =
                        if is_checked { rest } else { leader.followers(&offsets, rest, size) };
                    let skew = leader.skew(N as u64);
                    let elements = bytes[skew as usize..].as_chunks::<N>().0;
                    for (index, &slot) in slots.iter().enumerate() {
                        let row = W::row(self.registers, slot);
                        group = gather::<N, W>(row, &elements[index..], &offsets, skew, group);
                    }
                    self.worker
                        .global
                        .note_read(extent, Touch::Lanes { offsets: &offsets, lanes: group, size });
                    rest &= !group;
                    continue;
                }
            };
            self.worker.global.note_read(extent, Touch::Range { offset, len });
            break;
        }
        Ok(is_global)
    }

    /// Stores a vector of elements of `N` bytes. Where lanes store to one address, the highest wins.
    #[inline(always)]
    pub fn store<const N: usize, W: Element>(&mut self, it: &Transfer) -> Result<(), Fault> {
        let (address, access, slots) = (&it.address, it.access, &it.stored[..]);
        let (mut rest, size) = (self.mask, access.size);
        while rest != 0 {
            let (leader, pattern) = self.lead(address, rest, access)?;
            self.check_access(it, (leader, pattern), rest)?;
            let Leader { zone, extent, offset } = leader;
            let bytes = match zone {
                Zone::Shared => &mut self.block.shared[extent.places()],
                Zone::Global => {
                    self.worker.changes += 1;
                    self.worker.global.bytes_mut(extent)
                }
                Zone::Local if pattern == Pattern::Uniform && N >= 4 => {
                    store_rows::<N, W>(
                        &mut self.local[extent.place() / 4..],
                        self.registers,
                        slots,
                        offset,
                        rest,
                    );
                    break;
                }
                Zone::Local => {
                    let offsets = address.offsets(self.registers, extent.start);
                    let group = leader.followers(&offsets, rest, size);
                    store_local::<N, W>(
                        &mut self.local[extent.place() / 4..],
                        self.registers,
                        slots,
                        &offsets,
                        group,
                    );
                    rest &= !group;
                    continue;
                }
            };
            if let (Pattern::Dense, &[slot]) = (pattern, slots) {
                let row =
                    bytes[offset as usize..].as_chunks_mut::<N>().0.first_chunk_mut::<LANES>();
                let (row, values) =
                    (row.expect("the lanes are in bounds"), *W::row(self.registers, slot));
                for lane in 0..LANES {
                    row[lane] = encode(values[lane]);
                }
                self.worker
                    .global
                    .note_write(extent, Touch::Range { offset, len: size * LANES as u64 });
                break;
            }
            let offsets = address.offsets(self.registers, extent.start);
            let is_checked = slots.len() == 1 || pattern != Pattern::Scattered;
            let mut group = if is_checked { rest } else { leader.followers(&offsets, rest, size) };
            let skew = leader.skew(N as u64);
            let elements = bytes[skew as usize..].as_chunks_mut::<N>().0;
            for (index, &slot) in slots.iter().enumerate() {
                let row = W::row(self.registers, slot);
                group = scatter::<N, W>(&mut elements[index..], row, &offsets, skew, group);
            }
            self.worker
                .global
                .note_write(extent, Touch::Lanes { offsets: &offsets, lanes: group, size });
            rest &= !group;
        }
        Ok(())
    }
}

/// The element at an offset. The rotation puts one that is misaligned past any end.
#[inline(always)]
fn index<const N: usize>(offset: u64, skew: u64) -> usize {
    offset.wrapping_sub(skew).rotate_right(N.trailing_zeros()).try_into().unwrap_or(usize::MAX)
}

/// Gives the lanes that had an element. Plain loads are quicker than most CPUs' gather instructions.
#[inline(never)]
fn gather<const N: usize, W: Value>(
    row: &mut [W; LANES],
    elements: &[[u8; N]],
    offsets: &Offsets,
    skew: u64,
    mut mask: Mask,
) -> Mask {
    for_each_lane(mask, |lane| match elements.get(index::<N>(offsets[lane], skew)) {
        Some(&element) => row[lane] = decode(element),
        None => mask = without(mask, lane),
    });
    mask
}

#[inline(never)]
fn scatter<const N: usize, W: Value>(
    elements: &mut [[u8; N]],
    row: &[W; LANES],
    offsets: &Offsets,
    skew: u64,
    mut mask: Mask,
) -> Mask {
    for_each_lane(mask, |lane| match elements.get_mut(index::<N>(offsets[lane], skew)) {
        Some(element) => *element = encode(row[lane]),
        None => mask = without(mask, lane),
    });
    mask
}

#[inline(always)]
fn without(mask: Mask, lane: usize) -> Mask {
    std::hint::cold_path();
    mask & !(1 << lane)
}

/// Loads from the same local address in each lane.
#[inline(always)]
fn load_rows<const N: usize, W: Element>(
    local: &[Row],
    registers: &mut [Row],
    slots: &[Slot],
    first: u64,
    mask: Mask,
) {
    for (&slot, offset) in slots.iter().zip((first..).step_by(N)) {
        let rows = &local[offset as usize / 4..][..N.div_ceil(4)];
        let values = per_lane(
            #[inline(always)]
            |lane| W::from_u64(read_local::<N>(rows, lane, offset % 4)),
        );
        W::write(registers, slot, mask, &values);
    }
}

#[inline(always)]
fn store_rows<const N: usize, W: Element>(
    local: &mut [Row],
    registers: &mut [Row],
    slots: &[Slot],
    first: u64,
    mask: Mask,
) {
    for (&slot, row) in slots.iter().zip((first as u32 / 4..).step_by(N.div_ceil(4))) {
        let values = W::row(registers, slot);
        for word in 0..N as u32 / 4 {
            let words = per_lane(
                #[inline(always)]
                |lane| (values[lane].to_u64() >> (32 * word)) as u32,
            );
            Word::write(local, Slot(row + word), mask, &words);
        }
    }
}

#[inline(never)]
fn load_local<const N: usize, W: Element>(
    local: &[Row],
    registers: &mut [Row],
    slots: &[Slot],
    offsets: &Offsets,
    mask: Mask,
) {
    for (&slot, at) in slots.iter().zip((0..).step_by(N)) {
        let row = W::row(registers, slot);
        for_each_lane(mask, |lane| {
            row[lane] = W::from_u64(read_local::<N>(local, lane, offsets[lane] + at))
        });
    }
}

#[inline(never)]
fn store_local<const N: usize, W: Element>(
    local: &mut [Row],
    registers: &mut [Row],
    slots: &[Slot],
    offsets: &Offsets,
    mask: Mask,
) {
    for (&slot, at) in slots.iter().zip((0..).step_by(N)) {
        let row = W::row(registers, slot);
        for_each_lane(mask, |lane| {
            write_local::<N>(local, lane, offsets[lane] + at, row[lane].to_u64())
        });
    }
}
