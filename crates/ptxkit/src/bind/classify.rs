//! What sort of thing an operand is, which is all that fitting it to the spec needs. It works on a tree that is still being parsed.

use ptxkit_isa::table::SpecialRegisterInfo;
use ptxkit_isa::{Space, Type, TypeExt};

use super::fit::{Misfit, Mismatch};
use crate::resolve::Component;
use crate::syntax::store::{Meaning, NodeKind, TreeRef};
use crate::syntax::{Constant, Directive, Variable};

#[derive(Clone, Copy)]
pub(crate) enum Classified<'a> {
    /// With more than one lane, a whole vector register.
    Register {
        ty: Type,
        lanes: u32,
    },
    /// A register plus a constant.
    Sum(Type),
    Special {
        info: &'static SpecialRegisterInfo,
        lanes: u32,
    },
    Constant(Constant),
    Variable(&'a Variable),
    /// A variable plus a constant.
    Displaced(&'a Variable),
    /// An element of an array.
    Element(&'a Variable),
    Function,
    Label,
    /// A `.branchtargets`, `.calltargets` or `.callprototype`.
    Targets(&'a Directive),
    Sink,
    Address,
    Vector,
    List,
    /// It fits anything, since it is reported by itself.
    Undeclared,
}

impl<'a> Classified<'a> {
    /// `node` has no `!` or `-`, and no selector but that of a lane.
    pub fn of(tree: TreeRef<'a>, node: usize) -> Result<Self, Misfit> {
        let inner = || Self::of(tree, node + 1);
        let misfit = |why| Misfit::new(node, Mismatch::Other(why));
        Ok(match tree.arena.nodes[node].kind {
            NodeKind::Symbol | NodeKind::Special | NodeKind::Undeclared => Self::named(tree, node),
            NodeKind::Sink | NodeKind::Integer | NodeKind::F32 | NodeKind::F64 => {
                tree.arena.constant(node).map_or(Self::Sink, Self::Constant)
            }
            NodeKind::Address => Self::Address,
            NodeKind::Vector => Self::Vector,
            NodeKind::List => Self::List,
            NodeKind::Not | NodeKind::Negate => return Err(Misfit::new(node, Mismatch::Negation)),
            NodeKind::Select => {
                inner()?.lane(tree.selector(node)).ok_or(Misfit::new(node, Mismatch::Selector))?
            }
            NodeKind::Offset => match inner()? {
                Self::Register { ty, lanes: 1 } => Self::Sum(ty),
                Self::Special { info, lanes: 1 } => Self::Sum(untyped(info.ty)),
                Self::Function => Self::Sum(Type::B64),
                Self::Variable(variable) => Self::Displaced(variable),
                Self::Undeclared => Self::Undeclared,
                _ => return Err(misfit("only a register or a variable can take an offset")),
            },
            NodeKind::Element => match (inner()?, Self::of(tree, node + 2)?) {
                (Self::Undeclared, _) => Self::Undeclared,
                (Self::Variable(array), index) if !array.dimensions.is_empty() => match index {
                    Self::Constant(_) | Self::Undeclared => Self::Element(array),
                    Self::Register { ty, lanes: 1 } | Self::Sum(ty)
                        if super::address::can_be_base(ty) =>
                    {
                        Self::Element(array)
                    }
                    Self::Special { info, lanes: 1 } if super::address::can_be_base(info.ty) => {
                        Self::Element(array)
                    }
                    _ => return Err(misfit("an index must be an integer register or a constant")),
                },
                _ => return Err(misfit("only an array can take an index")),
            },
        })
    }

    pub(super) fn named(tree: TreeRef<'a>, node: usize) -> Self {
        match tree.meaning(node) {
            Some(Meaning::Variable(variable)) if variable.space == Space::Reg => {
                Self::Register { ty: variable.ty, lanes: variable.lanes() }
            }
            Some(Meaning::Variable(variable)) => Self::Variable(variable),
            Some(Meaning::Function) => Self::Function,
            Some(Meaning::Label) => Self::Label,
            Some(Meaning::List(directive)) => Self::Targets(directive),
            Some(Meaning::Special(info)) => Self::Special { info, lanes: info.lanes.into() },
            Some(Meaning::Undeclared) | None => Self::Undeclared,
        }
    }

    fn lane(self, selector: &str) -> Option<Self> {
        // `ptxas` does not hold the lane against the vector's length.
        let is_lane = selector.strip_prefix('.').and_then(Component::of).is_some();
        match self {
            Self::Register { ty, lanes } if lanes > 1 && is_lane => {
                Some(Self::Register { ty, lanes: 1 })
            }
            Self::Special { info, lanes } if lanes > 1 && is_lane => {
                Some(Self::Special { info, lanes: 1 })
            }
            Self::Undeclared => Some(self),
            _ => None,
        }
    }
}

fn untyped(ty: Type) -> Type {
    if ty == Type::Pred { ty } else { Type::B8.with_bits(ty.bits()) }
}
