//! The descriptors of `wgmma` and `tcgen05`. Their fields are tables, which both decode and explain them.

mod columns;
mod instruction;
mod matrix;

use std::fmt;

pub use columns::{ZERO_COLUMNS, ZeroColumns};
pub use instruction::{InstructionDescriptor, Operand, instruction_fields};
pub use matrix::{Major, MatrixDescriptor, TCGEN05_MATRIX, WGMMA_MATRIX};
use ptxkit_isa::Type;

use crate::Swizzle;

/// Some adjacent bits of a descriptor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Field {
    pub name: &'static str,
    /// Its lowest bit.
    pub low: u32,
    pub bits: u32,
    pub meaning: Meaning,
}

/// What the values of a field stand for. One that a list lacks is invalid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// So many times a factor.
    Times(u32),
    /// So many times a number of bytes.
    Bytes(u32),
    /// One more than the value.
    PlusOne,
    /// A word for each value, from 0.
    Words(&'static [&'static str]),
    Types(&'static [(u32, Type)]),
    Swizzles(&'static [(u32, Swizzle)]),
}

const NO_OR_YES: Meaning = Meaning::Words(&["no", "yes"]);

/// A field has a value that stands for nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Invalid {
    pub field: Field,
    pub value: u32,
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is no valid value of the field \"{}\"", self.value, self.field.name)
    }
}

impl Field {
    const fn new(name: &'static str, low: u32, bits: u32, meaning: Meaning) -> Self {
        Self { name, low, bits, meaning }
    }

    /// Its bits, in their place.
    pub const fn mask(self) -> u64 {
        ((1 << self.bits) - 1) << self.low
    }

    /// Its bits, as a number.
    #[inline]
    pub const fn raw(self, descriptor: u64) -> u32 {
        ((descriptor & self.mask()) >> self.low) as u32
    }

    /// What it says, in words; `None` if its value is invalid.
    pub fn describe(self, descriptor: u64) -> Option<String> {
        Some(match self.meaning {
            Meaning::Times(_) | Meaning::PlusOne => self.number(descriptor).to_string(),
            Meaning::Bytes(_) => format!("{} bytes", self.number(descriptor)),
            Meaning::Words(words) => (*words.get(self.raw(descriptor) as usize)?).into(),
            Meaning::Types(types) => self.pick(types, descriptor).ok()?.to_string(),
            Meaning::Swizzles(swizzles) => match self.pick(swizzles, descriptor).ok()? {
                Swizzle::None => "none".into(),
                Swizzle::Bytes128Atom32 => "128 bytes, in pieces of 32".into(),
                swizzle => format!("{} bytes", swizzle.row_bytes()),
            },
        })
    }

    #[inline]
    const fn number(self, descriptor: u64) -> u32 {
        match self.meaning {
            Meaning::Times(factor) | Meaning::Bytes(factor) => self.raw(descriptor) * factor,
            Meaning::PlusOne => self.raw(descriptor) + 1,
            _ => self.raw(descriptor),
        }
    }

    fn is_set(self, descriptor: u64) -> bool {
        self.raw(descriptor) != 0
    }

    fn ty(self, descriptor: u64) -> Result<Type, Invalid> {
        self.pick(if let Meaning::Types(types) = self.meaning { types } else { &[] }, descriptor)
    }

    fn pick<T: Copy>(self, choices: &[(u32, T)], descriptor: u64) -> Result<T, Invalid> {
        let value = self.raw(descriptor);
        choices.iter().find(|it| it.0 == value).map(|it| it.1).ok_or(Invalid { field: self, value })
    }
}

/// The bits of a descriptor that are set, and belong to none of its fields.
pub fn stray_bits(fields: &[Field], descriptor: u64) -> u64 {
    fields.iter().fold(descriptor, |rest, field| rest & !field.mask())
}
