//! The bytes that one tensor copy moves.

use ptxkit::modifier::TensorMode as Mode;

use super::{Element, Error, MAX_RANK, Pixels, Swizzle, TensorMap, Window, padded, require};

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

/// The coordinates of a row, from dimension 1 on.
type Row = [i64; MAX_RANK - 1];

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

    fn rows(&self, copy: &TensorCopy<'_>, most: u64) -> Result<Vec<Row>, Error> {
        let start: Row = padded(&copy.coordinates[1..], 0).map(i64::from);
        let [first, second, third] = padded(copy.im2col, 0).map(i64::from);
        match (self.window, copy.mode) {
            (Window::Tile(sizes), Mode::Tile) => self.tile_rows(&sizes, start, most),
            (Window::Tile(sizes), Mode::TileGather4 | Mode::TileScatter4) => {
                require!(
                    sizes[1] == 1,
                    "the box has {} rows; four are taken of a box of 1",
                    sizes[1]
                );
                Ok(start.map(|row| [row, 0, 0, 0]).into())
            }
            (Window::Im2col(pixels), Mode::Im2col | Mode::Im2colNoOffs) => {
                let (walked, offsets) = (self.rank - 2, [first, second, third]);
                let limit = 1 << (16 / walked);
                require!(
                    offsets.iter().all(|&it| it < limit),
                    "an offset is not less than {limit}"
                );
                let is_inside = (0..walked).all(|at| self.range(&pixels, at).contains(&start[at]));
                require!(is_inside, "the first pixel is outside the corners of the tensor map");
                self.pixel_rows(&pixels, walked, start, offsets, copy.stores)
            }
            (
                Window::Im2colWide(mut pixels),
                Mode::Im2colW | Mode::Im2colNoOffsW | Mode::Im2colW128,
            ) => {
                let (halo, offset) = (first as u32, second);
                require!(
                    halo < 512 && offset < 32,
                    "the halo {halo} or the offset {offset} is too large"
                );
                if copy.mode == Mode::Im2colW128 {
                    require!(Unsupported: halo == 0, "a halo is not supported in `.im2col::w::128`");
                    pixels.count = 128;
                }
                pixels.count += halo;
                require!(
                    start[0] < self.range(&pixels, 0).end,
                    "the first pixel is past the upper corner"
                );
                self.pixel_rows(&pixels, 1, start, [offset, 0, 0], copy.stores)
            }
            (window, mode) => {
                let made = match window {
                    Window::Tile(_) => "tiles",
                    Window::Im2col(_) => "im2col",
                    Window::Im2colWide(_) => "wide im2col",
                };
                let reason =
                    format!("the copy's mode is `{mode}`, and its tensor map is for {made}");
                Err(Error::new(crate::FailureKind::IllegalOperation, reason))
            }
        }
    }

    fn tile_rows(&self, sizes: &[u32], start: Row, most: u64) -> Result<Vec<Row>, Error> {
        let counts = (1..self.rank).map(|at| sizes[at].div_ceil(self.element_strides[at]));
        let total: u64 = counts.clone().map(u64::from).product();
        require!(total <= most, "a box of {total} rows is larger than shared memory");
        let row = |mut index: u32| {
            let mut row = start;
            for (at, count) in counts.clone().enumerate() {
                row[at] += i64::from(index % count * self.element_strides[at + 1]);
                index /= count;
            }
            row
        };
        Ok((0..total as u32).map(row).collect())
    }

    /// Where the base of a filter may be, in W, H or D.
    fn range(&self, pixels: &Pixels, at: usize) -> std::ops::Range<i64> {
        pixels.lower[at].into()..i64::from(self.sizes[at + 1]) + i64::from(pixels.upper[at])
    }

    /// The base of a filter goes through the first `walked` of W, H and D, and on into the next image.
    fn pixel_rows(
        &self,
        pixels: &Pixels,
        walked: usize,
        mut base: Row,
        offsets: [i64; 3],
        stores: bool,
    ) -> Result<Vec<Row>, Error> {
        let is_within = (0..walked).all(|at| pixels.lower[at] >= 0 && pixels.upper[at] <= 0);
        require!(is_within || !stores, "the corners of a store lie outside the tensor");
        let next = |_| {
            let mut row = base;
            (0..walked).for_each(|at| row[at] += offsets[at]);
            let wraps = (0..walked).all(|at| {
                let range = self.range(pixels, at);
                base[at] += i64::from(self.element_strides[at + 1]);
                let wraps = base[at] >= range.end;
                if wraps {
                    base[at] = range.start;
                }
                wraps
            });
            base[self.rank - 2] += i64::from(wraps);
            row
        };
        Ok((0..pixels.count).map(next).collect())
    }

    fn row_address(&self, row: &Row) -> Option<u64> {
        (0..self.rank - 1).try_fold(self.address, |address, at| {
            let index = u64::try_from(row[at]).ok().filter(|&it| it < self.sizes[at + 1].into())?;
            Some(address.wrapping_add(index.wrapping_mul(self.strides[at])))
        })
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
