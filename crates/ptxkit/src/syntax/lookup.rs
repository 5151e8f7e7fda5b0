//! What the rest of the library may ask of the store, without knowing its layout.

use std::ops::Range;

use ptxkit_isa::Type;
use ptxkit_isa::table::MAX_OPERANDS;

use super::module::ArenaRef;
use super::store::{Class, Definition, NodeKind, Tag};
use super::{Function, Instruction, Module, NameRef, Operand, Signature, Statement, Symbol};
use crate::Span;

impl Module {
    /// The names inside `span`, which lies in one statement. The rest of that statement is not walked.
    pub(crate) fn names_within(&self, span: Span) -> impl Iterator<Item = NameRef<'_>> {
        self.statement_from(span.start()).into_iter().flat_map(move |Statement { place, index }| {
            let nodes = place.arena.node_range(index);
            let first_from = |offset: usize| {
                let all = &place.arena.nodes[nodes.clone()];
                nodes.start + all.partition_point(|node| (node.start as usize) < offset)
            };
            NameRef::among(place, first_from(span.start())..first_from(span.end()))
        })
    }

    /// The mnemonics in it that start with no known opcode. One may come several times.
    pub(crate) fn unknown_mnemonics(&self) -> impl Iterator<Item = &str> {
        let all = self.tables.iter().flat_map(|table| &table.mnemonics);
        all.filter(|mnemonic| mnemonic.opcode.is_none()).map(|mnemonic| mnemonic.text.as_str())
    }
}

impl Signature {
    /// Whether a syntax error cut it short.
    pub(crate) fn is_damaged(&self) -> bool {
        self.links.is_damaged
    }
}

impl<'a> Function<'a> {
    /// The instructions among the statements of its body that have these indices.
    pub(crate) fn instructions_among(
        self,
        statements: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = Instruction<'a>> + Clone {
        let place = self.body();
        statements.filter_map(move |index| Statement { place, index }.instruction())
    }
}

impl<'a> Statement<'a> {
    pub(crate) fn module(self) -> &'a Module {
        self.place.module
    }

    /// The statement of the same body, or of the top level, that has this index.
    pub(crate) fn sibling(self, index: usize) -> Option<Self> {
        self.place.statement_at(index)
    }

    pub(crate) fn is_label(self) -> bool {
        self.stored().tag() == Tag::Label
    }

    pub(crate) fn is_in(self, function: Function<'_>) -> bool {
        std::ptr::eq(self.place.arena, function.body().arena)
    }
}

/// The operands of an instruction, found once so that each is then at hand by its position.
pub(crate) struct OperandTable<'a> {
    place: ArenaRef<'a>,
    roots: [u32; MAX_OPERANDS],
}

impl<'a> OperandTable<'a> {
    #[inline(always)]
    pub fn new(instruction: Instruction<'a>) -> Self {
        let (place, mut roots) = (instruction.0.place, [0; MAX_OPERANDS]);
        for (slot, root) in roots.iter_mut().zip(place.arena.roots(instruction.operand_nodes())) {
            *slot = root as u32;
        }
        Self { place, roots }
    }

    /// `position` is one that the instruction's binding gives, which is out of range for an absent operand.
    #[inline(always)]
    pub fn get(&self, position: u8) -> Option<Operand<'a>> {
        Some(Operand::parsed(self.place, *self.roots.get(usize::from(position))? as usize))
    }
}

impl Instruction<'_> {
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
}

impl<'a> Operand<'a> {
    /// The module that it is in, unless it was built by hand.
    pub(crate) fn module(self) -> Option<&'a Module> {
        self.stored().map(|(place, _)| place.module)
    }

    /// As it stands in the source; empty if it was built by hand.
    pub(crate) fn written(self) -> &'a str {
        self.stored().map_or("", |(place, node)| place.tree().node_text(node))
    }

    /// For `v.x`, the texts `v` and `.x`.
    pub(crate) fn split_selector(self) -> Option<(&'a str, &'a str)> {
        let (place, node) = self.stored()?;
        let tree = place.tree();
        (place.arena.nodes[node].kind == NodeKind::Select)
            .then(|| (tree.node_text(node + 1), tree.selector(node)))
    }
}

impl<'a> NameRef<'a> {
    pub(crate) fn is_declared(self) -> bool {
        self.place.arena.nodes[self.node].kind == NodeKind::Symbol
    }

    /// The first `reach` declarations of its body and as many on each side of it, then the same of the top level.
    pub(crate) fn nearby_symbols(self, reach: usize) -> impl Iterator<Item = Symbol<'a>> {
        let top = Some(self.place.module.place()).filter(|_| !self.place.is_top());
        std::iter::once(self.place).chain(top).flat_map(move |place| {
            let symbols = &place.arena.symbols;
            let here = symbols.partition_point(|symbol| symbol.name < self.span());
            let around = here.saturating_sub(reach)..symbols.len().min(here + reach);
            (0..around.start.min(reach)).chain(around).map(move |index| Symbol { place, index })
        })
    }
}

impl Symbol<'_> {
    pub(crate) fn is_function(self) -> bool {
        matches!(self.data().definition, Definition::Function(_))
    }

    /// The `N` of `name<N>`.
    pub(crate) fn count(self) -> Option<u32> {
        self.data().count
    }

    /// The first declaration of its name in its scope, if that is another one.
    pub(crate) fn redeclares(self) -> Option<Self> {
        let index = self.data().first as usize;
        (index != self.index).then_some(Self { index, ..self })
    }

    /// Whether it is declared before another symbol of its scope.
    pub(crate) fn precedes(self, other: Self) -> bool {
        self.index < other.index
    }
}
