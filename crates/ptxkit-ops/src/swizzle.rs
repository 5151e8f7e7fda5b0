//! How tensor copies and matrix descriptors spread the rows of a tile over the banks of shared memory.

/// A pattern, named by the bytes of a row.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Swizzle {
    /// Bytes stay where they are.
    #[default]
    None,
    /// Rows of 32 bytes.
    Bytes32,
    /// Rows of 64 bytes.
    Bytes64,
    /// Rows of 128 bytes.
    Bytes128,
    /// Rows of 128 bytes, moved in pieces of 32.
    Bytes128Atom32,
    /// Rows of 128 bytes, moved in pieces of 64.
    Bytes128Atom64,
}

impl Swizzle {
    /// The bytes that stay together, and how many such pieces change places.
    #[inline]
    const fn pieces(self) -> (u32, u32) {
        match self {
            Self::None => (16, 1),
            Self::Bytes32 => (16, 2),
            Self::Bytes64 => (16, 4),
            Self::Bytes128 => (16, 8),
            Self::Bytes128Atom32 => (32, 4),
            Self::Bytes128Atom64 => (64, 2),
        }
    }

    /// The bytes of a row; 16 with no swizzle.
    #[inline]
    pub const fn row_bytes(self) -> u32 {
        self.pieces().0 * self.pieces().1
    }

    /// Where the byte lies that would be at a shared address with no swizzle. It is its own inverse.
    #[inline]
    pub const fn apply(self, address: u32) -> u32 {
        let (bytes, count) = self.pieces();
        address ^ ((address >> 7 & (count - 1)) * bytes)
    }
}
