//! Statements, at the top level and in bodies.

use std::fmt;

use super::module::ArenaRef;
use super::store::{StatementData, Tag};
use super::{Directive, Function, Instruction, NameRef, Symbol, Variable};
use crate::{Location, Span};

/// A statement at the top level of a module or in a body.
#[derive(Clone, Copy)]
pub struct Statement<'a> {
    pub(crate) place: ArenaRef<'a>,
    pub(super) index: usize,
}

/// What a [`Statement`] is. Scopes do not nest in the tree: their braces are statements.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum StatementKind<'a> {
    /// An instruction.
    Instruction(Instruction<'a>),
    /// A label, by its name.
    Label(&'a str),
    /// A declaration of variables or registers.
    Variables(&'a [Variable]),
    /// A kernel, a function, or a prototype of one.
    Function(Function<'a>),
    /// Any other directive.
    Directive(&'a Directive),
    /// The `{` of a nested scope.
    Open,
    /// The `}` of a nested scope.
    Close,
    /// Text with a syntax error.
    Invalid(&'a str),
}

impl<'a> Statement<'a> {
    /// What it is.
    #[inline]
    pub fn kind(self) -> StatementKind<'a> {
        self.instruction().map_or_else(|| self.any_kind(), StatementKind::Instruction)
    }

    fn any_kind(self) -> StatementKind<'a> {
        let (arena, stored) = (self.place.arena, self.stored());
        match stored.tag() {
            Tag::Instruction => StatementKind::Instruction(Instruction(self)),
            Tag::Label => {
                StatementKind::Label(Symbol { place: self.place, index: stored.index() }.name())
            }
            Tag::Variables => {
                let rest = &arena.variables[stored.index()..];
                let count = rest
                    .iter()
                    .take_while(|variable| variable.span().start == stored.span.start)
                    .count();
                StatementKind::Variables(&rest[..count])
            }
            Tag::Directive => StatementKind::Directive(&arena.directives[stored.index()]),
            Tag::Function => StatementKind::Function(self.place.function(stored.index())),
            Tag::Open => StatementKind::Open,
            Tag::Close => StatementKind::Close,
            Tag::Invalid => StatementKind::Invalid(&self.place.tree().text[stored.span.range()]),
        }
    }

    /// The instruction that it is.
    #[inline]
    pub fn instruction(self) -> Option<Instruction<'a>> {
        (self.stored().tag() == Tag::Instruction).then_some(Instruction(self))
    }

    /// Its position among the statements of its body, or of the top level.
    pub fn index(self) -> usize {
        self.index
    }

    /// The function whose body it is in.
    pub fn function(self) -> Option<Function<'a>> {
        self.place.owner()
    }

    /// The names that it uses: in operands, initialisers, aliases and lists of targets.
    pub fn names(self) -> impl Iterator<Item = NameRef<'a>> + Clone {
        NameRef::among(self.place, self.place.arena.node_range(self.index))
    }

    /// Where it stands, with its `;`.
    #[inline]
    pub fn span(self) -> Span {
        self.stored().span
    }

    /// The line and column where it starts.
    pub fn location(self) -> Location {
        self.place.module.source.location(self.span().start())
    }

    #[inline]
    pub(crate) fn stored(self) -> StatementData {
        self.place.arena.statements[self.index]
    }
}

impl<'a> From<Instruction<'a>> for Statement<'a> {
    fn from(instruction: Instruction<'a>) -> Self {
        instruction.0
    }
}

impl<'a> From<Function<'a>> for Statement<'a> {
    fn from(function: Function<'a>) -> Self {
        function.statement()
    }
}

impl PartialEq for Statement<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.kind() == other.kind()
    }
}

impl Eq for Statement<'_> {}

impl fmt::Debug for Statement<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind().fmt(f)
    }
}
