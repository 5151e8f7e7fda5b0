//! Where things lie in the generic address space.
//!
//! Linux gives programs none of these addresses unless asked, so a pointer tells which side it is of.

use std::ops::Range;

/// The size of the window of a state space with 32-bit addresses.
pub const WINDOW: u64 = 1 << 32;

pub const SHARED: u64 = 0x1000_0000_0000;
pub const LOCAL: u64 = 0x1010_0000_0000;
pub const PARAM: u64 = 0x1020_0000_0000;

/// The constant banks, each at the start of a window.
pub const CONST: Range<u64> = 0x1100_0000_0000..0x1700_0000_0000;

/// What pointers to functions point at. There is no memory.
pub const FUNCTIONS: Range<u64> = 0x1700_0000_0000..0x1800_0000_0000;

/// The buffers of one launch.
pub const LENT: Range<u64> = 0x1800_0000_0000..0x2000_0000_0000;

pub const ALLOCATED: Range<u64> = 0x2000_0000_0000..0x3800_0000_0000;

/// What kernels get from `malloc`.
pub const HEAP: Range<u64> = 0x3800_0000_0000..0x4000_0000_0000;

/// The buffers of a made-up launch.
pub const MADE_UP: Range<u64> = 0x4100_0000_0000..1 << 62;

/// The least space between two allocations, so that an overrun lands in neither.
pub const WIDE_GAP: u64 = 16 << 20;

/// The same on the heap, which can hold very many.
pub const HEAP_GAP: u64 = 256 << 10;

/// The shared memory that the system keeps, before a kernel's own.
pub const RESERVED_SHARED_BYTES: u32 = 1024;

/// More than any block's shared memory. Only an address modulo this tells where its byte is. The
/// bits above tell variables apart, so that an overrun of one lands in no other.
pub const SHARED_BYTES: u64 = 1 << 18;

/// How many values those bits have. The bits from 24 on are for the blocks of a cluster.
pub const SHARED_TAGS: u64 = 1 << 6;

/// How far the shared addresses of a cluster's blocks are apart, as on a GPU. Libraries count on it.
pub const BLOCK_BYTES: u64 = SHARED_TAGS * SHARED_BYTES;

/// A block's tensor memory: 128 lanes of 512 words.
pub const TENSOR_BYTES: usize = 128 * 512 * 4;

/// The shared address of what the system keeps.
pub const RESERVED_SHARED: u32 = ((SHARED_TAGS - 1) * SHARED_BYTES) as u32;

/// The same two for a thread's local memory.
pub const LOCAL_BYTES: u64 = 1 << 20;
pub const LOCAL_TAGS: u64 = 1 << 10;

/// What an address becomes in a state space that it is not in, with [`WIDE_GAP`] on each side.
pub const FOREIGN: u64 = 0xC000_0000;

/// The block of its cluster that a shared address is in, whether it is generic or not.
#[inline(always)]
pub fn rank(address: u64) -> usize {
    (address % WINDOW / BLOCK_BYTES) as usize
}

/// The address that the same byte has in another block.
#[inline(always)]
pub fn in_block(address: u64, rank: usize) -> u64 {
    address - address % WINDOW
        + (rank as u64).wrapping_mul(BLOCK_BYTES) % WINDOW
        + address % BLOCK_BYTES
}

/// The first place for an allocation after one that ends at `end`.
pub fn after_gap(end: u64, gap: u64) -> u64 {
    (end + gap).next_multiple_of(gap)
}

#[inline(always)]
pub fn is_in_window(address: u64, window: u64) -> bool {
    address.wrapping_sub(window) < WINDOW
}

/// Whether an address is in no other state space. The window of the parameters lies inside the global one.
pub fn is_global(address: u64) -> bool {
    !is_in_window(address, SHARED) && !is_in_window(address, LOCAL) && !CONST.contains(&address)
}
