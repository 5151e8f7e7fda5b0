//! Remembers which operands have passed, so that most instructions cost a few bit tests.

use ptxkit_isa::Type;
use ptxkit_isa::table::{Choice, Kind};

use crate::syntax::module::ArenaRef;
use crate::syntax::store::{Class, Link, Node, NodeKind, Tag};
use crate::syntax::{BindingMap, Directive, Function, Operand, Statement};

/// The classes of operand that have passed in one place of one binding, a bit for each.
#[derive(Clone, Copy, Default)]
pub(crate) struct Passed {
    leaves: u64,
    address_bases: u64,
    /// Vectors whose elements are all of one class, and their length.
    elements: u64,
    length: u32,
}

/// What has passed for one binding. It is empty until the binding's own gates have.
pub(crate) type Memo = Option<Box<[Passed]>>;

/// The first statement, from `start` on, that is a `.target` or an instruction unlike all that have passed.
pub(crate) fn first_not_passed<'a>(
    function: Function<'a>,
    memos: &BindingMap<Memo>,
    start: usize,
) -> Option<Statement<'a>> {
    let place @ ArenaRef { arena, .. } = function.body();
    let memos = memos.of_arena(arena);
    let needs_look = arena.statements[start..].iter().zip(start..).position(|(stored, index)| {
        match stored.tag() {
            Tag::Instruction => {
                !has_passed(&memos[stored.index()], &arena.nodes[arena.node_range(index)])
            }
            Tag::Directive => matches!(arena.directives[stored.index()], Directive::Target(_)),
            _ => false,
        }
    });
    place.statement_at(start + needs_look?)
}

#[inline(always)]
fn has_passed(memo: &Memo, nodes: &[Node]) -> bool {
    let Some(memo) = memo else { return false };
    let is_predicate = |node: &Node| node.class() == Class::register(Type::Pred);
    let operands = match nodes {
        [guard, rest @ ..] if guard.link() == Link::Guard => match rest {
            _ if is_predicate(guard) => rest,
            [name, rest @ ..] if guard.kind == NodeKind::Not && is_predicate(name) => rest,
            _ => return false,
        },
        _ => nodes,
    };
    memo.iter().try_fold(operands, |nodes, passed| passed.take(nodes)).is_some()
}

impl Passed {
    /// Whether an operand like this one has passed.
    pub fn has(&self, operand: Operand<'_>) -> bool {
        operand
            .stored()
            .is_some_and(|(place, root)| self.take(&place.arena.nodes[root..]).is_some())
    }

    /// The nodes after the first operand, if one like it in every way that matters has passed.
    #[inline(always)]
    fn take<'n>(&self, nodes: &'n [Node]) -> Option<&'n [Node]> {
        let has = |set: u64, node: &Node| set >> node.class().0 & 1 == 1;
        match nodes {
            // Only leaves have the classes that are among these.
            [leaf, rest @ ..] if has(self.leaves, leaf) => Some(rest),
            [Node { kind: NodeKind::Address, .. }, base, rest @ ..] => {
                has(self.address_bases, base).then_some(rest)
            }
            [Node { kind: NodeKind::Vector, data, .. }, rest @ ..] if *data == self.length => {
                let (elements @ [first, ..], rest) = rest.split_at(self.length as usize) else {
                    return None;
                };
                (has(self.elements, first)
                    && elements.iter().all(|node| node.class() == first.class()))
                .then_some(rest)
            }
            _ => None,
        }
    }

    /// Notes an operand that fits `choice`, if every operand of its class must fit too.
    pub fn remember(&mut self, operand: Operand<'_>, choice: &Choice, is_bracketed: bool) {
        let Some((ArenaRef { arena, .. }, root)) = operand.stored() else { return };
        let node = arena.nodes[root];
        let bit = |class: Class| 1 << class.0;
        match (node.kind, &choice.kind) {
            (NodeKind::Address, Kind::Address(..))
                if arena.nodes[root + 1].class().is_register() =>
            {
                self.address_bases |= bit(arena.nodes[root + 1].class());
            }
            (NodeKind::Vector, _) if self.length == 0 || self.length == node.data => {
                let class = arena.nodes[root + 1].class();
                if class.is_register()
                    && arena.nodes[root + 1..arena.after(root)]
                        .iter()
                        .all(|node| node.class() == class)
                {
                    self.length = node.data;
                    self.elements |= bit(class);
                }
            }
            (_, Kind::IntegerRange { .. } | Kind::IntegerSet(_)) => {}
            _ if node.kind.is_leaf() && !is_bracketed && node.class().0 <= Class::LABEL.0 => {
                self.leaves |= bit(node.class())
            }
            _ => {}
        }
    }
}
