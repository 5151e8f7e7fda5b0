//! What a value, or the way to an instruction, owes to a made-up launch.

use std::ops::{BitOr, BitOrAssign};

use crate::lanes::Mask;

/// A set of the things that a value depends on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Reliance(u8);

const KINDS: usize = 7;

impl Reliance {
    pub const NONE: Self = Self(0);
    /// It is computed from a number that was made up for a parameter.
    pub const NUMBER: Self = Self(1);
    /// That, or such a number has chosen the way on which it was written.
    pub const INPUT: Self = Self(1 | 64);
    /// The address of a made-up buffer.
    pub const POINTER: Self = Self(2);
    /// Made-up memory, at an address that all threads of a block share.
    pub const LOADED: Self = Self(4);
    /// Made-up memory, of which each thread has its own.
    pub const DATA: Self = Self(8);
    pub const THREAD: Self = Self(16);
    pub const BLOCK: Self = Self(32);
    pub const MEMORY: Self = Self(Self::LOADED.0 | Self::DATA.0);
    pub const INVENTED: Self = Self(Self::INPUT.0 | Self::POINTER.0 | Self::MEMORY.0);

    #[inline(always)]
    pub fn has_any(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// That of what a load gets, from memory that holds this.
    pub fn read_at(self, address: Self) -> Self {
        let held = match address.has_any(Self::THREAD | Self::DATA) {
            true if self.has_any(Self::LOADED) => self | Self::DATA,
            false if self.has_any(Self::DATA) => self.without(Self::DATA) | Self::LOADED,
            _ => self,
        };
        held.without(Self::THREAD) | address.without(Self::POINTER)
    }
}

/// The [`Reliance`] of each lane of a register.
#[derive(Clone, Copy, Default)]
pub struct Reliances([Mask; KINDS]);

impl Reliances {
    #[inline(always)]
    pub fn all(reliance: Reliance) -> Self {
        Self(std::array::from_fn(|kind| Mask::from(reliance.0 >> kind & 1).wrapping_neg()))
    }

    #[inline(always)]
    pub fn of(self, lanes: Mask) -> Reliance {
        Reliance((0..KINDS).map(|kind| u8::from(self.0[kind] & lanes != 0) << kind).sum())
    }

    /// That of a sum. The distance between two buffers is as much made up as a size is.
    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        let [input, pointer] =
            [Reliance::NUMBER, Reliance::POINTER].map(|it| it.0.ilog2() as usize);
        let mut sum = self | other;
        sum.0[input] |= self.0[pointer] & other.0[pointer];
        sum
    }

    #[inline(always)]
    pub fn set(&mut self, lanes: Mask, new: Self) {
        self.0 = std::array::from_fn(|kind| self.0[kind] & !lanes | new.0[kind] & lanes);
    }

    #[inline(always)]
    pub fn add(&mut self, lanes: Mask, more: Self) {
        self.set(lanes, *self | more);
    }
}

impl BitOr for Reliances {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind] | other.0[kind]))
    }
}

/// A set of the circumstances that an op runs under. Most are kinds of made-up condition.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Control(u16);

impl Control {
    /// One that made-up numbers decide.
    pub const BY_INPUT: Self = Self(1);
    /// One that made-up memory decides.
    pub const BY_MEMORY: Self = Self(2);
    /// Each thread's own data decides whether it comes.
    pub const SPLIT_BY_DATA: Self = Self(4);
    /// A made-up bound decides which threads of a block come. A guard of the grid's edge does not
    /// count, since any large launch has blocks that lie within it.
    pub const SPLIT_BY_BOUND: Self = Self(8);
    /// A made-up number decides how often they come.
    pub const REPEATED: Self = Self(16);
    /// Made-up memory decides that.
    pub const POLLING: Self = Self(32);
    /// Its block has read a made-up flag, lock or counter.
    pub const AFTER_FLAG: Self = Self(64);
    /// It found memory unwritten while no store had been left out.
    pub const AFTER_ALL_STORES: Self = Self(128);
    /// The made-up edge of the grid decides which threads come.
    pub const SPLIT_BY_EDGE: Self = Self(256);
    /// Several lanes have stored to one address of global memory.
    pub const CROWDED: Self = Self(512);
    /// Its block has waited in a loop for a flag.
    pub const AFTER_WAIT: Self = Self(1024);
    /// Its block has not yet written a flag.
    pub const BEFORE_SIGNAL: Self = Self(2048);

    /// That of a branch whose condition relies on something that was made up.
    pub fn of(condition: Reliance, ends_loop: bool) -> Self {
        let is_loaded = condition.has_any(Reliance::MEMORY);
        let is_bound = condition.has_any(Reliance::THREAD) && !condition.has_any(Reliance::BLOCK);
        let kinds = [
            (Self::BY_INPUT, condition.has_any(Reliance::INPUT | Reliance::POINTER)),
            (Self::BY_MEMORY, is_loaded),
            (Self::SPLIT_BY_DATA, condition.has_any(Reliance::DATA)),
            (Self::SPLIT_BY_BOUND, is_bound),
            (Self::SPLIT_BY_EDGE, condition.has_any(Reliance::THREAD) && !is_bound),
            (Self::REPEATED, ends_loop),
            (Self::POLLING, ends_loop && is_loaded),
        ];
        kinds.into_iter().filter(|it| it.1).fold(Self::default(), |all, it| all | it.0)
    }

    pub fn has_any(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// What memory owes to having been written under it.
    pub fn reliance(self) -> Reliance {
        let kinds = [
            (Self::BY_MEMORY, Reliance::LOADED),
            (Self::SPLIT_BY_DATA, Reliance::DATA),
            (Self::SPLIT_BY_BOUND | Self::REPEATED, Reliance::INPUT),
        ];
        kinds.into_iter().filter(|it| self.has_any(it.0)).fold(Reliance::NONE, |all, it| all | it.1)
    }
}

macro_rules! unions {
    ($($set:ty),*) => {$(
        impl BitOr for $set {
            type Output = Self;

            #[inline(always)]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl BitOrAssign for $set {
            #[inline(always)]
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }
    )*};
}

unions!(Reliance, Control);

/// What all the executions of an op, or of several, relied on.
#[derive(Debug, Clone, Copy, Default)]
pub struct Usage {
    /// That of an access.
    pub address: Reliance,
    /// Those of any other op.
    pub operands: Reliance,
    /// That of the undefined registers that it read, which another launch might have written.
    pub unset: Reliance,
    pub control: Control,
    /// How often a warp ran it.
    pub count: u16,
}

impl Usage {
    pub fn with(self, other: Self) -> Self {
        Self {
            address: self.address | other.address,
            operands: self.operands | other.operands,
            unset: self.unset | other.unset,
            control: self.control | other.control,
            count: self.count.max(other.count),
        }
    }
}
