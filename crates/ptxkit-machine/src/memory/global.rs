//! Global memory as the blocks of a launch reach it.

use super::overlay::{Deferred, Overlay};
use super::region::{Region, Shadow, at_or_before};
use super::{MadeUp, Memory, map};
use crate::lanes::{LANES, Mask};

/// Addresses whose bytes lie side by side on the host.
#[derive(Debug, Clone, Copy)]
pub struct Extent {
    pub start: u64,
    pub len: u64,
    /// What it is to whoever found it.
    pub(super) index: usize,
}

impl Extent {
    /// One at some place in shared or local memory.
    pub const fn window(start: u64, len: u64, place: u64) -> Self {
        Self { start, len, index: place as usize }
    }

    #[inline(always)]
    pub fn place(self) -> usize {
        self.index
    }

    #[inline(always)]
    pub fn places(self) -> std::ops::Range<usize> {
        self.index..self.index + self.len as usize
    }
}

/// The bytes of an [`Extent`] that an access used.
#[derive(Clone, Copy)]
pub enum Touch<'a> {
    Range {
        offset: u64,
        len: u64,
    },
    /// `size` bytes, which are aligned, at the offset of each lane.
    Lanes {
        offsets: &'a [u64; LANES],
        lanes: Mask,
        size: u64,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Miss {
    Unmapped,
    ReadOnly,
}

/// Memory itself, for the one host thread that has it.
pub struct Direct<'m> {
    pub memory: &'m mut Memory,
    /// The regions of this launch alone, by address.
    pub lent: Vec<Region<'m>>,
    /// Only a made-up launch has it.
    pub made_up: Option<Box<MadeUp>>,
    /// The number of the launch, from 1.
    pub(super) launch: u64,
    /// Regions that were found lately, by some bits of an address, with whether they are writable.
    recent: [(Extent, bool); RECENT],
}

const RECENT: usize = 32;
const NONE_RECENT: [(Extent, bool); RECENT] = [(Extent::window(0, 0, 0), false); RECENT];

/// Marks the index of a lent region.
pub(super) const LENT: usize = 1 << (usize::BITS - 1);
/// Marks that of a made-up page, together with [`LENT`].
const MADE_UP: usize = LENT >> 1;

impl<'m> Direct<'m> {
    pub fn new(memory: &'m mut Memory, lent: Vec<Region<'m>>, launch: u64) -> Self {
        Self { memory, lent, made_up: None, launch, recent: NONE_RECENT }
    }

    /// The region that starts at or before an address, with its index.
    fn before(&self, address: u64) -> Option<(usize, &Region<'m>)> {
        if map::LENT.contains(&address) || map::is_in_window(address, map::PARAM) {
            at_or_before(&self.lent, address).map(|index| (index | LENT, &self.lent[index]))
        } else {
            let regions = &self.memory.regions;
            at_or_before(regions, address).map(|index| (index, &regions[index]))
        }
    }

    #[inline(always)]
    pub(super) fn find(&mut self, address: u64, writes: bool) -> Result<Extent, Miss> {
        let key = (address / map::WIDE_GAP) as usize % RECENT;
        let holds = |extent: Extent| address.wrapping_sub(extent.start) < extent.len;
        if !holds(self.recent[key].0) {
            self.recent[key] =
                self.search(address).filter(|it| holds(it.0)).ok_or(Miss::Unmapped)?;
        }
        let (extent, is_writable) = self.recent[key];
        if writes && !is_writable { Err(Miss::ReadOnly) } else { Ok(extent) }
    }

    #[cold]
    fn search(&mut self, address: u64) -> Option<(Extent, bool)> {
        if let Some(made_up) = &mut self.made_up
            && let Some(index) = made_up.page(address)
        {
            let Region { start, len, .. } = made_up.pages[index];
            return Some((Extent { start, len, index: index | LENT | MADE_UP }, true));
        }
        let (index, region) = self.before(address)?;
        Some((Extent { start: region.start, len: region.len, index }, region.is_writable))
    }

    #[inline(always)]
    fn bytes(&mut self, index: usize) -> &[u8] {
        match index & LENT {
            0 => self.memory.regions[index].bytes(),
            _ if index & MADE_UP != 0 => self.made_up_page(index).bytes(),
            _ => self.lent[index & !LENT].bytes(),
        }
    }

    #[inline(always)]
    pub(super) fn bytes_mut(&mut self, index: usize) -> &mut [u8] {
        #[inline(always)]
        fn write<'a>(region: &'a mut Region<'_>, launch: u64) -> &'a mut [u8] {
            region.written_in = launch;
            region.bytes_mut()
        }
        match index & LENT {
            0 => write(&mut self.memory.regions[index], self.launch),
            _ if index & MADE_UP != 0 => {
                let (launch, page) = (self.launch, self.made_up_page(index));
                page.unshare();
                write(page, launch)
            }
            _ => write(&mut self.lent[index & !LENT], self.launch),
        }
    }

    #[cold]
    fn made_up_page(&mut self, index: usize) -> &mut Region<'static> {
        let made_up = self.made_up.as_mut().expect("the page was found there");
        &mut made_up.pages[index & !(LENT | MADE_UP)]
    }

    fn nearest(&self, address: u64) -> Option<&Region<'_>> {
        let distance = |region: &&Region<'_>| match address.checked_sub(region.start) {
            Some(offset) => offset.saturating_sub(region.extent()),
            None => region.start - address,
        };
        let lent = self.lent.iter().map(|it| it as &Region<'_>);
        let nearest =
            lent.chain(self.memory.regions.iter().map(|it| it as &Region<'_>)).min_by_key(distance);
        nearest.filter(|region| distance(region) < map::WIDE_GAP)
    }
}

#[expect(clippy::large_enum_variant, reason = "each host thread has one")]
pub enum Global<'m> {
    Direct(Direct<'m>),
    /// For blocks that run ahead of their turn.
    Overlay(Overlay<'m>),
}

impl Global<'_> {
    /// The extent that holds an address.
    #[inline(always)]
    pub fn find(&mut self, address: u64, writes: bool) -> Result<Extent, Miss> {
        match self {
            Self::Direct(direct) => direct.find(address, writes),
            Self::Overlay(overlay) => overlay.find(address, writes),
        }
    }

    /// What is read of them must be [noted](Self::note_read).
    #[inline(always)]
    pub fn bytes(&mut self, extent: Extent) -> &[u8] {
        match self {
            Self::Direct(direct) => direct.bytes(extent.index),
            Self::Overlay(overlay) => overlay.bytes(extent),
        }
    }

    /// The extent was found for writing. What is written must be [noted](Self::note_write).
    #[inline(always)]
    pub fn bytes_mut(&mut self, extent: Extent) -> &mut [u8] {
        match self {
            Self::Direct(direct) => direct.bytes_mut(extent.index),
            Self::Overlay(overlay) => overlay.bytes_mut(extent),
        }
    }

    #[inline(always)]
    pub fn note_read(&mut self, extent: Extent, touch: Touch<'_>) {
        if let Self::Overlay(overlay) = self
            && let Some(page) = overlay.page(extent)
        {
            page.note_read(touch);
        }
    }

    #[inline(always)]
    pub fn note_write(&mut self, extent: Extent, touch: Touch<'_>) {
        if let Self::Overlay(overlay) = self
            && let Some(page) = overlay.page(extent)
        {
            page.note_write(touch);
        }
    }

    /// Where to leave reductions of some bytes, if they must wait for their turn.
    #[inline(always)]
    pub fn defer(&mut self, extent: Extent, touch: Touch<'_>) -> Option<&mut Vec<Deferred>> {
        let Self::Overlay(overlay) = self else { return None };
        Some(overlay.page(extent)?.defer(touch))
    }

    pub fn is_pinned(&self, address: u64) -> bool {
        let Self::Direct(direct) = self else { return false };
        direct
            .before(address)
            .is_some_and(|(_, it)| it.range().contains(&address) && it.is_pinned())
    }

    /// The region that an address is in or near, for a message.
    pub fn nearest(&self, address: u64) -> Option<&Region<'_>> {
        match self {
            Self::Direct(direct) => direct.nearest(address),
            // The block is run again in its turn, and fails then.
            Self::Overlay(_) => None,
        }
    }

    /// Only a launch with checks needs this, and none of its blocks runs ahead.
    #[inline(always)]
    pub fn shadow(&mut self, extent: Extent) -> &mut Shadow {
        let Self::Direct(direct) = self else { unreachable!("checks run in turn") };
        match extent.index & LENT {
            0 => &mut direct.memory.regions[extent.index].shadow,
            _ if extent.index & MADE_UP != 0 => &mut direct.made_up_page(extent.index).shadow,
            _ => &mut direct.lent[extent.index & !LENT].shadow,
        }
    }

    pub fn made_up(&mut self) -> Option<&mut MadeUp> {
        let Self::Direct(direct) = self else { return None };
        direct.made_up.as_deref_mut()
    }

    /// The address of a new block on the heap, or 0 if there is no room. `None` if this must wait for its turn.
    pub fn malloc(&mut self, bytes: u64) -> Option<u64> {
        let Self::Direct(direct) = self else { return None };
        direct.recent = NONE_RECENT;
        Some(direct.memory.allocate_on_heap(bytes).unwrap_or(0))
    }

    /// Whether the address was that of a block on the heap.
    pub fn free(&mut self, address: u64) -> bool {
        let Self::Direct(direct) = self else { return false };
        direct.recent = NONE_RECENT;
        direct.memory.free_on_heap(address)
    }
}
