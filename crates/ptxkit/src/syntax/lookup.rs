//! What the rest of the library may ask of the store, without knowing its layout.

use ptxkit_isa::Type;

use super::module::ArenaRef;
use super::store::{Class, Definition, NodeKind, Tag};
use super::{Constant, Function, Instruction, NameRef, Statement, Symbol};
use crate::Span;

impl<'a> ArenaRef<'a> {
    pub(crate) fn span(self) -> Span {
        self.arena.span
    }

    /// The index of the module's table of mnemonics that its instructions refer to.
    pub(crate) fn table(self) -> usize {
        self.arena.table as usize
    }

    pub(crate) fn symbol_count(self) -> usize {
        self.arena.symbols.len()
    }

    /// How many symbols are declared before `span`.
    pub(crate) fn symbols_before(self, span: Span) -> usize {
        self.arena.symbols.partition_point(|symbol| symbol.name < span)
    }

    /// The first use of a name at `offset` or after it.
    pub(crate) fn name_from(self, offset: usize) -> Option<NameRef<'a>> {
        let node = self.arena.nodes.partition_point(|node| (node.start as usize) < offset);
        NameRef::among(self, node..self.arena.nodes.len()).next()
    }

    /// The names inside `span`, which lies in a declaration.
    pub(crate) fn names_within(self, span: Span) -> impl Iterator<Item = NameRef<'a>> {
        let nodes =
            self.statement_from(span.start()).map_or(0..0, |it| self.arena.node_range(it.index()));
        let first_from = |offset: usize| {
            nodes.start
                + self.arena.nodes[nodes.clone()]
                    .partition_point(|node| (node.start as usize) < offset)
        };
        NameRef::among(self, first_from(span.start())..first_from(span.end()))
    }

    /// The first name in the operand, or the part of one, at `node`.
    pub(crate) fn name_in(self, node: usize) -> Option<NameRef<'a>> {
        NameRef::among(self, node..self.arena.after(node)).next()
    }

    pub(crate) fn node_span(self, node: usize) -> Span {
        self.arena.node_span(node)
    }

    pub(crate) fn constant_at(self, node: usize) -> Option<Constant> {
        self.arena.constant(node)
    }

    pub(crate) fn is_vector_at(self, node: usize) -> bool {
        self.arena.nodes[node].kind == NodeKind::Vector
    }

    pub(crate) fn is_name_at(self, node: usize) -> bool {
        self.arena.nodes[node].kind.is_name()
    }
}

impl Statement<'_> {
    pub(crate) fn is_label(self) -> bool {
        self.stored().tag() == Tag::Label
    }

    pub(crate) fn is_in(self, function: Function<'_>) -> bool {
        std::ptr::eq(self.place.arena, function.body().arena)
    }
}

impl Instruction<'_> {
    /// The node of each operand.
    #[inline(always)]
    pub(crate) fn operand_roots(self) -> impl Iterator<Item = usize> {
        self.0.place.arena.roots(self.operand_nodes())
    }

    /// A quick test that fails only if each of its addresses is a 64-bit register, and it names nothing but registers.
    #[inline]
    pub(crate) fn may_hold_narrow_address(self) -> bool {
        let arena = self.0.place.arena;
        let nodes = &arena.nodes[arena.node_range(self.0.index)];
        let is_wide =
            |class: Class| [Type::B64, Type::U64, Type::S64].map(Class::register).contains(&class);
        nodes.iter().any(|node| node.kind.is_name() && !node.class().is_register())
            || nodes
                .windows(2)
                .any(|pair| pair[0].kind == NodeKind::Address && !is_wide(pair[1].class()))
    }

    /// The index of its binding in its arena's table.
    pub(crate) fn binding_index(self) -> usize {
        self.0.stored().index()
    }
}

impl NameRef<'_> {
    pub(crate) fn is_declared(self) -> bool {
        self.place.arena.nodes[self.node].kind == NodeKind::Symbol
    }
}

impl Symbol<'_> {
    pub(crate) fn is_function(self) -> bool {
        matches!(self.data().definition, Definition::Function(_))
    }
}
