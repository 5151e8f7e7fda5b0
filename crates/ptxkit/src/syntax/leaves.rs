//! Walks the names and constants of an instruction, for the analyses that visit every one.

use std::ops::Range;

use ptxkit_isa::Type;

use super::module::ArenaRef;
use super::store::{Link, NodeKind};
use super::{Constant, Instruction, NameRef, Register};
use crate::bind::Bound;
use crate::isa::Role;

/// A name, a constant or a `_`, with what is written around it.
#[derive(Clone, Copy)]
pub(crate) struct Leaf<'a> {
    /// The number of its operand; `None` for the guard.
    pub position: Option<usize>,
    pub role: Role,
    pub kind: LeafKind<'a>,
    /// What is added to it; `None` if that is not a number of bytes that can be told.
    pub offset: Option<i64>,
    pub is_inverted: bool,
    /// Whether a selector or a sign stands for part of it, or for something else.
    pub is_modified: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum LeafKind<'a> {
    Name(NameRef<'a>),
    /// The bits that the instruction reads.
    Constant(u64),
    Sink,
}

/// The operands of an instruction that have none of one role, and its guard if that is read.
#[derive(Clone)]
struct Registers<'a> {
    place: ArenaRef<'a>,
    /// What is left of the guard or of the current operands.
    current: Range<usize>,
    end: usize,
    /// A bit for each operand that is wanted and still to come.
    wanted: u32,
}

impl<'a> Instruction<'a> {
    /// Its registers, but for those that have the role `left_out`.
    #[inline(always)]
    pub(crate) fn registers(
        self,
        left_out: Role,
    ) -> impl Iterator<Item = (NameRef<'a>, Register<'a>)> + Clone {
        let (place, operands) = (self.0.place, self.operand_nodes());
        let start = if left_out == Role::Read {
            operands.start
        } else {
            place.arena.statements[self.0.index].first_node as usize
        };
        let wanted = self
            .bound()
            .map_or(u32::MAX, |it| if left_out == Role::Read { it.written } else { it.read });
        Registers { place, current: start..operands.start, end: operands.end, wanted }
    }

    /// A constant as the operand at `position` has it. `ptxas` rounds a double to fit a float, and takes any
    /// integer but 0 for true.
    #[inline]
    fn bits(self, constant: Constant, position: Option<usize>) -> u64 {
        let ty = || self.operands().nth(position?)?.ty();
        match constant {
            Constant::F64(_) if let Some(ty) = ty() => constant.to_bits_of(ty),
            Constant::Integer(2.. | ..0)
                if self.bound().and_then(Bound::ty) == Some(Type::Pred) =>
            {
                1
            }
            _ => constant.to_bits(),
        }
    }

    /// Visits the leaves of its guard and operands, in order.
    #[inline]
    pub(crate) fn for_each_leaf(self, mut visit: impl FnMut(Leaf<'a>)) {
        let (place, bound) = (self.0.place, self.bound());
        let (arena, mut position) = (place.arena, 0);
        for root in arena.roots(arena.node_range(self.0.index)) {
            let is_guard = arena.nodes[root].link() == Link::Guard;
            let has =
                |set: fn(&Bound) -> u32| bound.is_none_or(|it| set(it) >> (position % 32) & 1 == 1);
            let role = match (has(|it| it.read), has(|it| it.written)) {
                _ if is_guard => Role::Read,
                (true, true) => Role::ReadWrite,
                (_, true) => Role::Write,
                _ => Role::Read,
            };
            let plain = Leaf {
                position: (!is_guard).then_some(position),
                role,
                kind: LeafKind::Sink,
                offset: Some(0),
                is_inverted: false,
                is_modified: false,
            };
            position += usize::from(!is_guard);
            let mut leaf = plain;
            for node in root..arena.after(root) {
                let stored = arena.nodes[node];
                match stored.kind {
                    NodeKind::Not => leaf.is_inverted = true,
                    NodeKind::Negate => leaf.is_modified = true,
                    // The selector of an address is a hint.
                    NodeKind::Select => {
                        leaf.is_modified = arena.nodes[node + 1].kind != NodeKind::Address
                    }
                    NodeKind::Offset | NodeKind::Address => {
                        leaf.offset = Some(arena.unpack(stored.data))
                    }
                    NodeKind::Element => leaf.offset = None,
                    NodeKind::Vector | NodeKind::List => {}
                    kind => {
                        let constant = || {
                            arena.constant(node).map_or(LeafKind::Sink, |it| {
                                LeafKind::Constant(self.bits(it, plain.position))
                            })
                        };
                        leaf.kind = if kind.is_name() {
                            LeafKind::Name(NameRef { place, node })
                        } else {
                            constant()
                        };
                        visit(std::mem::replace(&mut leaf, plain));
                    }
                }
            }
        }
    }
}

impl<'a> Iterator for Registers<'a> {
    type Item = (NameRef<'a>, Register<'a>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            for node in &mut self.current {
                let name = NameRef { place: self.place, node };
                if let Some(register) = name.register() {
                    return Some((name, register));
                }
            }
            if self.wanted == 0 {
                return None;
            }
            let (arena, mut root) = (self.place.arena, self.current.end);
            // The shift keeps the high bit, which stands for all further operands.
            while self.wanted & 1 == 0 {
                (root, self.wanted) = (arena.after(root), (self.wanted as i32 >> 1) as u32);
            }
            (self.current, self.wanted) = match self.wanted {
                u32::MAX => (root..self.end, 0),
                _ => (root..arena.after(root), (self.wanted as i32 >> 1) as u32),
            };
        }
    }
}
