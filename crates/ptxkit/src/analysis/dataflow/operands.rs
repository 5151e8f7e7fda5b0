//! The operands of an instruction, as the analyses of values read them.

use crate::analysis::Storage;
use crate::isa::SpecialRegister;
use crate::resolve::{Leaf, Resolved};
use crate::syntax::{Instruction, Symbol};

#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    Register(Storage<'a>),
    Constant(u64),
    /// With its element: 0 for `.x`.
    Special(SpecialRegister, usize),
    Variable(Symbol<'a>),
    Other,
}

#[derive(Clone, Copy)]
pub(super) struct Scalar<'a> {
    pub origin: Origin<'a>,
    pub offset: i64,
    pub is_inverted: bool,
}

impl<'a> Scalar<'a> {
    pub fn of(leaf: Leaf<'a>) -> Self {
        let origin = match leaf.value {
            Resolved::Special(id, component) if let Some(special) = SpecialRegister::of(id) => {
                // The fourth element stands for a value that is not followed.
                let element = component.map_or(0, |component| component as usize);
                Origin::Special(special, if leaf.is_modified { 3 } else { element })
            }
            _ if leaf.is_modified => Origin::Other,
            Resolved::Register(it) if it.component().is_none() => {
                Origin::Register(Storage::Register(it.register()))
            }
            Resolved::Variable(it) | Resolved::Param(_, it) | Resolved::Result(_, it) => {
                Origin::Variable(it.symbol)
            }
            Resolved::Constant { bits, .. } => Origin::Constant(bits),
            _ => Origin::Other,
        };
        Self { origin, offset: leaf.offset, is_inverted: leaf.is_inverted }
    }

    /// The register, if the operand is just that.
    pub fn storage(self) -> Option<Storage<'a>> {
        match self.origin {
            Origin::Register(storage) if self.offset == 0 => Some(storage),
            _ => None,
        }
    }
}

/// The first name or constant of the operand at `position`, or of the guard for `None`.
pub(super) fn first_of(
    instruction: Instruction<'_>,
    position: Option<usize>,
) -> Option<Scalar<'_>> {
    let mut first = None;
    instruction.for_each_leaf(|leaf| {
        if leaf.position == position {
            first.get_or_insert(Scalar::of(leaf));
        }
    });
    first
}

pub(super) fn guard(instruction: Instruction<'_>) -> Option<Scalar<'_>> {
    instruction.guard().and_then(|_| first_of(instruction, None))
}

/// All operands in order; `None` if one is a vector or a pair.
pub(super) fn scalars(instruction: Instruction<'_>) -> Option<Vec<Scalar<'_>>> {
    let bound = instruction.bound().filter(|it| it.written.count_ones() == 1)?;
    let mut all = Vec::with_capacity(5);
    instruction.for_each_leaf(|leaf| all.extend(leaf.position.map(|_| Scalar::of(leaf))));
    (all.len() == bound.operands.len()).then_some(all)
}
