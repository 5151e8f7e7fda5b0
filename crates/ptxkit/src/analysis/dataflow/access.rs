//! The registers that an instruction reads and writes.

use std::fmt;
use std::ops::Range;

use ptxkit_isa::Expected;

use crate::isa::{Effect, Role};
use crate::syntax::module::ArenaRef;
use crate::syntax::store::NodeKind;
use crate::syntax::{Instruction, NameRef, Register, Statement};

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
    pub fn defs(self) -> impl Iterator<Item = Def<'a>> + Clone {
        let may_not_write = self.guard().is_some() || self.bound().is_none();
        let registers = Registers::new(self, Role::Read).map(move |(name, register)| {
            let is_partial = may_not_write || is_one_lane(name, register);
            Def { storage: Storage::Register(register), is_partial }
        });
        let carry = self.carry(Effect::WritesCarry);
        registers.chain(carry.map(|storage| Def { storage, is_partial: may_not_write }))
    }

    /// What it reads: its guard, its operands in order, then the carry flag. A register comes once
    /// for each time that it is named. Special registers are left out, since nothing writes them.
    /// An unknown instruction may read the carry flag and every register that it names.
    ///
    /// [`Instruction::defs`] has an example.
    pub fn uses(self) -> impl Iterator<Item = Storage<'a>> + Clone {
        let registers = Registers::new(self, Role::Write).map(|(_, it)| Storage::Register(it));
        registers.chain(self.carry(Effect::ReadsCarry))
    }

    fn carry(self, access: Effect) -> Option<Storage<'a>> {
        let may_access = |&effect: &Effect| effect == access || effect == Effect::Unknown;
        self.effects().iter().any(may_access).then_some(Storage::Carry)
    }
}

/// The registers of an instruction, but for the operands that have one role. It walks the stored nodes,
/// since liveness asks twice for every instruction.
#[derive(Clone)]
struct Registers<'a> {
    place: ArenaRef<'a>,
    /// What is left of the guard or of the current operand.
    current: Range<usize>,
    end: usize,
    /// Empty for an unknown instruction, so that none of its operands is left out.
    expected: std::slice::Iter<'a, Expected>,
    left_out: Role,
}

impl<'a> Registers<'a> {
    fn new(instruction: Instruction<'a>, left_out: Role) -> Self {
        let (Statement { place, index }, operands) = (instruction.0, instruction.operand_nodes());
        let start = if left_out == Role::Read {
            operands.start
        } else {
            place.arena.node_range(index).start
        };
        let expected = instruction.bound().map_or(&[][..], |bound| &bound.operands).iter();
        Self { place, current: start..operands.start, end: operands.end, expected, left_out }
    }
}

impl<'a> Iterator for Registers<'a> {
    type Item = (NameRef<'a>, Register<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            for node in &mut self.current {
                let name = NameRef { place: self.place, node };
                if let Some(register) = name.register() {
                    return Some((name, register));
                }
            }
            let root = Some(self.current.end).filter(|&root| root < self.end)?;
            let after = self.place.arena.after(root);
            let is_left_out = self.expected.next().map(Role::of) == Some(self.left_out);
            self.current = if is_left_out { after..after } else { root..after };
        }
    }
}

/// A selector on a scalar, as in the video instructions, still writes all of it: the other bytes
/// come from another operand.
fn is_one_lane(name: NameRef<'_>, register: Register<'_>) -> bool {
    let before = name.node.checked_sub(1).map(|node| name.place.arena.nodes[node].kind);
    before == Some(NodeKind::Select)
        && register.symbol().variable().is_some_and(|variable| variable.vec.is_some())
}
