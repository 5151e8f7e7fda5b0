//! Where the instructions of `tcgen05` find things in tensor memory.

use std::ops::{Add, Range};

use ptxkit_isa::modifiers::{TmemShape, WarpMulticast};

pub const LANES: u32 = 128;
pub const COLUMNS: u32 = 512;

/// The lanes of a quarter, which is what one warp can reach.
pub const QUARTER: u32 = 32;

/// A word of tensor memory, or the distance between two.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cell {
    pub lane: u32,
    pub column: u32,
}

impl Cell {
    #[inline]
    pub const fn new(lane: u32, column: u32) -> Self {
        Self { lane, column }
    }

    #[inline]
    pub const fn at(address: u32) -> Self {
        Self::new(address >> 16, address & 0xFFFF)
    }
}

impl Add for Cell {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.lane + other.lane, self.column + other.column)
    }
}

/// What a register of a thread holds in `tcgen05.ld` and `tcgen05.st`, counting from their address.
///
/// It is the sum of a part for the thread and one for the register. With 16-bit packing, columns count
/// twice. In `.16x32bx2`, the threads from 16 on also add the instruction's offset.
#[inline]
pub const fn transferred(shape: TmemShape, thread: u32, register: u32) -> Cell {
    let (t, r) = (thread, register);
    match shape {
        TmemShape::Lanes16Bits64 => Cell::new(t / 4 + t % 2 * 8, r * 2 + t / 2 % 2),
        TmemShape::Lanes16Bits128 => Cell::new(t / 4 + r % 2 * 8, r / 2 * 4 + t % 4),
        TmemShape::Lanes16Bits256 => {
            Cell::new(t / 4 + r / 2 % 2 * 8, r / 4 * 8 + t % 4 * 2 + r % 2)
        }
        TmemShape::Lanes16Bits32Twice => Cell::new(t % 16, r),
        _ => Cell::new(t, r),
    }
}

/// The rows that a `tcgen05.cp` reads, and the columns that each fills.
pub const fn copied_size(shape: TmemShape) -> (u32, u32) {
    match shape {
        TmemShape::Lanes4Bits256 => (4, 8),
        TmemShape::Lanes32Bits128 => (32, 4),
        TmemShape::Lanes64Bits128 => (64, 4),
        TmemShape::Lanes128Bits128 => (128, 4),
        _ => (128, 8),
    }
}

/// The row that a `tcgen05.cp` brings to a lane, if any.
pub const fn copied_row(
    shape: TmemShape,
    multicast: Option<WarpMulticast>,
    lane: u32,
) -> Option<u32> {
    match (shape, multicast) {
        (TmemShape::Lanes4Bits256, _) if !lane.is_multiple_of(QUARTER) => None,
        (TmemShape::Lanes4Bits256, _) => Some(lane / QUARTER),
        (_, Some(WarpMulticast::Pairs01And23)) => Some(lane / 64 * QUARTER + lane % QUARTER),
        _ => Some(lane % copied_size(shape).0),
    }
}

/// How a `tcgen05.mma` spreads over the lanes of one block.
///
/// Each lane that takes part works out one row of one part of D. It finds that row of A in its own
/// columns, and its scale factors and sparsity metadata in its own quarter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DataPath {
    /// Those of the block.
    pub rows: u32,
    /// Into how many parts the columns of D are cut.
    pub parts: u32,
}

impl DataPath {
    /// `None` if there is no such MMA. `blocks` is 2 for a pair.
    pub const fn of(m: u32, blocks: u32, is_sparse: bool, is_ws: bool) -> Option<Self> {
        let parts = match (m, blocks) {
            (32, 1) if is_ws => 4,
            (64, 1) if is_ws => 2,
            (128, 2) if !is_sparse => 2,
            (64 | 128, 1) | (128 | 256, 2) => 1,
            _ => return None,
        };
        Some(Self { rows: m / blocks, parts })
    }

    /// Whether it uses only 16 lanes of each quarter. Its addresses then have the lane 0 or 16, and else 0.
    pub const fn is_half(self) -> bool {
        self.rows * self.parts < LANES
    }

    /// The part and the rows that a quarter has. They lie in order, from the lane of the address on.
    pub const fn quarter(self, quarter: u32) -> (u32, Range<u32>) {
        let count = self.rows * self.parts / 4;
        let first = quarter * count % self.rows;
        (quarter * count / self.rows, first..first + count)
    }
}

/// The cell and the byte of a scale factor for the lanes of a quarter, counting from the address.
///
/// `line` is the row of A, or the column of B in its part, of which there are `lines`. `byte` counts on from the descriptor's.
#[inline]
pub const fn scale_factor(quarter: u32, (line, lines): (u32, u32), byte: u32) -> (Cell, u32) {
    let column = line / QUARTER + byte / 4 * (lines.next_multiple_of(LANES) / QUARTER);
    (Cell::new(quarter * QUARTER + line % QUARTER, column), byte % 4)
}

/// The cell and the lowest bit of the four that say which elements of a group of a sparse A are kept, for the row of a lane.
///
/// The cell counts from the address plus the selector. A row has 8 groups if its elements are wider than a byte, and else 16.
#[inline]
pub const fn sparsity_metadata(lane: u32, (group, groups): (u32, u32)) -> (Cell, u32) {
    match groups {
        8 => (Cell::new((lane & !8) + group / 4 * 8, 0), (lane & 8) * 2 + group % 4 * 4),
        _ => (Cell::new(lane, group / 8), group % 8 * 4),
    }
}
