//! The bytes that one tensor copy moves.

use ptxkit::modifier::TensorMode as Mode;

use super::{Element, Error, Swizzle, TensorMap, require};

/// No GPU has so much shared memory.
const MAX_BOX_BYTES: u64 = 1 << 20;

/// A GPU repeats these bytes through an element of any size.
const NAN: [u8; 2] = 0x7FF7u16.to_le_bytes();

/// The operands of a tensor copy.
#[derive(Debug, Clone, Copy)]
#[allow(clippy::exhaustive_structs)]
pub struct TensorCopy<'a> {
    /// The instruction's mode.
    pub mode: Mode,
    /// Whether it goes to global memory.
    pub stores: bool,
    /// One for each dimension; to gather or scatter, a column and four rows.
    pub coordinates: &'a [i32],
    /// The offsets of `.im2col`; the halo and the offset of its wide modes.
    pub im2col: &'a [u16],
    /// Where the box is in shared memory.
    pub shared: u32,
}

/// Bytes that are next to each other in both memories.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// Their shared address, after the swizzle.
    pub shared: u32,
    /// Their global address; `None` outside the tensor, where a load fills and a store does nothing.
    pub global: Option<u64>,
    /// How many there are in global memory.
    pub bytes: u32,
    /// How many in shared memory. That is more only in a store of six-bit elements.
    pub shared_bytes: u32,
}

/// What a tensor copy does.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Walk {
    /// In the order of the box's elements.
    pub pieces: Vec<Piece>,
    /// What an mbarrier is told: the size of the whole box, without any padding.
    pub bytes: u32,
    /// The type of the elements.
    pub element: Element,
    fills_nan: bool,
}

impl Walk {
    /// Gives the shared bytes of a piece that is outside the tensor.
    pub fn fill(&self, bytes: &mut [u8]) {
        match self.fills_nan {
            true => bytes.as_chunks_mut().0.fill(NAN),
            false => bytes.fill(0),
        }
    }
}

impl Element {
    /// What turns the source bytes of a piece into those of its destination, which it leaves at their start.
    pub fn conversion(self, stores: bool) -> Option<fn(&mut [u8])> {
        match (self, stores) {
            (Self::Tf32 | Self::Tf32Ftz, false) => Some(|bytes| {
                for word in bytes.as_chunks_mut().0 {
                    *word = round_to_tf32(u32::from_le_bytes(*word)).to_le_bytes();
                }
            }),
            (Self::B6Padded, true) => Some(|bytes| {
                if let Some(group) = bytes.first_chunk_mut::<16>() {
                    *group = group
                        .iter()
                        .rfold(0, |all, byte| all << 6 | u128::from(byte & 63))
                        .to_le_bytes();
                }
            }),
            _ => None,
        }
    }
}

/// To nearest even. Unlike `cvt`, it leaves a NaN's payload alone.
fn round_to_tf32(bits: u32) -> u32 {
    if f32::from_bits(bits).is_finite() {
        (bits + 0xFFF + (bits >> 13 & 1)) & !0x1FFF
    } else {
        bits
    }
}

impl TensorMap {
    /// The bytes that a copy through this map moves.
    ///
    /// # Errors
    /// A GPU refuses the map, or this copy through it.
    pub fn walk(&self, copy: &TensorCopy<'_>) -> Result<Walk, Error> {
        self.check()?;
        self.check_copy(copy)?;
        let step = if self.interleave.is_some() { self.element_strides[0] } else { 1 };
        let width = self.window.width().div_ceil(step);
        let row_bytes = width * self.unit_bits() / 8;
        let pitch = match self.swizzle {
            _ if self.element.is_padded() => width,
            // A row that is narrower than its swizzle still takes up all of it.
            swizzle if self.interleave.is_none() => row_bytes.max(swizzle.row_bytes()),
            _ => row_bytes,
        };
        let rows = self.rows(copy, MAX_BOX_BYTES / u64::from(pitch))?;
        let mut pieces = Pieces { map: self, stores: copy.stores, all: Vec::new() };
        for (index, row) in (0..).zip(&rows) {
            let shared = copy.shared.wrapping_add(index * pitch);
            let (global, column) = (self.row_address(row), i64::from(copy.coordinates[0]));
            match (self.element.is_padded(), step) {
                (false, 1) => pieces.add_span(shared, global, column, width),
                (false, _) => (0..width).for_each(|at| {
                    let shared = shared.wrapping_add(at * self.unit_bits() / 8);
                    pieces.add_span(shared, global, column + i64::from(at * step), 1);
                }),
                (true, _) => (0..width).step_by(16).for_each(|at| {
                    pieces.add_span(shared.wrapping_add(at), global, column + i64::from(at), 16);
                }),
            }
        }
        let bytes = rows.len() as u32 * row_bytes;
        Ok(Walk { pieces: pieces.all, bytes, element: self.element, fills_nan: self.fills_nan })
    }

    fn check_copy(&self, copy: &TensorCopy<'_>) -> Result<(), Error> {
        let TensorCopy { mode, stores, coordinates, shared, .. } = *copy;
        let takes_four = matches!(mode, Mode::TileGather4 | Mode::TileScatter4);
        let (rank, own) = (if takes_four { 2 } else { coordinates.len() }, self.rank);
        require!(!takes_four || coordinates.len() == 5, "it needs a column and four rows");
        require!(rank == own, "the copy has {rank} dimensions, and its tensor map has {own}");
        require!(
            Misaligned: shared.is_multiple_of(128),
            "the box's shared address is not a multiple of 128"
        );
        let (column, bits) = (coordinates[0], i64::from(self.unit_bits()));
        let unit = if self.element.is_padded() { 128 } else { (128 / bits).max(1) };
        require!(
            Misaligned: i64::from(column) % unit == 0,
            "the box starts at element {column} of a row, which is not a multiple of {unit}"
        );
        if self.interleave.is_some() {
            require!(
                Unsupported: mode == Mode::Tile && !self.element.is_padded(),
                "an interleaved tensor is supported only in tiles of unpadded elements"
            );
        }
        if stores {
            require!(
                coordinates.iter().all(|&it| it >= 0),
                "a store starts at {coordinates:?}, before the tensor"
            );
            require!(
                self.element != Element::B4Padded,
                "padded four-bit elements cannot be stored"
            );
            require!(!self.flips, "a store cannot have the swizzle that flips");
        } else if self.element.is_padded() {
            let is_for_stores = matches!(self.swizzle, Swizzle::Bytes64 | Swizzle::Bytes128Atom64);
            require!(!is_for_stores, "padded elements cannot be loaded with this swizzle");
        }
        Ok(())
    }
}

struct Pieces<'a> {
    map: &'a TensorMap,
    stores: bool,
    all: Vec<Piece>,
}

impl Pieces<'_> {
    /// Adds `count` elements from a column on, of the row at a global address.
    fn add_span(&mut self, shared: u32, row: Option<u64>, column: i64, count: u32) {
        let (end, bits) = (column + i64::from(count), i64::from(self.map.unit_bits()));
        let size = if row.is_some() { self.map.sizes[0].into() } else { 0 };
        let [start, first, last, end] =
            [column, 0.clamp(column, end), size.clamp(column, end), end].map(|it| it * bits / 8);
        let inside = row.map(|row| row.wrapping_add(first as u64));
        for (from, to, global) in [(start, first, None), (first, last, inside), (last, end, None)] {
            self.add(shared.wrapping_add((from - start) as u32), global, (to - from) as u32);
        }
    }

    /// Cuts bytes where the swizzle parts them.
    fn add(&mut self, mut shared: u32, mut global: Option<u64>, mut rest: u32) {
        let TensorMap { swizzle, flips, element, .. } = *self.map;
        let atom = if flips { 8 } else { 16 };
        while rest > 0 {
            let bytes =
                if swizzle == Swizzle::None { rest } else { rest.min(atom - shared % atom) };
            let moved = swizzle.apply(shared) ^ if flips { shared >> 4 & 8 } else { 0 };
            let is_unpacked = self.stores && element == Element::B6Padded;
            match self.all.last_mut() {
                Some(last)
                    if last.shared.wrapping_add(last.bytes) == moved
                        && last.global.map(|it| it.wrapping_add(last.bytes.into())) == global =>
                {
                    last.bytes += bytes;
                    last.shared_bytes += bytes;
                }
                _ => {
                    let shared_bytes = if is_unpacked { 16 } else { bytes };
                    self.all.push(Piece { shared: moved, global, bytes, shared_bytes });
                }
            }
            (shared, rest) = (shared.wrapping_add(bytes), rest - bytes);
            global = global.map(|it| it.wrapping_add(bytes.into()));
        }
    }
}
