//! The types of a tensor's elements.

use ptxkit::modifier::Type;

use super::{Error, require};

/// The type of a tensor's elements, in the order in which `tensormap.replace` numbers them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Element {
    U8,
    U16,
    U32,
    S32,
    U64,
    S64,
    F16,
    F32,
    F32Ftz,
    F64,
    Bf16,
    /// A load rounds each `f32` to it.
    Tf32,
    Tf32Ftz,
    /// Four bits, packed in both memories.
    B4,
    /// Four bits; in shared memory, each sixteen have 16 bytes.
    B4Padded,
    /// Six bits; in shared memory, each sixteen have 16 bytes.
    B6Padded,
}

impl Element {
    const ALL: [Self; 16] = {
        use Element::*;
        [
            U8, U16, U32, S32, U64, S64, F16, F32, F32Ftz, F64, Bf16, Tf32, Tf32Ftz, B4, B4Padded,
            B6Padded,
        ]
    };

    /// The type with a number of `tensormap.replace`.
    ///
    /// # Errors
    /// There is none.
    pub fn from_instruction(number: u32) -> Result<Self, Error> {
        require!(number < 16, "{number} is no type of element");
        Ok(Self::ALL[number as usize])
    }

    /// The type with a number of `CUtensorMapDataType`.
    ///
    /// # Errors
    /// There is none.
    pub fn from_driver(number: u32) -> Result<Self, Error> {
        match number {
            8 => Ok(Self::F64),
            9 => Ok(Self::Bf16),
            10 => Ok(Self::F32Ftz),
            _ => Self::from_instruction(number),
        }
    }

    /// Its size in global memory.
    pub fn bits(self) -> u32 {
        match self {
            Self::B4 | Self::B4Padded => 4,
            Self::B6Padded => 6,
            _ => self.ty().map_or(0, Type::bits),
        }
    }

    /// The type in which a reduction works; `None` for those of less than a byte.
    pub fn ty(self) -> Option<Type> {
        Some(match self {
            Self::U8 => Type::U8,
            Self::U16 => Type::U16,
            Self::U32 => Type::U32,
            Self::S32 => Type::S32,
            Self::U64 => Type::U64,
            Self::S64 => Type::S64,
            Self::F16 => Type::F16,
            Self::F32 | Self::F32Ftz | Self::Tf32 | Self::Tf32Ftz => Type::F32,
            Self::F64 => Type::F64,
            Self::Bf16 => Type::Bf16,
            Self::B4 | Self::B4Padded | Self::B6Padded => return None,
        })
    }

    /// Whether a reduction flushes subnormal numbers to zero.
    pub fn flushes(self) -> bool {
        matches!(self, Self::F32Ftz | Self::Tf32Ftz)
    }

    pub(super) fn is_padded(self) -> bool {
        matches!(self, Self::B4Padded | Self::B6Padded)
    }
}
