//! How the tree is stored: flat arrays for the top level, and for each function body.

use std::ops::{Deref, DerefMut};

use ptxkit_isa::{SPECIAL_REGISTERS, Type, table::Join, table::SpecialRegisterInfo};

use super::{Constant, Directive, Signature, Variable};
use crate::Span;

/// The `data` of an address with no `+`. No integer packs to it. `[a+0]` is kept apart from `[a]`,
/// since a debug build makes different code of the two.
pub(crate) const NO_OFFSET: u32 = 1 << 31;

/// The top level of a module, or one function body.
#[derive(Clone, Default)]
pub(crate) struct Arena {
    pub statements: Vec<StatementData>,
    /// The operands and names of all statements, each tree in prefix order.
    pub nodes: Vec<Node>,
    /// The nodes of all names but those of scalar registers, in order.
    pub other_names: Vec<u32>,
    pub symbols: Vec<SymbolData>,
    pub variables: Vec<Variable>,
    pub directives: Rare<Directive>,
    pub signatures: Rare<Signature>,
    /// Constants too wide for a node.
    pub wide: Rare<u64>,
    /// The end of each node too long for its `len`, by its start.
    pub long_ends: Rare<(u32, NodeKind, u32)>,
    /// For a body: its function among the signatures of the top level.
    pub owner: u32,
    /// For a body: which of the module's mnemonic tables its instructions index.
    pub table: u32,
    /// For a body: from `{` to `}`.
    pub span: Span,
}

/// A list that most small bodies leave empty, in a third of the room of a `Vec`.
#[derive(Clone)]
#[expect(clippy::box_collection, reason = "the box is what makes it small")]
pub(crate) struct Rare<T>(pub Option<Box<Vec<T>>>);

impl<T> Rare<T> {
    #[inline]
    pub fn push(&mut self, item: T) {
        self.0.get_or_insert_default().push(item);
    }
}

impl<T> Default for Rare<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Deref for Rare<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        self.0.as_deref().map_or(&[], Vec::as_slice)
    }
}

impl<T> DerefMut for Rare<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        self.0.as_deref_mut().map_or(&mut [], Vec::as_mut_slice)
    }
}

impl Arena {
    /// The nodes of a statement, as indices.
    #[inline]
    pub fn node_range(&self, statement: usize) -> std::ops::Range<usize> {
        let end = self
            .statements
            .get(statement + 1)
            .map_or(self.nodes.len(), |next| next.first_node as usize);
        self.statements[statement].first_node as usize..end
    }

    /// The index just past the tree at `node`.
    #[inline]
    pub fn after(&self, mut node: usize) -> usize {
        loop {
            let Node { kind, data, .. } = self.nodes[node];
            match kind {
                _ if kind.is_leaf() => return node + 1,
                NodeKind::Vector | NodeKind::List | NodeKind::Element => {
                    return node + 1 + data as usize;
                }
                _ => node += 1,
            }
        }
    }

    /// The roots of the trees in a range of nodes.
    #[inline]
    pub fn roots(&self, range: std::ops::Range<usize>) -> impl Iterator<Item = usize> + Clone {
        let mut next = range.start;
        std::iter::from_fn(move || {
            let root = Some(next).filter(|&root| root < range.end)?;
            next = self.after(root);
            Some(root)
        })
    }

    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> + Clone {
        self.roots(node + 1..self.after(node))
    }

    #[inline]
    pub fn node_span(&self, node: usize) -> Span {
        let Node { start, len, kind, .. } = self.nodes[node];
        if len < Node::LONG {
            return Span { start, end: start + u32::from(len) };
        }
        self.long_span(start, kind)
    }

    #[cold]
    fn long_span(&self, start: u32, kind: NodeKind) -> Span {
        // A wrapper may start where its child does, and an unresolved name changes its kind later.
        let key = (start, kind.span_key());
        let at = self.long_ends.partition_point(|&(start, kind, _)| (start, kind) < key);
        Span { start, end: self.long_ends[at].2 }
    }

    /// Must follow the last node, so that [`Self::node_span`] can search.
    pub fn sort_long_ends(&mut self) {
        self.long_ends.sort_by_key(|&(start, kind, _)| (start, kind));
    }

    /// Packs an integer into a node's `data`: in place if it has 31 bits, or else as an index into `wide`.
    #[inline]
    pub fn pack(&mut self, value: i64) -> u32 {
        if (1 - (1 << 30)..1 << 30).contains(&value) {
            return (value as u32) << 1;
        }
        self.wide.push(value as u64);
        (self.wide.len() as u32 - 1) << 1 | 1
    }

    #[inline]
    pub fn unpack(&self, data: u32) -> i64 {
        match data {
            NO_OFFSET => 0,
            _ if data & 1 == 0 => i64::from(data as i32 >> 1),
            _ => self.wide[data as usize >> 1] as i64,
        }
    }

    #[inline]
    pub fn constant(&self, node: usize) -> Option<Constant> {
        let Node { kind, data, .. } = self.nodes[node];
        match kind {
            NodeKind::Integer => Some(Constant::Integer(self.unpack(data))),
            NodeKind::F32 => Some(Constant::F32(f32::from_bits(data))),
            NodeKind::F64 => Some(Constant::F64(f64::from_bits(self.unpack(data) as u64))),
            _ => None,
        }
    }
}

/// A statement.
#[derive(Clone, Copy)]
pub(crate) struct StatementData {
    pub span: Span,
    pub first_node: u32,
    tag: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tag {
    /// Indexes the bindings of the arena's mnemonic table.
    Instruction,
    /// Indexes `symbols`.
    Label,
    /// Indexes the first of its `variables`.
    Variables,
    Directive,
    /// Indexes `signatures`.
    Function,
    Open,
    Close,
    Invalid,
}

impl StatementData {
    #[inline]
    pub fn new(span: Span, first_node: usize, tag: Tag, index: usize) -> Self {
        Self { span, first_node: first_node as u32, tag: (index as u32) << 3 | tag as u32 }
    }

    #[inline]
    pub fn tag(self) -> Tag {
        match self.tag & 7 {
            0 => Tag::Instruction,
            1 => Tag::Label,
            2 => Tag::Variables,
            3 => Tag::Directive,
            4 => Tag::Function,
            5 => Tag::Open,
            6 => Tag::Close,
            _ => Tag::Invalid,
        }
    }

    #[inline]
    pub fn index(self) -> usize {
        self.tag as usize >> 3
    }
}

/// A part of an operand. `data` depends on the kind.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub start: u32,
    pub data: u32,
    pub len: u16,
    pub kind: NodeKind,
    /// Its [`Class`] in the high six bits, and its [`Link`] in the low two.
    pub meta: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum NodeKind {
    /// `data` is a [`SymbolId`], or what [`Node::member`] reads.
    Symbol,
    /// `data` indexes the special registers.
    Special,
    Undeclared,
    Sink,
    /// `data` is packed.
    Integer,
    /// `data` is the bits.
    F32,
    /// `data` is the packed bits.
    F64,
    /// `!` before its child.
    Not,
    /// `-` before its child.
    Negate,
    /// Its child, then a selector that starts at the offset `data`.
    Select,
    /// Its child plus the packed `data`.
    Offset,
    /// Brackets around its child, a name or an integer, plus the packed `data`.
    Address,
    /// An array and an index, in the next `data` nodes.
    Element,
    /// Its elements are in the next `data` nodes.
    Vector,
    List,
}

impl NodeKind {
    #[inline]
    pub fn is_leaf(self) -> bool {
        self <= Self::F64
    }

    #[inline]
    pub fn is_name(self) -> bool {
        self <= Self::Undeclared
    }

    pub fn span_key(self) -> Self {
        if self.is_name() { Self::Symbol } else { self }
    }
}

/// How an operand is attached to what precedes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Link {
    Comma,
    Pipe,
    Bracket,
    Guard,
}

impl From<Join> for Link {
    #[inline]
    fn from(join: Join) -> Self {
        match join {
            Join::Comma => Self::Comma,
            Join::Pipe => Self::Pipe,
            Join::Bracket => Self::Bracket,
        }
    }
}

/// Leaves of one class are alike to the checker, so it can remember a verdict in one bit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Class(pub u8);

impl Class {
    pub const INTEGER: Self = Self(57);
    pub const F32: Self = Self(58);
    pub const F64: Self = Self(59);
    pub const LABEL: Self = Self(60);
    /// Whatever a vector operand could be.
    pub const VECTOR: Self = Self(61);
    pub const ADDRESS: Self = Self(62);
    pub const OTHER: Self = Self(63);

    /// The class of a scalar register.
    pub fn register(ty: Type) -> Self {
        if (ty as u8) < Self::INTEGER.0 { Self(ty as u8) } else { Self::OTHER }
    }

    #[inline]
    pub fn is_register(self) -> bool {
        self.0 < Self::INTEGER.0
    }
}

impl Node {
    pub const LONG: u16 = u16::MAX;
    /// The members of a range such as `%r<8>` that can have their number in their node.
    pub const MAX_MEMBERS: u32 = 1 << 20;
    const IS_MEMBER: u32 = 1 << 31;

    /// The number 0, at no place.
    pub const ZERO: Self =
        Self { start: 0, data: 0, len: 0, kind: NodeKind::Integer, meta: Class::INTEGER.0 << 2 };

    /// Register 0 of a range in the arena at hand, at no place; `None` if the symbol does not fit beside a number.
    pub fn first_member(symbol: u32, class: Class) -> Option<Self> {
        let data = symbol.checked_mul(Self::MAX_MEMBERS << 1).filter(|&it| it < Self::IS_MEMBER)?;
        Some(Self {
            data: data | Self::IS_MEMBER,
            kind: NodeKind::Symbol,
            meta: class.0 << 2,
            ..Self::ZERO
        })
    }

    /// Gives [`Self::ZERO`] or a first member its place and its number. Both keep that in the same bits.
    #[inline(always)]
    pub fn numbered(self, start: usize, len: usize, number: u32) -> Self {
        Self { start: start as u32, len: len as u16, data: self.data | number << 1, ..self }
    }

    /// The index of its range's symbol and its number, if it is a scalar register that has both in its `data`.
    #[inline(always)]
    pub fn member(self) -> Option<(usize, u32)> {
        let (symbol, number) = (
            (self.data & !Self::IS_MEMBER) / (Self::MAX_MEMBERS << 1),
            (self.data >> 1) % Self::MAX_MEMBERS,
        );
        (self.kind == NodeKind::Symbol && self.data >= Self::IS_MEMBER)
            .then_some((symbol as usize, number))
    }

    /// What a node of the kind `Symbol` refers to.
    #[inline]
    pub fn symbol(self) -> SymbolId {
        self.member().map_or(SymbolId(self.data), |(symbol, _)| SymbolId::new(symbol, false))
    }

    #[inline]
    pub fn class(self) -> Class {
        Class(self.meta >> 2)
    }

    #[inline]
    pub fn link(self) -> Link {
        match self.meta & 3 {
            0 => Link::Comma,
            1 => Link::Pipe,
            2 => Link::Bracket,
            _ => Link::Guard,
        }
    }
}

/// A symbol of the arena at hand, or of the top level.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct SymbolId(pub u32);

impl SymbolId {
    #[inline]
    pub fn new(index: usize, is_global: bool) -> Self {
        Self((index as u32) << 1 | u32::from(is_global))
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize >> 1
    }

    #[inline]
    pub fn is_global(self) -> bool {
        self.0 & 1 == 1
    }
}

/// One declaration of a name. Uses resolve to the first declaration in a scope.
#[derive(Debug, Clone, Copy)]
pub(crate) struct SymbolData {
    pub name: Span,
    pub definition: Definition,
    /// Numbers the scopes of an arena; 0 is its outermost scope, which holds the parameters.
    pub scope: u32,
    /// The first declaration of this name in this scope; its own index if it is the first.
    pub first: u32,
    /// On a first declaration: the one that defines the name, such as a function with its body.
    pub defining: u32,
    /// For `name<N>`.
    pub count: Option<u32>,
    pub class: Class,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Definition {
    /// Indexes `variables`.
    Variable(u32),
    /// Indexes the parameters of the body's function.
    Parameter(u32),
    Result(u32),
    /// Indexes `signatures`.
    Function(u32),
    /// Indexes `statements`.
    Label(u32),
    /// A `.branchtargets`, `.calltargets` or `.callprototype`; indexes `statements`.
    List(u32),
}

/// What is needed to read an arena, whether its module is finished or still being parsed.
#[derive(Clone, Copy)]
pub(crate) struct TreeRef<'a> {
    pub text: &'a str,
    pub top: &'a Arena,
    pub arena: &'a Arena,
}

/// What a name stands for.
#[derive(Clone, Copy)]
pub(crate) enum Meaning<'a> {
    Variable(&'a Variable),
    Function,
    Label,
    List(&'a Directive),
    Special(&'static SpecialRegisterInfo),
    Undeclared,
}

impl<'a> TreeRef<'a> {
    pub fn home(self, symbol: SymbolId) -> &'a Arena {
        if symbol.is_global() { self.top } else { self.arena }
    }

    pub fn symbol_meaning(self, symbol: SymbolId) -> Meaning<'a> {
        let home = self.home(symbol);
        let owner = || &self.top.signatures[home.owner as usize];
        match home.symbols[symbol.index()].definition {
            Definition::Variable(index) => Meaning::Variable(&home.variables[index as usize]),
            Definition::Parameter(index) => Meaning::Variable(&owner().params[index as usize]),
            Definition::Result(index) => Meaning::Variable(&owner().results[index as usize]),
            Definition::Function(_) => Meaning::Function,
            Definition::Label(_) => Meaning::Label,
            Definition::List(statement) => {
                Meaning::List(&home.directives[home.statements[statement as usize].index()])
            }
        }
    }

    /// `None` if the node is not a name.
    pub fn meaning(self, node: usize) -> Option<Meaning<'a>> {
        let stored @ Node { kind, data, .. } = self.arena.nodes[node];
        match kind {
            NodeKind::Symbol => Some(self.symbol_meaning(stored.symbol())),
            NodeKind::Special => Some(Meaning::Special(&SPECIAL_REGISTERS[data as usize])),
            NodeKind::Undeclared => Some(Meaning::Undeclared),
            _ => None,
        }
    }

    #[inline]
    pub fn node_text(self, node: usize) -> &'a str {
        &self.text[self.arena.node_span(node).range()]
    }

    /// The selector of a `Select` node, with its dot.
    pub fn selector(self, node: usize) -> &'a str {
        &self.text[self.arena.nodes[node].data as usize..self.arena.node_span(node).end()]
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn statements_and_nodes_stay_small() {
        assert_eq!(size_of::<super::StatementData>(), 16);
        assert_eq!(size_of::<super::Node>(), 12);
        assert_eq!(size_of::<crate::syntax::Operand>(), 32);
    }
}
