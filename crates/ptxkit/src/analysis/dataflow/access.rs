//! The registers that an instruction reads and writes.

use std::fmt;

use crate::bind::Bound;
use crate::isa::Effect;
use crate::syntax::{Instruction, NameRef, Register};

/// What carries a value from one instruction to another, apart from memory.
///
/// It displays as the register's name, or as `CC.CF`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Storage<'a> {
    /// A declared register.
    Register(Register<'a>),
    /// The carry flag of `add.cc` and `addc`.
    Carry,
}

impl<'a> Storage<'a> {
    /// The register, unless it is the carry flag.
    pub fn register(self) -> Option<Register<'a>> {
        match self {
            Self::Register(register) => Some(register),
            Self::Carry => None,
        }
    }

    /// Whether it is declared at the top level, as PTX before 3.0 allows, so that other functions share it.
    pub(crate) fn is_of_module(self) -> bool {
        self.register().is_some_and(|it| it.symbol().function().is_none())
    }
}

impl fmt::Display for Storage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Register(register) => register.fmt(f),
            Self::Carry => f.write_str("CC.CF"),
        }
    }
}

/// A write by an instruction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Def<'a> {
    /// What is written.
    pub storage: Storage<'a>,
    /// Whether some of the old value may survive: the instruction has a guard, writes one lane of a
    /// vector register, or is unknown.
    pub is_partial: bool,
}

impl<'a> Instruction<'a> {
    /// What it writes, in the order of its operands, then the carry flag. An unknown instruction may
    /// write the carry flag and every register that it names.
    ///
    /// ```
    /// let module = ptxkit::parse(
    ///     ".version 8.0
    ///      .target sm_80
    ///      .entry k() { .reg .pred %p; .reg .b32 %r<3>; @%p add.cc.u32 %r0, %r1, %r2; }",
    /// )?;
    /// let add = module.instructions().next().unwrap();
    /// let written: Vec<_> = add.defs().map(|def| def.storage.to_string()).collect();
    /// assert_eq!(written, ["%r0", "CC.CF"]);
    /// assert!(add.defs().all(|def| def.is_partial));
    ///
    /// let read: Vec<_> = add.uses().map(|storage| storage.to_string()).collect();
    /// assert_eq!(read, ["%p", "%r1", "%r2"]);
    /// # Ok::<(), ptxkit::ParseError>(())
    /// ```
    #[inline]
    pub fn defs(self) -> impl Iterator<Item = Def<'a>> + Clone {
        let may_not_write = self.may_not_write();
        let registers = self.written_registers().map(move |(name, register)| Def {
            storage: Storage::Register(register),
            is_partial: may_not_write || is_one_lane(name),
        });
        let carry = self.carry(Effect::WritesCarry);
        registers.chain(carry.map(|storage| Def { storage, is_partial: may_not_write }))
    }

    /// What it reads: its guard, its operands in order, then the carry flag. A register comes once
    /// for each time that it is named. Special registers are left out, since nothing writes them.
    /// An unknown instruction may read the carry flag and every register that it names.
    ///
    /// [`Instruction::defs`] has an example.
    #[inline]
    pub fn uses(self) -> impl Iterator<Item = Storage<'a>> + Clone {
        let registers = self.read_registers().map(|(_, it)| Storage::Register(it));
        registers.chain(self.carry(Effect::ReadsCarry))
    }

    #[inline(always)]
    pub(super) fn may_not_write(self) -> bool {
        self.guard().is_some() || self.bound().is_none()
    }

    #[inline(always)]
    pub(super) fn carry(self, access: Effect) -> Option<Storage<'a>> {
        let may_access = |bound: &Bound| bound.touches_carry && bound.effects().contains(&access);
        self.bound().is_none_or(may_access).then_some(Storage::Carry)
    }
}

/// A selector on a scalar, as in the video instructions, still writes all of it.
#[inline(always)]
pub(super) fn is_one_lane(name: NameRef<'_>) -> bool {
    !name.is_scalar_register() && name.selector().is_some()
}
