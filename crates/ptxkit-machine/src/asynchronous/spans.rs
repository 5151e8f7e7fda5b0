//! Ranges of bytes that are known to be in bounds.

use crate::FailureKind;
use crate::execute::{Access, Context, Fault, Reach, Zone};
use crate::memory::{Extent, map};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    /// Or else it is in global memory. Tensor memory counts as shared.
    pub is_shared: bool,
    /// A place in the cluster's shared memory, or an address.
    pub start: u64,
    pub len: u64,
}

impl Span {
    pub fn places(self) -> std::ops::Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }

    /// Some of its bytes.
    pub fn part(self, offset: u64, len: u64) -> Self {
        Self { start: self.start + offset, len, ..self }
    }

    /// Sorts some spans, and joins those that touch.
    pub fn merge(spans: &mut Vec<Self>) {
        spans.sort_unstable();
        spans.dedup_by(|next, last| {
            let touches = next.is_shared == last.is_shared && next.start <= last.start + last.len;
            if touches {
                last.len = last.len.max(next.start + next.len - last.start);
            }
            touches
        });
    }
}

/// Finds many spans of one kind of access. Most lie where the one before does.
pub struct SpanFinder {
    access: Access,
    last: (bool, Extent),
}

impl SpanFinder {
    /// The size of `access` is the alignment of the spans.
    pub fn new(access: Access) -> Self {
        Self { access, last: (false, Extent::window(0, 0, 0)) }
    }

    /// The bytes at a generic address, of which there is at least one.
    #[inline(always)]
    pub fn find(
        &mut self,
        context: &mut Context<'_, '_>,
        lane: usize,
        address: u64,
        len: u64,
    ) -> Result<Span, Fault> {
        context.require_aligned(lane, address, self.access.size)?;
        let offset = address.wrapping_sub(self.last.1.start);
        if offset >= self.last.1.len || len > self.last.1.len - offset {
            self.search(context, lane, address, len)?;
        }
        let (is_shared, extent) = self.last;
        let start =
            if is_shared { extent.place() as u64 + (address - extent.start) } else { address };
        Ok(Span { is_shared, start, len })
    }

    fn search(
        &mut self,
        context: &mut Context<'_, '_>,
        lane: usize,
        address: u64,
        len: u64,
    ) -> Result<(), Fault> {
        let unit = Access { size: 1 << (address | len | 16).trailing_zeros(), ..self.access };
        let (zone, mut extent) = context.locate(lane, address, unit)?;
        self.last = (zone == Zone::Shared, extent);
        // Blocks that run ahead see an allocation page by page.
        while extent.start + extent.len - address < len {
            extent = context.locate(lane, (extent.start + extent.len) & !(unit.size - 1), unit)?.1;
        }
        Ok(())
    }
}

impl Context<'_, '_> {
    /// The bytes at a generic address, of which there is at least one. The size of `access` is their alignment.
    #[inline]
    pub fn span(
        &mut self,
        lane: usize,
        address: u64,
        len: u64,
        access: Access,
    ) -> Result<Span, Fault> {
        SpanFinder::new(access).find(self, lane, address, len)
    }

    /// The same in a block's shared memory, at an offset as a matrix descriptor has it.
    pub fn described_span(
        &mut self,
        lane: usize,
        rank: usize,
        offset: u64,
        len: u64,
    ) -> Result<Span, Fault> {
        let holds = |start: u64, bytes| offset.wrapping_sub(start % map::SHARED_BYTES) < bytes;
        let area = self.worker.grid.shared.iter().find(|it| holds(it.start, it.bytes));
        let tag = area.map_or(0, |it| it.start - it.start % map::SHARED_BYTES);
        let address = map::in_block(map::SHARED + tag + offset, rank);
        self.span(lane, address, len, Access::new(1, false, Reach::Shared))
    }

    /// Where the mbarrier at a generic address is in the cluster's shared memory.
    pub fn mbarrier_place(
        &mut self,
        lane: usize,
        address: u64,
        reach: Reach,
    ) -> Result<usize, Fault> {
        Ok(self.span(lane, address, 8, Access::new(8, true, reach.in_shared()))?.start as usize)
    }

    #[inline]
    pub fn require_aligned(&self, lane: usize, address: u64, align: u64) -> Result<(), Fault> {
        if address & (align - 1) == 0 { Ok(()) } else { Err(self.misaligned(lane, address, align)) }
    }

    #[cold]
    fn misaligned(&self, lane: usize, address: u64, align: u64) -> Fault {
        let at = self.nearest_place(address).map_or(format!("{address:#x}"), |it| it.to_string());
        let predicate = format!("starts at {at}, an address that is no multiple of {align}");
        Fault::new(FailureKind::Misaligned, lane, predicate)
            .note(format!("align it to {align} bytes"))
    }
}
