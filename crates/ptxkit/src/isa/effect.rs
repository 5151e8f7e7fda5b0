//! What an instruction does to its operands, to memory and to control flow.

use std::fmt;

use ptxkit_isa::table::{EffectClause, Kind, RoleClause, SpaceRef};
use ptxkit_isa::{Expected, Space, Spelling};

/// What an instruction does to the registers of an operand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// It reads them.
    Read,
    /// It writes them.
    Write,
    /// It reads them, then writes them.
    ReadWrite,
}

impl Role {
    pub(crate) fn of(expected: &Expected) -> Self {
        match expected.role {
            _ if expected.slot.bracketed => Self::Read,
            RoleClause::In | RoleClause::Ref => Self::Read,
            RoleClause::Out => Self::Write,
            RoleClause::InOut => Self::ReadWrite,
        }
    }

    /// `read`, `write` or `read_write`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Read => "read",
            Self::Write => "write",
            Self::ReadWrite => "read_write",
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The memory that an instruction accesses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Memory {
    /// Wherever a generic address points.
    Generic,
    /// A state space. In effects and accesses it lacks its `::` part: `.shared` also stands for `.shared::cluster`.
    Space(Space),
    /// The tensor memory of `tcgen05`.
    Tensor,
}

/// What an instruction does besides reading and writing registers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// It reads memory.
    Reads(Memory),
    /// It writes memory.
    Writes(Memory),
    /// It goes to a label.
    Branch,
    /// It calls a function.
    Call,
    /// It returns from the function.
    Return,
    /// It ends the thread.
    Exit,
    /// It arrives at, or waits on, a barrier.
    Barrier,
    /// It orders memory accesses.
    Fence,
    /// Other threads must execute it too.
    Convergent,
    /// It may complete after the next instruction starts.
    Async,
    /// It has an effect that no operand shows, so it must not be removed.
    Volatile,
    /// It reads the carry flag.
    ReadsCarry,
    /// It writes the carry flag.
    WritesCarry,
    /// ptxkit does not know the instruction, so it may do anything.
    Unknown,
}

/// `generic`, `tmem`, or the state space without its dot.
impl fmt::Display for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Generic => "generic",
            Self::Space(space) => space.as_str(),
            Self::Tensor => "tmem",
        })
    }
}

/// As in the spec: `branch`, `reads global`, `writes_carry`.
impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Reads(memory) => return write!(f, "reads {memory}"),
            Self::Writes(memory) => return write!(f, "writes {memory}"),
            Self::Branch => "branch",
            Self::Call => "call",
            Self::Return => "return",
            Self::Exit => "exit",
            Self::Barrier => "barrier",
            Self::Fence => "fence",
            Self::Convergent => "convergent",
            Self::Async => "async",
            Self::Volatile => "volatile",
            Self::ReadsCarry => "reads_carry",
            Self::WritesCarry => "writes_carry",
            Self::Unknown => "unknown",
        })
    }
}

fn memory(spelling: &Spelling, space: SpaceRef, otherwise: Option<Space>) -> Memory {
    match spelling.space(space).or(otherwise) {
        _ if space == SpaceRef::TensorMemory => Memory::Tensor,
        Some(space) => Memory::Space(space.base()),
        None => Memory::Generic,
    }
}

impl Effect {
    /// The effects of a spelling that has these operands.
    pub(crate) fn all_of(spelling: &Spelling, operands: &[Expected]) -> Vec<Effect> {
        let mut effects = Vec::new();
        let mut add = |effect| {
            if !effects.contains(&effect) {
                effects.push(effect);
            }
        };
        for operand in operands {
            for choice in operand.choices {
                let Kind::Address(space, otherwise, _) = choice.kind else { continue };
                if matches!(operand.role, RoleClause::In | RoleClause::InOut) {
                    add(Self::Reads(memory(spelling, space, otherwise)));
                }
                if matches!(operand.role, RoleClause::Out | RoleClause::InOut) {
                    add(Self::Writes(memory(spelling, space, otherwise)));
                }
            }
        }
        Self::declared(spelling).for_each(add);
        effects
    }

    /// Those of its `effect` clauses.
    pub(super) fn declared(spelling: &Spelling) -> impl Iterator<Item = Effect> {
        let clauses = spelling.form_info().effects.iter().filter(|(when, _)| spelling.holds(when));
        clauses.map(|(_, clause)| match *clause {
            EffectClause::Reads(space) => Self::Reads(memory(spelling, space, None)),
            EffectClause::Writes(space) => Self::Writes(memory(spelling, space, None)),
            EffectClause::Branch => Self::Branch,
            EffectClause::Call => Self::Call,
            EffectClause::Return => Self::Return,
            EffectClause::Exit => Self::Exit,
            EffectClause::Barrier => Self::Barrier,
            EffectClause::Fence => Self::Fence,
            EffectClause::Convergent => Self::Convergent,
            EffectClause::Async => Self::Async,
            EffectClause::Volatile => Self::Volatile,
            EffectClause::ReadsCarry => Self::ReadsCarry,
            EffectClause::WritesCarry => Self::WritesCarry,
        })
    }
}
