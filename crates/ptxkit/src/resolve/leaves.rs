//! The operands of an instruction as a flat run of names and constants, for the analyses that visit every one.

use ptxkit_isa::Type;

use super::Resolved;
use crate::syntax::{Instruction, Operand};

/// A name, a constant or a `_`, with what is written around it.
#[derive(Clone, Copy)]
pub(crate) struct Leaf<'a> {
    /// The number of its operand; `None` for the guard.
    pub position: Option<usize>,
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
        if let Some(guard) = self.guard() {
            self.leaves_of(guard, None, &mut visit);
        }
        for (position, whole) in self.operands().enumerate() {
            self.leaves_of(whole, Some(position), &mut visit);
        }
    }

    /// The usual kinds each have their own call of `visit`, so that its match on them is compiled away.
    #[inline(always)]
    fn leaves_of(
        self,
        whole: Operand<'a>,
        position: Option<usize>,
        visit: &mut impl FnMut(Leaf<'a>),
    ) {
        let leaf =
            |value| Leaf { position, value, offset: 0, is_inverted: false, is_modified: false };
        if let Some(register) = whole.scalar_register() {
            return visit(leaf(Resolved::Register(register)));
        }
        let ty = move |part: Operand<'a>| part.ty_in(self, position, whole);
        match whole.resolve_as(ty) {
            Resolved::Constant { bits, ty } => visit(leaf(Resolved::Constant { bits, ty })),
            Resolved::Address { base: Some(base), offset }
                if let Some(base) = base.scalar_register() =>
            {
                visit(Leaf { offset, ..leaf(Resolved::Register(base)) });
            }
            value => descend(leaf(value), &ty, visit),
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
