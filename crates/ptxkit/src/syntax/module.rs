//! A whole module.

use std::fmt;

use ptxkit_isa::{Target, Version};

use super::File;
use super::StatementKind;
use super::store::{Arena, SymbolId, TreeRef};
use super::{Directive, Function, Ident, Instruction, Statement, Symbol, Variable};
use crate::Code;
use crate::bind::Mnemonics;
use crate::diagnostic::Report;
use crate::{Diagnostic, Source, Span};

/// A parsed module. It owns its source, and can be sent to and shared between threads.
///
/// It displays as PTX printed from the tree, without comments. [`Module::source`] has the text as it was written.
#[derive(Clone)]
pub struct Module {
    pub(crate) source: Source,
    pub(crate) top: Arena,
    pub(crate) bodies: Vec<Arena>,
    /// One for each thread that parsed.
    pub(crate) tables: Vec<Mnemonics>,
    pub(crate) header: Header,
    pub(crate) syntax_errors: Vec<Diagnostic>,
    /// What the parser found that is no syntax error. `check` reports it.
    pub(crate) findings: Report,
    /// Text that a syntax error kept the parser from reading; it may have declared names.
    pub(crate) damaged: Vec<Span>,
    pub(crate) jobs: usize,
    /// A run of statements in one nameless function, whose names need no declarations.
    pub(crate) is_fragment: bool,
    pub(crate) indexes: crate::resolve::Indexes,
    pub(crate) bodies_by_name: std::sync::OnceLock<foldhash::HashMap<smol_str::SmolStr, usize>>,
}

/// The first `.version`, and the architecture of the `.target`s at the top level.
#[derive(Clone, Copy, Default)]
pub(crate) struct Header {
    pub version: Option<(Version, Span)>,
    pub target: Option<(Target, Span)>,
}

/// The last architecture among the names of a `.target`.
pub(crate) fn architecture(names: &[Ident]) -> Option<(Target, Span)> {
    names.iter().rev().find_map(|name| Some((name.as_str().parse().ok()?, name.span())))
}

impl Module {
    /// Its text.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Drops the tree, and keeps the text.
    pub fn into_source(self) -> Source {
        self.source
    }

    /// The syntax errors that the parser recovered from. [`Module::check`] finds all other faults too.
    pub fn syntax_errors(&self) -> &[Diagnostic] {
        &self.syntax_errors
    }

    /// Whether it is a run of statements from [`parse_fragment`](crate::parse_fragment).
    pub fn is_fragment(&self) -> bool {
        self.is_fragment
    }

    /// Its `.version`.
    pub fn version(&self) -> Option<Version> {
        self.header.version.map(|(version, _)| version)
    }

    /// The architecture of its `.target`, if ptxkit knows it.
    pub fn target(&self) -> Option<Target> {
        self.header.target.map(|(target, _)| target)
    }

    /// Its `.address_size`, or 32 if it has none.
    pub fn address_size(&self) -> u64 {
        let size = |directive: &Directive| match *directive {
            Directive::AddressSize(size) => Some(size),
            _ => None,
        };
        self.top.directives.iter().find_map(size).unwrap_or(32)
    }

    /// The statements at its top level.
    pub fn statements(
        &self,
    ) -> impl DoubleEndedIterator<Item = Statement<'_>> + ExactSizeIterator + Clone {
        self.place().statements()
    }

    /// The statement at its top level that has this [`Statement::index`].
    pub fn statement_at(&self, index: usize) -> Option<Statement<'_>> {
        self.place().statement_at(index)
    }

    /// The innermost statement that holds the byte at `offset`, or else the next statement.
    pub fn statement_from(&self, offset: usize) -> Option<Statement<'_>> {
        let outer = self.place().statement_from(offset)?;
        let inner = match outer.kind() {
            StatementKind::Function(function) => {
                let body = function.body_span().filter(|body| body.start() <= offset);
                body.and_then(|_| function.body().statement_from(offset))
            }
            _ => None,
        };
        inner.or(Some(outer))
    }

    /// Its `.file` directives.
    pub fn files(&self) -> impl DoubleEndedIterator<Item = &File> + Clone {
        self.directives().iter().filter_map(|directive| match directive {
            Directive::File(file) => Some(&**file),
            _ => None,
        })
    }

    /// The directives of its top level.
    pub(crate) fn directives(&self) -> &[Directive] {
        &self.top.directives
    }

    /// Whether its `.target` has an option such as `debug`.
    pub fn has_target_option(&self, option: &str) -> bool {
        self.top.directives.iter().any(|directive| {
            matches!(directive, Directive::Target(names) if names.iter().any(|name| name == option))
        })
    }

    /// Whether the text was refused as a whole, so that there is nothing to check.
    pub(crate) fn is_unread(&self) -> bool {
        self.syntax_errors.first().is_some_and(|error| {
            error.code == Code::NotPtx
                || (error.code == Code::LimitExceeded && self.source.text().is_empty())
        })
    }

    /// The kernels and functions that it defines.
    pub fn definitions(
        &self,
    ) -> impl DoubleEndedIterator<Item = Function<'_>> + ExactSizeIterator + Clone {
        self.bodies.iter().map(|body| self.place().function(body.owner as usize))
    }

    /// The kernels (`.entry`) that it defines.
    pub fn kernels(&self) -> impl DoubleEndedIterator<Item = Function<'_>> + Clone {
        self.definitions().filter(|function| function.is_kernel())
    }

    /// The functions (`.func`) that it defines.
    pub fn functions(&self) -> impl DoubleEndedIterator<Item = Function<'_>> + Clone {
        self.definitions().filter(|function| !function.is_kernel())
    }

    /// The kernel or function of that name that it defines.
    pub fn function(&self, name: &str) -> Option<Function<'_>> {
        let index = self.bodies_by_name.get_or_init(|| {
            self.definitions()
                .enumerate()
                .rev()
                .map(|(index, it)| (it.name().into(), index))
                .collect()
        });
        Some(self.place().function(self.bodies[*index.get(name)?].owner as usize))
    }

    /// The instructions of all its kernels and functions.
    #[inline]
    pub fn instructions(&self) -> impl DoubleEndedIterator<Item = Instruction<'_>> + Clone {
        self.definitions().flat_map(Function::instructions)
    }

    /// The variables declared at its top level.
    pub fn variables(&self) -> impl DoubleEndedIterator<Item = &Variable> + Clone {
        self.top.variables.iter().filter(|variable| !variable.name.as_str().is_empty())
    }

    /// Each declaration of a name at its top level.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol<'_>> + Clone {
        self.place().symbols()
    }

    /// Those at its top level, then those of each body.
    pub(crate) fn all_symbols(&self) -> impl Iterator<Item = Symbol<'_>> {
        self.symbols().chain(self.definitions().flat_map(Function::symbols))
    }

    pub(crate) fn place(&self) -> ArenaRef<'_> {
        ArenaRef { module: self, arena: &self.top }
    }
}

impl PartialEq for Module {
    fn eq(&self, other: &Self) -> bool {
        self.statements().eq(other.statements())
    }
}

impl Eq for Module {}

impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Module ")?;
        f.debug_list().entries(self.statements()).finish()
    }
}

/// An arena of a finished module.
#[derive(Clone, Copy)]
pub(crate) struct ArenaRef<'a> {
    pub module: &'a Module,
    pub arena: &'a Arena,
}

impl<'a> ArenaRef<'a> {
    #[inline]
    pub fn tree(self) -> TreeRef<'a> {
        TreeRef { text: self.module.source.text(), top: &self.module.top, arena: self.arena }
    }

    #[inline]
    pub fn is_top(self) -> bool {
        std::ptr::eq(self.arena, &self.module.top)
    }

    /// The function whose body this is.
    pub fn owner(self) -> Option<Function<'a>> {
        (!self.is_top()).then(|| self.module.place().function(self.arena.owner as usize))
    }

    pub fn function(self, signature: usize) -> Function<'a> {
        Function { place: self, signature: &self.arena.signatures[signature] }
    }

    pub fn statements(
        self,
    ) -> impl DoubleEndedIterator<Item = Statement<'a>> + ExactSizeIterator + Clone {
        (0..self.arena.statements.len()).map(move |index| Statement { place: self, index })
    }

    pub fn statement_at(self, index: usize) -> Option<Statement<'a>> {
        (index < self.arena.statements.len()).then_some(Statement { place: self, index })
    }

    pub fn symbols(self) -> impl Iterator<Item = Symbol<'a>> + Clone {
        (0..self.arena.symbols.len()).map(move |index| Symbol { place: self, index })
    }

    pub fn statement_from(self, offset: usize) -> Option<Statement<'a>> {
        self.statement_at(self.arena.statements.partition_point(|it| it.span.end() <= offset))
    }

    #[inline]
    pub fn symbol(self, id: SymbolId) -> Symbol<'a> {
        Symbol { place: if id.is_global() { self.module.place() } else { self }, index: id.index() }
    }
}
