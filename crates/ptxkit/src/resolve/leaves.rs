//! The operands of an instruction as a flat run of names and constants, for the analyses that visit every one.

use ptxkit_isa::Type;

use super::Resolved;
use crate::isa::Role;
use crate::syntax::{Instruction, Operand};

/// A name, a constant or a `_`, with what is written around it.
#[derive(Clone, Copy)]
pub(crate) struct Leaf<'a> {
    /// The number of its operand; `None` for the guard.
    pub position: Option<usize>,
    pub role: Role,
    pub value: Resolved<'a>,
    pub offset: i64,
    pub is_inverted: bool,
    /// Whether a selector, a sign or an index makes it stand for something else.
    pub is_modified: bool,
}

impl<'a> Instruction<'a> {
    /// Visits the leaves of its guard and operands, in order.
    #[inline]
    pub(crate) fn for_each_leaf(self, mut visit: impl FnMut(Leaf<'a>)) {
        let expected = self.bound().map_or(&[][..], |bound| &bound.operands);
        let guard = self.guard().map(|guard| (None, guard));
        let operands = self.operands().enumerate().map(|(index, it)| (Some(index), it));
        for (position, whole) in guard.into_iter().chain(operands) {
            let role = position.map_or(Role::Read, |position| {
                expected.get(position).map_or(Role::ReadWrite, Role::of)
            });
            let ty = |part: Operand<'a>| part.ty_in(self, position, whole);
            let value = whole.resolve_as(ty);
            let leaf =
                Leaf { position, role, value, offset: 0, is_inverted: false, is_modified: false };
            match value {
                Resolved::Register(_) | Resolved::Constant { .. } => visit(leaf),
                _ => descend(leaf, &ty, &mut visit),
            }
        }
    }
}

fn descend<'a>(
    leaf: Leaf<'a>,
    ty: &impl Fn(Operand<'a>) -> Option<Type>,
    visit: &mut impl FnMut(Leaf<'a>),
) {
    let mut into = |inner: Operand<'a>, leaf| {
        descend(Leaf { value: inner.resolve_as(ty), ..leaf }, ty, visit);
    };
    match leaf.value {
        Resolved::Not(inner) => into(inner, Leaf { is_inverted: true, ..leaf }),
        Resolved::Negated(inner) | Resolved::Selected(inner, _) => {
            into(inner, Leaf { is_modified: true, ..leaf });
        }
        Resolved::Sum(inner, offset) | Resolved::Address { base: Some(inner), offset } => {
            into(inner, Leaf { offset, ..leaf });
        }
        Resolved::Address { base: None, offset } => {
            visit(Leaf {
                value: Resolved::Constant { bits: offset as u64, ty: Type::U64 },
                ..leaf
            });
        }
        Resolved::Element { array, index, offset, .. } => {
            into(array, Leaf { offset, is_modified: index.is_some(), ..leaf });
            index.into_iter().for_each(|index| into(index, leaf));
        }
        Resolved::Vector(members) | Resolved::List(members) => {
            members.iter().for_each(|member| into(member, leaf));
        }
        _ => visit(leaf),
    }
}
