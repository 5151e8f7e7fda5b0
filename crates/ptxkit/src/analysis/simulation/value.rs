//! What a register holds in the threads of a CTA.

use super::numbers::Number;
use super::threads::Threads;

/// What a value depends on, besides the text of the program and the index of the thread.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Taint(u8);

impl Taint {
    /// A parameter, or something else that the launch chooses, went into it.
    pub const INPUT: Self = Self(1);
    /// It was computed only because an input allowed that, as the index of a loop up to `n` is.
    pub const CONTROL: Self = Self(2);
    /// It may differ between threads.
    pub const VARYING: Self = Self(4);
    /// It went through a shuffle, which is how a program says that a warp agrees on it.
    pub const BROADCAST: Self = Self(8);

    #[inline]
    pub fn has(self, any: Self) -> bool {
        self.0 & any.0 != 0
    }
}

impl std::ops::BitOr for Taint {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// How a value relates to the variable whose address it came from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Form {
    /// It came from no variable.
    #[default]
    None,
    /// An address in the variable's own space.
    InSpace,
    Generic,
    /// An address that a wrong `cvta` made, and that points nowhere.
    Misconverted,
    /// No address any more, such as a matrix descriptor.
    Encoded,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Pointer {
    pub form: Form,
    /// Whether only sums led to it, so that its offset is the same wherever the variable lies.
    pub is_exact: bool,
    /// An index into the variables of the program.
    pub variable: u32,
    /// The statement that last gave it its form.
    pub origin: u32,
}

/// Bits that nothing has written.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Uninitialized {
    pub threads: Threads,
    pub bits: u64,
    pub cause: Cause,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Cause {
    /// No statement has read it yet.
    #[default]
    Unread,
    /// This statement read this register.
    Register { statement: u32, register: u32 },
    /// This shuffle read a lane that did not take part.
    Shuffle { statement: u32 },
    /// This load read a part of a call's result that the callee never stores.
    Result { statement: u32 },
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Value {
    /// It counts only in the threads that are `known`.
    pub number: Number,
    pub known: Threads,
    pub taint: Taint,
    pub pointer: Pointer,
    pub uninitialized: Uninitialized,
}

/// Each variable gets an address that is a multiple of this, and so of any alignment.
const VARIABLE_SPACING: u64 = 1 << 20;

impl Value {
    pub const UNKNOWN: Self = Self {
        number: Number::Same(0),
        known: Threads::NONE,
        taint: Taint(0),
        pointer: Pointer { form: Form::None, is_exact: false, variable: 0, origin: 0 },
        uninitialized: Uninitialized { threads: Threads::NONE, bits: 0, cause: Cause::Unread },
    };
    pub const UNINITIALIZED: Self = Self {
        uninitialized: Uninitialized {
            threads: Threads::ALL,
            bits: u64::MAX,
            cause: Cause::Unread,
        },
        ..Self::UNKNOWN
    };

    #[inline]
    pub fn of(number: Number, taint: Taint) -> Self {
        Self { number, known: Threads::ALL, taint, ..Self::UNKNOWN }
    }

    #[inline]
    pub fn constant(number: u64) -> Self {
        Self::of(Number::Same(number), Taint::default())
    }

    #[inline]
    pub fn unknown(taint: Taint) -> Self {
        Self { taint, ..Self::UNKNOWN }
    }

    pub fn address(variable: u32, statement: u32) -> Self {
        let pointer = Pointer { form: Form::InSpace, is_exact: true, variable, origin: statement };
        Self { pointer, ..Self::constant(pointer.base()) }
    }

    /// Its number, if all the threads that know it have the same.
    #[inline]
    pub fn same(&self) -> Option<u64> {
        match self.number {
            Number::Same(number) if !self.known.is_empty() => Some(number),
            _ => None,
        }
    }
}

impl Pointer {
    pub fn base(self) -> u64 {
        (u64::from(self.variable) % 8 + 8) * VARIABLE_SPACING
    }

    pub fn is_address(self) -> bool {
        !matches!(self.form, Form::None | Form::Encoded)
    }

    /// How far into the variable an address is. Shared and local addresses have only 32 bits.
    #[inline]
    pub fn offset(self, address: u64) -> i64 {
        (address.wrapping_sub(self.base()) as i32).into()
    }

    /// Whether a mask keeps the bits that say where the variable is.
    pub fn survives(mask: u64) -> bool {
        mask & (15 * VARIABLE_SPACING) == 15 * VARIABLE_SPACING
    }
}
