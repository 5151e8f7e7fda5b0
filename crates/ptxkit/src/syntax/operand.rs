//! Operands, parsed or built by hand.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::module::ArenaRef;
use super::store::{Arena, NO_OFFSET, NodeKind};
use super::{Constant, Module, NameRef, Register, Symbol};
use crate::Span;
use crate::resolve::Component;

/// An operand. It borrows its names and elements from a module, or from whoever built it.
///
/// A name or a number converts into one:
///
/// ```
/// use ptxkit::syntax::Operand;
///
/// let pair = [Operand::from("%r1"), Operand::from(7)];
/// assert_eq!(Operand::vector(&pair).to_string(), "{%r1, 7}");
/// assert_eq!(Operand::address("%rd1", -8).to_string(), "[%rd1+-8]");
/// assert_eq!(Operand::from(1.0_f32).to_string(), "0f3F800000");
/// ```
#[derive(Clone, Copy)]
pub struct Operand<'a>(Repr<'a>);

const NO_MEMBER: u32 = u32::MAX;

#[derive(Clone, Copy)]
enum Repr<'a> {
    /// `member` is the index in its vector or list of the element that it is, or is part of. `component`
    /// narrows a whole vector register down.
    Parsed {
        module: &'a Module,
        arena: &'a Arena,
        node: u32,
        member: u32,
        component: Option<Component>,
    },
    Name {
        text: &'a str,
        offset: i64,
        has_offset: bool,
    },
    Address {
        base: &'a str,
        offset: i64,
    },
    Constant(Constant),
    /// As a [`Constant`], one from 2^63 on would become a negative float.
    Unsigned(u64),
    Vector(&'a [Operand<'a>]),
    List(&'a [Operand<'a>]),
}

/// What an [`Operand`] is, as it is written.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OperandKind<'a> {
    /// A register, variable, label or function: `%r1`, `%tid.x`, `!%p`, `table+4`.
    Name(Name<'a>),
    /// A literal, or the value of a constant expression.
    Constant(Constant),
    /// `[%rd1+4]`.
    Address(Address<'a>),
    /// `table[%r1+1]`.
    Element(Element<'a>),
    /// `{%r1, %r2}`.
    Vector(Operands<'a>),
    /// `(a, b)` in a call.
    List(Operands<'a>),
    /// `_`.
    Sink,
}

/// A name as an operand.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Name<'a> {
    /// The name alone.
    pub name: &'a str,
    /// What follows its dot: `x` in `%tid.x`.
    pub selector: Option<&'a str>,
    /// What is added to it.
    pub offset: Option<i64>,
    /// Whether `!` precedes it.
    pub inverted: bool,
    /// Whether `-` precedes it.
    pub negated: bool,
}

/// An address in brackets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Address<'a> {
    /// The register or variable; `None` for a bare number.
    pub base: Option<&'a str>,
    /// The offset in bytes.
    pub offset: i64,
    /// What follows the brackets and a dot: `unified`.
    pub selector: Option<&'a str>,
}

/// An element of an array.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Element<'a> {
    /// The array.
    pub array: &'a str,
    /// The register in the index.
    pub index: Option<&'a str>,
    /// The constant in the index, in elements.
    pub offset: i64,
}

impl<'a> Operand<'a> {
    /// `[base+offset]`. An empty `base` makes the absolute address `[offset]`.
    pub fn address(base: &'a str, offset: i64) -> Self {
        Self(Repr::Address { base, offset })
    }

    /// `name+offset`.
    pub fn offset(name: &'a str, offset: i64) -> Self {
        Self(Repr::Name { text: name, offset, has_offset: true })
    }

    /// `{a, b}`.
    pub fn vector(elements: &'a [Operand<'a>]) -> Self {
        Self(Repr::Vector(elements))
    }

    /// `(a, b)`.
    pub fn list(elements: &'a [Operand<'a>]) -> Self {
        Self(Repr::List(elements))
    }

    #[inline]
    pub(crate) fn parsed(place: ArenaRef<'a>, node: usize) -> Self {
        Self::member(place, node, NO_MEMBER)
    }

    #[inline]
    fn member(ArenaRef { module, arena }: ArenaRef<'a>, node: usize, member: u32) -> Self {
        Self(Repr::Parsed { module, arena, node: node as u32, member, component: None })
    }

    /// The part of it that starts at a node.
    #[inline]
    pub(crate) fn at(mut self, part: usize) -> Self {
        if let Repr::Parsed { node, .. } = &mut self.0 {
            *node = part as u32;
        }
        self
    }

    /// One component of the vector register that it names.
    pub(crate) fn component(mut self, chosen: Component) -> Self {
        if let Repr::Parsed { component, .. } = &mut self.0 {
            *component = Some(chosen);
        }
        self
    }

    pub(crate) fn chosen_component(self) -> Option<Component> {
        if let Repr::Parsed { component, .. } = self.0 { component } else { None }
    }

    pub(crate) fn member_index(self) -> Option<usize> {
        match self.0 {
            Repr::Parsed { member, .. } if member != NO_MEMBER => Some(member as usize),
            _ => None,
        }
    }

    /// Where it is stored, unless it was built by hand.
    #[inline]
    pub(crate) fn stored(self) -> Option<(ArenaRef<'a>, usize)> {
        match self.0 {
            Repr::Parsed { module, arena, node, .. } => {
                Some((ArenaRef { module, arena }, node as usize))
            }
            _ => None,
        }
    }

    /// What it is.
    pub fn kind(self) -> OperandKind<'a> {
        match self.0 {
            Repr::Parsed { module, arena, node, component, .. } => {
                let name = Name { selector: component.map(Component::as_str), ..Name::default() };
                parsed_kind(ArenaRef { module, arena }, node as usize, name)
            }
            Repr::Name { text: "_", .. } => OperandKind::Sink,
            Repr::Name { text, offset, has_offset } => {
                let bare = text.strip_prefix(['!', '-']).unwrap_or(text);
                let (name, selector) =
                    bare.split_once('.').map_or((bare, None), |(name, rest)| (name, Some(rest)));
                let (inverted, negated) = (text.starts_with('!'), text.starts_with('-'));
                OperandKind::Name(Name {
                    name,
                    selector,
                    offset: has_offset.then_some(offset),
                    inverted,
                    negated,
                })
            }
            Repr::Address { base, offset } => OperandKind::Address(Address {
                base: Some(base).filter(|b| !b.is_empty()),
                offset,
                selector: None,
            }),
            Repr::Constant(constant) => OperandKind::Constant(constant),
            Repr::Unsigned(value) => OperandKind::Constant(Constant::Integer(value as i64)),
            Repr::Vector(elements) => OperandKind::Vector(Operands(Items::Built(elements))),
            Repr::List(elements) => OperandKind::List(Operands(Items::Built(elements))),
        }
    }

    /// Where it stands; an empty span if it was built by hand.
    pub fn span(self) -> Span {
        self.stored().map_or_else(Span::default, |(place, node)| place.arena.node_span(node))
    }

    /// Every name in it, with what the name refers to. One built by hand has none.
    pub fn names(self) -> impl Iterator<Item = NameRef<'a>> + Clone {
        self.stored()
            .into_iter()
            .flat_map(|(place, node)| NameRef::among(place, node..place.arena.after(node)))
    }

    /// What its name, the base of its address or its array refers to.
    pub fn symbol(self) -> Option<Symbol<'a>> {
        self.head()?.symbol()
    }

    /// The register that it names, or that is the base of its address.
    pub fn register(self) -> Option<Register<'a>> {
        self.head()?.register()
    }

    /// Its value, if it is an integer constant.
    pub fn integer(self) -> Option<i64> {
        if let Constant::Integer(value) = self.constant()? { Some(value) } else { None }
    }

    #[inline]
    pub(crate) fn constant(self) -> Option<Constant> {
        match self.0 {
            Repr::Parsed { arena, node, .. } => arena.constant(node as usize),
            Repr::Constant(constant) => Some(constant),
            Repr::Unsigned(value) => Some(Constant::Integer(value as i64)),
            _ => None,
        }
    }

    /// Whether it was made from a number of an unsigned type.
    pub(crate) fn is_unsigned(self) -> bool {
        matches!(self.0, Repr::Unsigned(_))
    }

    /// All its text, if it was made from a string.
    pub(crate) fn built_name(self) -> Option<&'a str> {
        if let Repr::Name { text, has_offset: false, .. } = self.0 { Some(text) } else { None }
    }

    /// Those of a vector in braces or of a list in parentheses.
    #[inline]
    pub(crate) fn members(self) -> Option<Operands<'a>> {
        match self.0 {
            Repr::Parsed { module, arena, node, .. } => {
                let (place, node) = (ArenaRef { module, arena }, node as usize);
                let is_group = matches!(arena.nodes[node].kind, NodeKind::Vector | NodeKind::List);
                is_group.then(|| Operands::members(place, node))
            }
            Repr::Vector(members) | Repr::List(members) => Some(Operands(Items::Built(members))),
            _ => None,
        }
    }

    /// The members of a vector in braces or of a list in parentheses, or else the operand itself.
    pub fn elements(self) -> impl Iterator<Item = Operand<'a>> + Clone {
        let members = self.members();
        members.is_none().then_some(self).into_iter().chain(members.into_iter().flatten())
    }

    /// The operands that are written directly inside it: the members of a vector or list, the base of an
    /// address, an array and its index, or what has a `!`, a `-`, a selector or an offset.
    pub fn parts(self) -> impl Iterator<Item = Operand<'a>> + Clone {
        let is_group = self.members().is_some();
        let inner =
            self.stored().filter(|_| !is_group).into_iter().flat_map(move |(place, node)| {
                // A number in brackets is an offset or an index, and no operand.
                let has_name = move |&child: &usize| place.arena.constant(child).is_none();
                place.arena.children(node).filter(has_name).map(move |child| self.at(child))
            });
        self.elements().filter(move |_| is_group).chain(inner)
    }

    /// Whether it is an address that was written with a `+`, even `+0`.
    pub(crate) fn has_written_offset(self) -> bool {
        self.stored().is_some_and(|(place, root)| {
            let nodes = &place.arena.nodes[root..place.arena.after(root)];
            nodes.iter().any(|node| node.kind == NodeKind::Address && node.data != NO_OFFSET)
        })
    }

    fn head(self) -> Option<NameRef<'a>> {
        if self.members().is_some() { None } else { self.names().next() }
    }
}

fn parsed_kind<'a>(place: ArenaRef<'a>, mut node: usize, mut name: Name<'a>) -> OperandKind<'a> {
    let (tree, arena) = (place.tree(), place.arena);
    let members = |node| Operands::members(place, node);
    loop {
        let data = arena.nodes[node].data;
        match arena.nodes[node].kind {
            NodeKind::Not => name.inverted = true,
            NodeKind::Negate => name.negated = true,
            NodeKind::Select => name.selector = Some(&tree.selector(node)[1..]),
            NodeKind::Offset => name.offset = Some(arena.unpack(data)),
            NodeKind::Symbol | NodeKind::Special | NodeKind::Undeclared => {
                return OperandKind::Name(Name { name: tree.node_text(node), ..name });
            }
            NodeKind::Address => {
                let base = arena.nodes[node + 1].kind.is_name().then(|| tree.node_text(node + 1));
                return OperandKind::Address(Address {
                    base,
                    offset: arena.unpack(data),
                    selector: name.selector,
                });
            }
            NodeKind::Element => {
                let (index, offset) = match parsed_kind(place, node + 2, Name::default()) {
                    OperandKind::Name(index) => (Some(index.name), index.offset.unwrap_or(0)),
                    _ => (None, arena.constant(node + 2).map_or(0, |index| index.to_bits() as i64)),
                };
                return OperandKind::Element(Element {
                    array: tree.node_text(node + 1),
                    index,
                    offset,
                });
            }
            NodeKind::Vector => return OperandKind::Vector(members(node)),
            NodeKind::List => return OperandKind::List(members(node)),
            NodeKind::Sink | NodeKind::Integer | NodeKind::F32 | NodeKind::F64 => {
                return arena.constant(node).map_or(OperandKind::Sink, OperandKind::Constant);
            }
        }
        node += 1;
    }
}

/// A name, which may have a `!` or `-` before it and a selector after it, or the sink `_`.
impl<'a> From<&'a str> for Operand<'a> {
    fn from(text: &'a str) -> Self {
        Self(Repr::Name { text, offset: 0, has_offset: false })
    }
}

impl<'a> From<&'a String> for Operand<'a> {
    fn from(text: &'a String) -> Self {
        text.as_str().into()
    }
}

impl From<Constant> for Operand<'_> {
    fn from(constant: Constant) -> Self {
        Self(Repr::Constant(constant))
    }
}

macro_rules! operand_from_number {
    ($($number:ty => $variant:ident,)*) => {$(
        impl From<$number> for Operand<'_> {
            fn from(value: $number) -> Self {
                Constant::$variant(value as _).into()
            }
        }
    )*};
}

operand_from_number! { i32 => Integer, u32 => Integer, i64 => Integer, f32 => F32, f64 => F64, }

impl From<u64> for Operand<'_> {
    fn from(value: u64) -> Self {
        Self(Repr::Unsigned(value))
    }
}

impl PartialEq for Operand<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.kind() == other.kind()
    }
}

impl Eq for Operand<'_> {}

impl Hash for Operand<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.kind().hash(state);
    }
}

impl fmt::Debug for Operand<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// An iterator over the operands of an instruction, or the elements of a vector or list.
#[derive(Clone)]
pub struct Operands<'a>(Items<'a>);

#[derive(Clone)]
enum Items<'a> {
    /// With the index of the next member of a vector or list.
    Parsed(ArenaRef<'a>, std::ops::Range<usize>, u32),
    Built(&'a [Operand<'a>]),
}

impl<'a> Operands<'a> {
    pub(crate) fn parsed(place: ArenaRef<'a>, nodes: std::ops::Range<usize>) -> Self {
        Self(Items::Parsed(place, nodes, NO_MEMBER))
    }

    fn members(place: ArenaRef<'a>, group: usize) -> Self {
        Self(Items::Parsed(place, group + 1..place.arena.after(group), 0))
    }
}

impl<'a> Iterator for Operands<'a> {
    type Item = Operand<'a>;

    #[inline]
    fn next(&mut self) -> Option<Operand<'a>> {
        match &mut self.0 {
            Items::Parsed(place, nodes, member) => {
                let root = nodes.next()?;
                nodes.start = place.arena.after(root);
                let own = std::mem::replace(member, member.saturating_add(1));
                Some(Operand::member(*place, root, own))
            }
            Items::Built(elements) => elements.split_off_first().copied(),
        }
    }
}

impl std::iter::FusedIterator for Operands<'_> {}

impl PartialEq for Operands<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.clone().eq(other.clone())
    }
}

impl Eq for Operands<'_> {}

impl Hash for Operands<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.clone().for_each(|operand| operand.hash(state));
    }
}

impl fmt::Debug for Operands<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
