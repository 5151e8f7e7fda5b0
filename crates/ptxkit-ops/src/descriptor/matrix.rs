//! The descriptor of a matrix in shared memory, and where it puts each element.

use super::{Field, Invalid, Meaning};
use crate::Swizzle;

const START: Field = Field::new("start address", 0, 14, Meaning::Bytes(16));
const LEADING: Field = Field::new("leading dimension offset", 16, 14, Meaning::Bytes(16));
const STRIDE: Field = Field::new("stride dimension offset", 32, 14, Meaning::Bytes(16));
const VERSION: Field = Field::new("version", 46, 3, Meaning::Times(1));
const BASE: Field = Field::new("base offset", 49, 3, Meaning::Bytes(128));
const LEADING_MODE: Field =
    Field::new("leading dimension mode", 52, 1, Meaning::Words(&["offset", "address"]));

const WGMMA_SWIZZLES: &[(u32, Swizzle)] =
    &[(0, Swizzle::None), (1, Swizzle::Bytes128), (2, Swizzle::Bytes64), (3, Swizzle::Bytes32)];
const WGMMA_SWIZZLE: Field = Field::new("swizzle", 62, 2, Meaning::Swizzles(WGMMA_SWIZZLES));

const TCGEN05_SWIZZLES: &[(u32, Swizzle)] = &[
    (0, Swizzle::None),
    (1, Swizzle::Bytes128Atom32),
    (2, Swizzle::Bytes128),
    (4, Swizzle::Bytes64),
    (6, Swizzle::Bytes32),
];
const TCGEN05_SWIZZLE: Field = Field::new("swizzle", 61, 3, Meaning::Swizzles(TCGEN05_SWIZZLES));

/// The fields of a matrix descriptor of `wgmma`.
pub const WGMMA_MATRIX: &[Field] = &[START, LEADING, STRIDE, BASE, WGMMA_SWIZZLE];

/// The fields of a matrix descriptor of `tcgen05`.
pub const TCGEN05_MATRIX: &[Field] =
    &[START, LEADING, STRIDE, VERSION, BASE, LEADING_MODE, TCGEN05_SWIZZLE];

/// The dimension along which the elements of an operand are adjacent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Major {
    K,
    /// M for A, and N for B. The instructions call this transposed.
    Mn,
}

impl Major {
    pub const fn of(is_transposed: bool) -> Self {
        if is_transposed { Self::Mn } else { Self::K }
    }
}

/// A decoded matrix descriptor. Its numbers count bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MatrixDescriptor {
    pub start: u32,
    pub leading: u32,
    pub stride: u32,
    /// Where the swizzle's pattern starts, past a multiple of 1024.
    pub base: u32,
    /// Whether `leading` is the address at which rows go on once they reach a multiple of 128 bytes.
    pub is_leading_an_address: bool,
    pub swizzle: Swizzle,
}

impl MatrixDescriptor {
    /// The bytes that no layout separates.
    pub const CHUNK: u32 = 16;

    pub fn of_wgmma(bits: u64) -> Self {
        Self {
            start: START.number(bits),
            leading: LEADING.number(bits),
            stride: STRIDE.number(bits),
            base: BASE.number(bits),
            is_leading_an_address: false,
            swizzle: WGMMA_SWIZZLE.pick(WGMMA_SWIZZLES, bits).unwrap_or_default(),
        }
    }

    pub fn of_tcgen05(bits: u64) -> Result<Self, Invalid> {
        Ok(Self {
            is_leading_an_address: LEADING_MODE.is_set(bits),
            swizzle: TCGEN05_SWIZZLE.pick(TCGEN05_SWIZZLES, bits)?,
            ..Self::of_wgmma(bits)
        })
    }

    /// The shared address of a chunk. A line is a row of A or a column of B if K is major, and else all the elements of one K.
    #[inline]
    pub fn chunk(&self, major: Major, line: u32, chunk: u32) -> u32 {
        // The pattern repeats in atoms of some lines, each as wide as the swizzle.
        let (width, byte) = (self.swizzle.row_bytes(), chunk * Self::CHUNK);
        let height_log = if self.swizzle == Swizzle::Bytes128Atom32 { 2 } else { 3 };
        let (across, down) = match (major, self.swizzle) {
            (Major::Mn, Swizzle::None) => (self.stride, self.leading),
            _ => (self.leading, self.stride),
        };
        let first = match (self.start % 128 + byte).checked_sub(128) {
            Some(beyond) if self.is_leading_an_address => self.leading + beyond,
            _ => self.start + (byte >> width.ilog2()) * across + (byte & (width - 1)),
        };
        let plain = first + (line >> height_log) * down + (line & ((1 << height_log) - 1)) * width;
        self.swizzle.apply(plain.wrapping_sub(self.base)).wrapping_add(self.base) & 0x3_FFFF
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_of_a_swizzled_tile_are_rotated_by_their_number() {
        let tile = MatrixDescriptor::of_wgmma(1 << 62 | 64 << 32 | 2048 >> 4);
        assert_eq!(tile.chunk(Major::K, 0, 1), 2048 + 16);
        assert_eq!(tile.chunk(Major::K, 11, 1), 2048 + 1024 + 3 * 128 + (1 ^ 3) * 16);
        // With a base offset, the same tile can start at any multiple of 128.
        let moved = MatrixDescriptor { start: 2048 + 384, base: 384, ..tile };
        assert_eq!(moved.chunk(Major::K, 11, 1), tile.chunk(Major::K, 11, 1) + 384);
    }

    #[test]
    fn a_row_goes_on_at_an_address() {
        let bits = 2 << 61 | 1 << 52 | 64 << 32 | 4096 >> 4 << 16 | 96 >> 4;
        let tile = MatrixDescriptor::of_tcgen05(bits).unwrap();
        assert_eq!([0, 1, 2].map(|chunk| tile.chunk(Major::K, 0, chunk)), [96, 112, 4096]);
        assert_eq!(MatrixDescriptor::of_tcgen05(3 << 61).unwrap_err().value, 3);
    }
}
