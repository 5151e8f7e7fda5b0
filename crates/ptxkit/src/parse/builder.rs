//! The state of parsing one arena, and how statements, nodes and symbols are added to it.

use ptxkit_isa::{SPECIAL_REGISTERS, Space};

use super::cursor::Cursor;
use super::names::{NO_NODE, Names};
use crate::Span;
use crate::bind::Mnemonics;
use crate::syntax::store::{
    Arena, Class, Definition, Link, Node, NodeKind, Rare, StatementData, SymbolData, SymbolId, Tag,
};
use crate::syntax::{Directive, Variable};

/// The top level, as a body sees it.
#[derive(Clone, Copy)]
pub(super) struct Outer<'s, 'o> {
    pub arena: &'o Arena,
    pub names: &'o Names<'s>,
}

pub(super) struct TreeBuilder<'s, 'o> {
    pub cursor: Cursor<'s>,
    pub arena: Arena,
    pub names: Names<'s>,
    pub mnemonics: Mnemonics,
    /// `None` while the top level itself is parsed.
    pub outer: Option<Outer<'s, 'o>>,
}

impl<'s> TreeBuilder<'s, '_> {
    #[inline(always)]
    pub fn push_statement(&mut self, start: usize, first_node: usize, tag: Tag, index: usize) {
        let span = self.cursor.span_from(start);
        self.arena.statements.push(StatementData::new(span, first_node, tag, index));
    }

    pub fn push_directive(&mut self, start: usize, first_node: usize, directive: Directive) {
        self.push_statement(start, first_node, Tag::Directive, self.arena.directives.len());
        self.arena.directives.push(directive);
    }

    #[inline(always)]
    pub fn node(&mut self, kind: NodeKind, class: Class, span: Span, data: u32) -> Node {
        let len = u16::try_from(span.end - span.start).unwrap_or(Node::LONG);
        if len == Node::LONG {
            self.arena.long_ends.push((span.start, kind.span_key(), span.end));
        }
        Node { start: span.start, data, len, kind, meta: class.0 << 2 }
    }

    #[inline(always)]
    pub fn push_node(&mut self, kind: NodeKind, class: Class, span: Span, data: u32) {
        let node = self.node(kind, class, span, data);
        self.arena.nodes.push(node);
    }

    /// Reserves the place of a node that is known only after its children.
    #[inline(always)]
    pub fn open_node(&mut self) -> usize {
        self.push_node(NodeKind::Sink, Class::OTHER, Span::default(), 0);
        self.arena.nodes.len() - 1
    }

    #[inline(always)]
    pub fn close_node(
        &mut self,
        index: usize,
        kind: NodeKind,
        class: Class,
        start: usize,
        data: u32,
    ) {
        self.arena.nodes[index] = self.node(kind, class, self.cursor.span_from(start), data);
    }

    #[inline(always)]
    pub fn link(&mut self, node: usize, link: Link) {
        self.arena.nodes[node].meta |= link as u8;
    }

    /// What `name` refers to here: the kind, class and data of its node.
    fn resolve(&mut self, name: &'s str) -> (NodeKind, Class, u32) {
        let (bytes, here) = (name.as_bytes(), self.cursor.at);
        let symbol = |arena: &Arena, index: u32, is_global| {
            (
                NodeKind::Symbol,
                arena.symbols[index as usize].class,
                SymbolId::new(index as usize, is_global).0,
            )
        };
        if let Some(index) = self.names.find(bytes, &self.arena.symbols, here) {
            self.names.remember(bytes, index, &self.arena.symbols);
            return symbol(&self.arena, index, self.outer.is_none());
        }
        if let Some(outer) = self.outer
            && let Some(index) = outer.names.find(bytes, &outer.arena.symbols, here)
        {
            return symbol(outer.arena, index, true);
        }
        match name.starts_with('%').then(|| ptxkit_isa::special_register(name)).flatten() {
            Some(index) => {
                let class =
                    if SPECIAL_REGISTERS[index].lanes > 1 { Class::VECTOR } else { Class::OTHER };
                (NodeKind::Special, class, index as u32)
            }
            None => (NodeKind::Undeclared, Class::OTHER, NO_NODE),
        }
    }

    /// Adds a use of a name. If it has no declaration yet, a label later in this scope or around it may be one.
    pub fn push_name(&mut self, name: &'s str, span: Span) {
        let (kind, class, mut data) = self.resolve(name);
        if kind == NodeKind::Undeclared && self.outer.is_some() {
            data = self
                .names
                .awaited
                .insert(name.as_bytes(), self.arena.nodes.len() as u32)
                .unwrap_or(NO_NODE);
        }
        if !class.is_register() {
            self.arena.other_names.push(self.arena.nodes.len() as u32);
        }
        self.push_node(kind, class, span, data);
    }

    /// Returns the index of the new symbol.
    pub fn declare(
        &mut self,
        name: Span,
        definition: Definition,
        count: Option<u32>,
        class: Class,
    ) -> usize {
        let index = self.arena.symbols.len() as u32;
        let first = self.names.declare(
            &self.cursor.bytes()[name.range()],
            count.is_some(),
            &self.arena.symbols,
        );
        let (scope, first) = (self.names.scope(), first.unwrap_or(index));
        self.arena.symbols.push(SymbolData {
            name,
            definition,
            scope,
            first,
            defining: index,
            count,
            class,
        });
        index as usize
    }

    pub fn declare_variable(
        &mut self,
        variable: &Variable,
        definition: Definition,
    ) -> Option<usize> {
        let class = match (variable.space, variable.vec) {
            (Space::Reg, None) => Class::register(variable.ty),
            (Space::Reg, Some(_)) => Class::VECTOR,
            _ => Class::OTHER,
        };
        let has_name = !matches!(variable.name.as_str(), "" | "_");
        has_name.then(|| self.declare(variable.name.span(), definition, variable.count, class))
    }

    /// Makes `symbol` the one that uses of its name lead to.
    pub fn mark_defining(&mut self, symbol: usize) {
        let first = self.arena.symbols[symbol].first as usize;
        let same_kind = std::mem::discriminant(&self.arena.symbols[first].definition)
            == std::mem::discriminant(&self.arena.symbols[symbol].definition);
        if same_kind && self.arena.symbols[first].class == self.arena.symbols[symbol].class {
            self.arena.symbols[first].defining = symbol as u32;
        }
    }

    /// Declares a label, and gives it the earlier uses of its name in this scope.
    pub fn declare_label(&mut self, name: Span) -> usize {
        let statement = self.arena.statements.len() as u32;
        let symbol = self.declare(name, Definition::Label(statement), None, Class::LABEL);
        let first_node = self.names.first_node();
        if let Some(last) = self.names.awaited.get_mut(&self.cursor.bytes()[name.range()]) {
            while *last != NO_NODE && *last as usize >= first_node {
                let node = &mut self.arena.nodes[*last as usize];
                *last = node.data;
                node.kind = NodeKind::Symbol;
                node.data = SymbolId::new(symbol, false).0;
                node.meta = Class::LABEL.0 << 2 | node.meta & 3;
            }
        }
        symbol
    }
}

impl Arena {
    /// Moves the contents into an arena with no spare capacity, and keeps the buffers for the next body.
    pub(super) fn take_finished(&mut self) -> Arena {
        fn take<T>(items: &mut Vec<T>) -> Vec<T> {
            // Copying a huge array would double the peak memory.
            const MAX_COPIED_BYTES: usize = 1 << 20;
            if size_of_val(&items[..]) > MAX_COPIED_BYTES {
                let mut taken = std::mem::take(items);
                taken.shrink_to_fit();
                return taken;
            }
            let mut taken = Vec::with_capacity(items.len());
            taken.append(items);
            taken
        }
        fn take_rare<T>(items: &mut Rare<T>) -> Rare<T> {
            Rare(items.0.as_deref_mut().filter(|it| !it.is_empty()).map(|it| Box::new(take(it))))
        }
        self.sort_long_ends();
        Arena {
            statements: take(&mut self.statements),
            nodes: take(&mut self.nodes),
            other_names: take(&mut self.other_names),
            symbols: take(&mut self.symbols),
            variables: take(&mut self.variables),
            directives: take_rare(&mut self.directives),
            signatures: take_rare(&mut self.signatures),
            wide: take_rare(&mut self.wide),
            long_ends: take_rare(&mut self.long_ends),
            ..*self
        }
    }
}
