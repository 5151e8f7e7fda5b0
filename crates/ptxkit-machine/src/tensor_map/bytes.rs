//! The 128 bytes of a tensor map. The layout is not NVIDIA's, which is opaque.
//!
//! Code builds maps from zeros, and replaces only the fields that it must. So zero is a valid value
//! of each field: a count is stored less one, and an enum as `tensormap.replace` numbers it.

use std::mem::offset_of;

use bytemuck::{Pod, Zeroable};
use ptxkit::modifier::TensorMapField as Field;

use super::{BYTES, Element, Error, MAX_RANK, Pixels, Swizzle, TensorMap, Window, padded, require};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Stored {
    address: u64,
    /// `tensormap.replace` can name a fifth, which nothing uses.
    strides: [u64; MAX_RANK],
    sizes: [u32; MAX_RANK],
    /// For im2col, the channels and the pixels.
    window: [u16; MAX_RANK],
    element_strides: [u16; MAX_RANK],
    lower: [i16; 3],
    upper: [i16; 3],
    rank: u16,
    element: u8,
    interleave: u8,
    swizzle: u8,
    atomicity: u8,
    fill: u8,
    /// Tile, im2col or wide im2col.
    kind: u8,
    unused: [u8; 20],
}

/// What `tensormap.replace` stores: the offset, the size and the value.
pub fn replacement(field: Field, ordinal: u64, value: u64) -> (u64, u64, u64) {
    // A value that is too large must stay so.
    let short = |value: u64| value.min(u16::MAX.into());
    let less_one = u64::from((value as u32).wrapping_sub(1));
    let (offset, size, value) = match field {
        Field::GlobalAddress => (offset_of!(Stored, address), 8, value),
        Field::GlobalStride => (offset_of!(Stored, strides), 8, value),
        Field::GlobalDim => (offset_of!(Stored, sizes), 4, less_one),
        Field::BoxDim => (offset_of!(Stored, window), 2, short(less_one)),
        Field::ElementStride => (offset_of!(Stored, element_strides), 2, short(less_one)),
        Field::Rank => (offset_of!(Stored, rank), 2, short(value & u64::from(u32::MAX))),
        Field::Elemtype => (offset_of!(Stored, element), 1, value),
        Field::InterleaveLayout => (offset_of!(Stored, interleave), 1, value),
        Field::SwizzleMode => (offset_of!(Stored, swizzle), 1, value),
        Field::SwizzleAtomicity => (offset_of!(Stored, atomicity), 1, value),
        _ => (offset_of!(Stored, fill), 1, value),
    };
    (offset as u64 + ordinal * size, size, value)
}

pub fn interleave(number: u32) -> Result<Option<u32>, Error> {
    require!(number < 3, "{number} is no way to interleave");
    Ok((number > 0).then_some(number * 16))
}

/// Each pattern and whether it flips, after its mode and its atomicity.
const SWIZZLES: [((u32, u32), (Swizzle, bool)); 7] = [
    ((0, 0), (Swizzle::None, false)),
    ((1, 0), (Swizzle::Bytes32, false)),
    ((2, 0), (Swizzle::Bytes64, false)),
    ((3, 0), (Swizzle::Bytes128, false)),
    ((3, 1), (Swizzle::Bytes128Atom32, false)),
    ((3, 2), (Swizzle::Bytes128Atom32, true)),
    ((3, 3), (Swizzle::Bytes128Atom64, false)),
];

pub fn swizzle(mode: u32, atomicity: u32) -> Result<(Swizzle, bool), Error> {
    require!(Unsupported: (mode, atomicity) != (4, 0), "the swizzle of 96 bytes is not supported");
    let numbers = (mode, if mode == 0 { 0 } else { atomicity });
    let found = SWIZZLES.iter().position(|it| it.0 == numbers);
    require!(found.is_some(), "there is no swizzle of mode {mode} and atomicity {atomicity}");
    Ok(SWIZZLES[found.unwrap_or(0)].1)
}

impl TensorMap {
    /// The bytes that a kernel is given.
    ///
    /// # Errors
    /// The map breaks a rule of the driver's calls that encode one.
    pub fn to_bytes(&self) -> Result<[u8; BYTES], Error> {
        self.check()?;
        let numbers = SWIZZLES.iter().find(|it| it.1 == (self.swizzle, self.flips));
        require!(numbers.is_some(), "only the swizzle in pieces of 32 bytes can flip");
        let (swizzle, atomicity) = numbers.map_or((0, 0), |it| it.0);
        let none = Pixels::new(&[], &[], 1, 1);
        let (kind, window, pixels) = match self.window {
            Window::Tile(sizes) => (0, sizes, none),
            Window::Im2col(it) => (1, padded(&[it.channels, it.count], 1), it),
            Window::Im2colWide(it) => (2, padded(&[it.channels, it.count], 1), it),
        };
        let less_one = |count: u32| count.wrapping_sub(1) as u16;
        Ok(bytemuck::cast(Stored {
            address: self.address,
            strides: padded(&self.strides, 0),
            sizes: self.sizes.map(|size| size.wrapping_sub(1)),
            window: window.map(less_one),
            element_strides: self.element_strides.map(less_one),
            lower: pixels.lower.map(|it| it as i16),
            upper: pixels.upper.map(|it| it as i16),
            rank: less_one(self.rank as u32),
            element: self.element as u8,
            interleave: (self.interleave.unwrap_or(0) / 16) as u8,
            swizzle: swizzle as u8,
            atomicity: atomicity as u8,
            fill: self.fills_nan.into(),
            kind,
            unused: [0; 20],
        }))
    }

    /// Reads the fields. Whether they fit together is checked by [`Self::walk`].
    ///
    /// # Errors
    /// The bytes are no tensor map.
    pub fn from_bytes(bytes: &[u8; BYTES]) -> Result<Self, Error> {
        let it: Stored = bytemuck::cast(*bytes);
        require!(*bytes != [0; BYTES], "the tensor map is all zeros");
        let is_map = it.unused == [0; 20] && it.kind < 3 && it.fill < 2;
        require!(is_map, "these bytes are no tensor map");
        let count = |less_one: u16| u32::from(less_one.wrapping_add(1));
        let (window, sizes) = (it.window.map(count), it.sizes.map(|size| size.wrapping_add(1)));
        let pixels =
            Pixels::new(&it.lower.map(i32::from), &it.upper.map(i32::from), window[0], window[1]);
        let (swizzle, flips) = swizzle(it.swizzle.into(), it.atomicity.into())?;
        Ok(Self {
            element: Element::from_instruction(it.element.into())?,
            address: it.address,
            rank: usize::from(it.rank) + 1,
            sizes,
            // Nothing checks what a kernel puts in a stride that is never taken.
            strides: std::array::from_fn(|at| if sizes[at + 1] > 1 { it.strides[at] } else { 0 }),
            window: [Window::Tile(window), Window::Im2col(pixels), Window::Im2colWide(pixels)]
                [usize::from(it.kind)],
            element_strides: it.element_strides.map(count),
            interleave: interleave(it.interleave.into())?,
            swizzle,
            flips,
            fills_nan: it.fill == 1,
        })
    }
}
