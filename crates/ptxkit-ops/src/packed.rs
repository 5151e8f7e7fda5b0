//! Several values in one register.

use ptxkit_isa::Type;

use crate::Integer;
use crate::bits::mask;

/// Where the elements of a type lie. A scalar has one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    pub count: u32,
    /// The bits from one element to the next, padding included.
    pub stride: u32,
}

impl Layout {
    pub fn of(ty: Type) -> Self {
        Self { count: ty.lanes(), stride: ty.bits() / ty.lanes() }
    }

    /// Element `index` of `packed`, counted from the low bits.
    #[inline(always)]
    pub fn get(self, packed: u64, index: u32) -> u64 {
        packed >> (index * self.stride) & mask(self.stride)
    }

    /// An element where it belongs, with zeros around it.
    #[inline(always)]
    pub fn place(self, element: u64, index: u32) -> u64 {
        (element & mask(self.stride)) << (index * self.stride)
    }

    /// Packs the element for each index.
    #[inline(always)]
    pub fn pack(self, element: impl Fn(u32) -> u64) -> u64 {
        (0..self.count).fold(0, |packed, index| packed | self.place(element(index), index))
    }

    /// Applies `operation` to the corresponding elements of two operands.
    #[inline(always)]
    pub fn zip(self, a: u64, b: u64, operation: impl Fn(u64, u64) -> u64) -> u64 {
        self.pack(|index| operation(self.get(a, index), self.get(b, index)))
    }
}

/// `dp4a` and `dp2a`: `c` plus the products of the elements that fill `a` with as many low elements of `b`.
#[inline(always)]
pub fn dot((atype, a): (Integer, u32), (btype, b): (Integer, u32), c: u32) -> u32 {
    let element = |ty: Integer, word: u32, at: u32| {
        let spare = 32 - ty.bits;
        let top = word << (spare - at * ty.bits);
        if ty.is_signed { (top as i32 >> spare) as u32 } else { top >> spare }
    };
    let mut sum = c;
    for at in 0..32 / atype.bits {
        sum = sum.wrapping_add(element(atype, a, at).wrapping_mul(element(btype, b, at)));
    }
    sum
}

/// `cvt.pack`: clamps `a` and `b` to a type of up to 16 bits, and shifts them into `c`.
#[inline]
pub fn saturate_into(ty: Integer, a: i32, b: i32, c: u32) -> u32 {
    ((u64::from(c) << ty.bits | ty.saturate(a.into())) << ty.bits | ty.saturate(b.into())) as u32
}

/// Gives each of the four lowest fields of `bits` a byte, as `ldmatrix` does.
pub fn unpack_to_bytes(packed: u32, bits: u32, is_signed: bool) -> u32 {
    u32::from_le_bytes([0, 1, 2, 3].map(|field| {
        let top = ((packed >> (field * bits)) << (8 - bits)) as u8;
        if is_signed { (top as i8 >> (8 - bits)) as u8 } else { top >> (8 - bits) }
    }))
}
