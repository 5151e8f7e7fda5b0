//! Declared names, and their uses.

use std::fmt;
use std::hash::{Hash, Hasher};

use ptxkit_isa::{Space, Type};

use super::module::ArenaRef;
use super::store::{Definition, Meaning, NodeKind, SymbolData};
use super::{Directive, Function, Statement, StatementKind, Variable};
use crate::Span;
use crate::isa::SpecialRegister;

/// A declared name. Two symbols are equal if they declare the same thing in the same module, as a
/// prototype and its definition do.
#[derive(Clone, Copy)]
pub struct Symbol<'a> {
    /// The arena that declares it.
    pub(crate) place: ArenaRef<'a>,
    pub(crate) index: usize,
}

/// What a [`Symbol`] names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum SymbolKind<'a> {
    /// A variable, a register or a run of registers.
    Variable(&'a Variable),
    /// A parameter of the function that it is used in.
    Param(&'a Variable),
    /// A result of the function that it is used in.
    Result(&'a Variable),
    /// A kernel or a function.
    Function(Function<'a>),
    /// A label, with its statement.
    Label(Statement<'a>),
    /// A `.branchtargets`, `.calltargets` or `.callprototype`, with its statement.
    List(Statement<'a>),
}

impl<'a> Symbol<'a> {
    /// Its name; for `%r<8>`, `%r`.
    pub fn name(self) -> &'a str {
        &self.place.tree().text[self.span().range()]
    }

    /// Where this declaration has the name.
    pub fn span(self) -> Span {
        self.data().name
    }

    /// What this declaration says.
    pub fn kind(self) -> SymbolKind<'a> {
        let place = self.place;
        let owner = || &place.module.top.signatures[place.arena.owner as usize];
        match self.data().definition {
            Definition::Variable(index) => {
                SymbolKind::Variable(&place.arena.variables[index as usize])
            }
            Definition::Parameter(index) => SymbolKind::Param(&owner().params[index as usize]),
            Definition::Result(index) => SymbolKind::Result(&owner().results[index as usize]),
            Definition::Function(index) => SymbolKind::Function(place.function(index as usize)),
            Definition::Label(index) => {
                SymbolKind::Label(Statement { place, index: index as usize })
            }
            Definition::List(index) => SymbolKind::List(Statement { place, index: index as usize }),
        }
    }

    /// Its kind as a word: `register`, `variable`, `param`, `result`, `function`, `label`, `branch_targets`,
    /// `call_targets` or `call_prototype`. A parameter or result in `.reg` is a register.
    pub fn kind_name(self) -> &'static str {
        match self.kind() {
            _ if self.variable().is_some_and(|it| it.space == Space::Reg) => "register",
            SymbolKind::Variable(_) => "variable",
            SymbolKind::Param(_) => "param",
            SymbolKind::Result(_) => "result",
            SymbolKind::Function(_) => "function",
            SymbolKind::Label(_) => "label",
            SymbolKind::List(list) => match list.kind() {
                StatementKind::Directive(Directive::BranchTargets(_)) => "branch_targets",
                StatementKind::Directive(Directive::CallTargets(_)) => "call_targets",
                _ => "call_prototype",
            },
        }
    }

    /// The variable, register, parameter or result that it names.
    pub fn variable(self) -> Option<&'a Variable> {
        match self.kind() {
            SymbolKind::Variable(variable)
            | SymbolKind::Param(variable)
            | SymbolKind::Result(variable) => Some(variable),
            _ => None,
        }
    }

    /// The module that declares it.
    pub fn module(self) -> &'a crate::Module {
        self.place.module
    }

    /// The function that it is declared in; `None` at the top level.
    pub fn function(self) -> Option<Function<'a>> {
        self.place.owner()
    }

    /// The scope that declares it: 0 for the body or the top level, then counted by their `{`.
    pub fn scope(self) -> u32 {
        self.data().scope
    }

    #[cold]
    fn is_vector_register(self) -> bool {
        self.variable().is_some_and(|it| it.space == Space::Reg)
    }

    #[inline]
    pub(crate) fn data(self) -> &'a SymbolData {
        &self.place.arena.symbols[self.index]
    }

    /// The declaration that defines it, or else the first.
    #[inline]
    pub(crate) fn defining(self) -> Self {
        let first = &self.place.arena.symbols[self.data().first as usize];
        Self { index: first.defining as usize, ..self }
    }

    /// Its place among the symbols of its body; `None` at the top level. All its declarations have the same.
    #[inline]
    pub(crate) fn number_in_body(self) -> Option<usize> {
        (!self.place.is_top()).then(|| self.data().first as usize)
    }

    fn identity(self) -> *const SymbolData {
        &self.place.arena.symbols[self.data().first as usize]
    }
}

impl PartialEq for Symbol<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Symbol<'_> {}

impl Hash for Symbol<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Display for Symbol<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Symbol<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Symbol").field(&self.name()).finish()
    }
}

/// One register. `%r01` and `%r1` are the same one; two `%r1`s from different scopes are not.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Register<'a> {
    pub(crate) symbol: Symbol<'a>,
    pub(crate) index: Option<u32>,
}

impl<'a> Register<'a> {
    /// Its declaration.
    pub fn symbol(self) -> Symbol<'a> {
        self.symbol
    }

    /// Its number, if it is declared as one of a run such as `%r<8>`.
    pub fn index(self) -> Option<u32> {
        self.index
    }

    /// Its type; for a vector register, that of an element.
    pub fn ty(self) -> Type {
        self.symbol.variable().map_or(Type::B32, |variable| variable.ty)
    }
}

impl fmt::Display for Register<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.symbol.name())?;
        self.index.map_or(Ok(()), |index| write!(f, "{index}"))
    }
}

impl fmt::Debug for Register<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A use of a name.
#[derive(Clone, Copy)]
pub struct NameRef<'a> {
    pub(crate) place: ArenaRef<'a>,
    pub(crate) node: usize,
}

impl<'a> NameRef<'a> {
    pub(crate) fn among(
        place: ArenaRef<'a>,
        nodes: std::ops::Range<usize>,
    ) -> impl Iterator<Item = Self> + Clone {
        nodes
            .filter(|&node| place.arena.nodes[node].kind.is_name())
            .map(move |node| Self { place, node })
    }

    /// The name as it is written.
    pub fn as_str(self) -> &'a str {
        self.place.tree().node_text(self.node)
    }

    /// The function whose body it is in.
    pub fn function(self) -> Option<Function<'a>> {
        self.place.owner()
    }

    /// The statement that it is in.
    pub fn statement(self) -> Statement<'a> {
        let statements = &self.place.arena.statements;
        let after = statements.partition_point(|it| it.first_node as usize <= self.node);
        Statement { place: self.place, index: after.saturating_sub(1) }
    }

    /// Whether a constant is added to it, as in `table+4`.
    pub(crate) fn has_offset(self) -> bool {
        let before = self.node.checked_sub(1).map(|node| self.place.arena.nodes[node].kind);
        before == Some(NodeKind::Offset)
    }

    /// The element of a vector that follows it, as the `.x` of `v.x`, and the span of both.
    pub(crate) fn selector(self) -> Option<(&'a str, Span)> {
        let arena = self.place.arena;
        let select =
            self.node.checked_sub(1).filter(|&node| arena.nodes[node].kind == NodeKind::Select)?;
        Some((self.place.tree().selector(select), arena.node_span(select)))
    }

    /// Whether it names a scalar register. Most names do, and this is quick to tell.
    #[inline]
    pub(crate) fn is_scalar_register(self) -> bool {
        self.place.arena.nodes[self.node].class().is_register()
    }

    /// Where it stands.
    #[inline]
    pub fn span(self) -> Span {
        self.place.arena.node_span(self.node)
    }

    /// What it refers to: the definition if the module has one, or else the first declaration.
    #[inline]
    pub fn symbol(self) -> Option<Symbol<'a>> {
        let node = self.place.arena.nodes[self.node];
        (node.kind == NodeKind::Symbol).then(|| self.place.symbol(node.symbol()).defining())
    }

    /// The register that it names.
    #[inline(always)]
    pub fn register(self) -> Option<Register<'a>> {
        let node = self.place.arena.nodes[self.node];
        match node.member() {
            Some((index, number)) => {
                Some(Register { symbol: Symbol { place: self.place, index }, index: Some(number) })
            }
            None if node.kind == NodeKind::Symbol => self.register_by_name(),
            None => None,
        }
    }

    #[inline(always)]
    fn register_by_name(self) -> Option<Register<'a>> {
        let symbol = self.symbol()?;
        let is_register = self.is_scalar_register() || symbol.is_vector_register();
        is_register.then(|| Register { symbol, index: self.index_in(symbol) })
    }

    /// Its number in a range such as `%r<N>`.
    pub(crate) fn index_in(self, range: Symbol<'_>) -> Option<u32> {
        let (declared, span) = (range.data(), self.span());
        declared.count?;
        let digits = self
            .place
            .module
            .source
            .bytes()
            .get(span.start() + declared.name.range().len()..span.end());
        Some(
            digits
                .unwrap_or_default()
                .iter()
                .fold(0_u32, |sum, digit| sum.wrapping_mul(10).wrapping_add((digit & 15).into())),
        )
    }

    /// Those of the vector register or special register that it names; 1 for any other name.
    pub(crate) fn lanes(self) -> usize {
        match self.place.tree().meaning(self.node) {
            Some(Meaning::Variable(it)) if it.space == Space::Reg => it.lanes() as usize,
            Some(Meaning::Special(info)) => info.lanes.into(),
            _ => 1,
        }
    }

    /// The special register that it names.
    pub fn special_register(self) -> Option<SpecialRegister> {
        match self.place.tree().meaning(self.node)? {
            Meaning::Special(info) => Some(SpecialRegister(info)),
            _ => None,
        }
    }
}

impl fmt::Display for NameRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for NameRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("NameRef").field(&self.as_str()).finish()
    }
}
