//! Tensor maps: what they hold, their 128 bytes, and the bytes that a tensor copy moves.
//!
//! Dimensions are listed from the innermost.
//!
//! ```
//! use ptxkit_machine::tensor_map::{Element, TensorMap, Window};
//!
//! // 100 rows of 64 floats, copied in boxes of 8 rows of 32.
//! let mut map = TensorMap::new(Element::F32, 0x1000, &[64, 100], &[256], Window::tile(&[32, 8]))?;
//! map.fills_nan = true;
//! assert_eq!(TensorMap::from_bytes(&map.to_bytes()?)?, map);
//! # Ok::<(), ptxkit_machine::tensor_map::Error>(())
//! ```

mod bytes;
mod element;
mod rows;
mod rules;
#[cfg(test)]
mod tests;
mod walk;

use std::fmt;

pub(crate) use bytes::replacement;
pub use element::Element;
pub use ptxkit_ops::Swizzle;
pub use walk::{Piece, TensorCopy, Walk};

use crate::FailureKind;

/// The size of a tensor map.
pub const BYTES: usize = 128;
/// Its address is a multiple of this.
pub const ALIGNMENT: u64 = 64;
/// The most dimensions that a tensor has.
pub const MAX_RANK: usize = 5;

/// A tensor in global memory, and the part of it that one copy moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct TensorMap {
    /// The type of the elements.
    pub element: Element,
    /// That of the first element.
    pub address: u64,
    /// The number of dimensions. The arrays count only so far.
    pub rank: usize,
    /// In elements.
    pub sizes: [u32; MAX_RANK],
    /// In bytes, from dimension 1 on.
    pub strides: [u64; MAX_RANK - 1],
    /// What one copy moves.
    pub window: Window,
    /// A copy takes every so-manieth element.
    pub element_strides: [u32; MAX_RANK],
    /// The bytes of a slice of channels, 16 or 32. Dimension 0 then counts slices.
    pub interleave: Option<u32>,
    /// How the rows lie in shared memory.
    pub swizzle: Swizzle,
    /// Whether the halves of each 16 bytes also change places in odd rows.
    pub flips: bool,
    /// Whether a load gives NaN outside the tensor, or else zero.
    pub fills_nan: bool,
}

/// The part of a tensor that one copy moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Window {
    /// A box of these sizes.
    Tile([u32; MAX_RANK]),
    /// Pixels of a batch of images, whose dimensions are C, W, H, D and N.
    Im2col(Pixels),
    /// The same along W only.
    Im2colWide(Pixels),
}

/// The pixels of an im2col copy.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pixels {
    /// Where the walk through W, H and D starts.
    pub lower: [i32; 3],
    /// Where it ends, counted from the size.
    pub upper: [i32; 3],
    /// The elements of each pixel.
    pub channels: u32,
    /// The pixels of each copy.
    pub count: u32,
}

impl Pixels {
    /// The corners have a number for each of W, H and D that the tensor has.
    pub fn new(lower: &[i32], upper: &[i32], channels: u32, count: u32) -> Self {
        Self { lower: padded(lower, 0), upper: padded(upper, 0), channels, count }
    }
}

impl Window {
    /// A box with a size for each dimension.
    pub fn tile(sizes: &[u32]) -> Self {
        Self::Tile(padded(sizes, 1))
    }

    /// The elements in a row.
    fn width(&self) -> u32 {
        match self {
            Self::Tile(sizes) => sizes[0],
            Self::Im2col(pixels) | Self::Im2colWide(pixels) => pixels.channels,
        }
    }
}

impl TensorMap {
    /// A map with no interleave or swizzle, which takes every element and fills with zeros.
    ///
    /// # Errors
    /// The rank or a size is out of range. [`Self::to_bytes`] checks the rest.
    pub fn new(
        element: Element,
        address: u64,
        sizes: &[u64],
        strides: &[u64],
        window: Window,
    ) -> Result<Self, Error> {
        let rank = sizes.len();
        require!((1..=MAX_RANK).contains(&rank), "the rank is {rank}, and not from 1 to 5");
        require!(strides.len() + 1 == rank, "a rank of {rank} needs {} strides", rank - 1);
        let mut short = [1; MAX_RANK];
        for (dimension, (&size, short)) in sizes.iter().zip(&mut short).enumerate() {
            require!((1..=1 << 32).contains(&size), "dimension {dimension} has {size} elements");
            // Coordinates are signed, so none gets so far.
            *short = size.try_into().unwrap_or(u32::MAX - 127);
        }
        Ok(Self {
            element,
            address,
            rank,
            sizes: short,
            strides: padded(strides, 0),
            window,
            element_strides: [1; MAX_RANK],
            interleave: None,
            swizzle: Swizzle::None,
            flips: false,
            fills_nan: false,
        })
    }

    /// Sets the rest as `cuTensorMapEncodeTiled` is given it, with the numbers of CUDA's enums.
    ///
    /// # Errors
    /// A number is not in its enum.
    pub fn with_driver_options(
        mut self,
        element_strides: &[u32],
        interleave: u32,
        swizzle: u32,
        fill: u32,
    ) -> Result<Self, Error> {
        require!(fill < 2, "{fill} is no way to fill");
        self.element_strides = padded(element_strides, 1);
        self.interleave = bytes::interleave(interleave)?;
        // The driver numbers the atomicities after the widths.
        (self.swizzle, self.flips) = bytes::swizzle(swizzle.min(3), swizzle.saturating_sub(3))?;
        self.fills_nan = fill == 1;
        Ok(self)
    }

    /// The bits that a step in dimension 0 passes in global memory.
    fn unit_bits(&self) -> u32 {
        self.interleave.map_or(self.element.bits(), |bytes| bytes * 8)
    }
}

fn padded<T: Copy, const N: usize>(values: &[T], rest: T) -> [T; N] {
    std::array::from_fn(|index| values.get(index).copied().unwrap_or(rest))
}

/// Why a tensor map, or a copy through one, is refused.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    kind: FailureKind,
    reason: String,
}

impl Error {
    fn new(kind: FailureKind, reason: impl Into<String>) -> Self {
        Self { kind, reason: reason.into() }
    }

    /// `Misaligned` or `IllegalOperation` if a GPU refuses it too, or else `Unsupported`.
    pub fn kind(&self) -> FailureKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl std::error::Error for Error {}

/// Returns an error, of the kind `IllegalOperation` unless another is named, if a condition fails.
macro_rules! require {
    ($kind:ident: $condition:expr, $($reason:tt)*) => {
        if !$condition {
            let kind = $crate::FailureKind::$kind;
            return Err($crate::tensor_map::Error::new(kind, format!($($reason)*)));
        }
    };
    ($condition:expr, $($reason:tt)*) => {
        require!(IllegalOperation: $condition, $($reason)*)
    };
}
use require;
