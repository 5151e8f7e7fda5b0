//! From a declaration to its symbol, and back.

use crate::Span;
use crate::syntax::module::ArenaRef;
use crate::syntax::{Function, Module, Statement, Symbol, SymbolKind, Variable};

fn declared_in(place: ArenaRef<'_>, span: Span) -> impl Iterator<Item = Symbol<'_>> + Clone {
    let before = |offset| place.arena.symbols.partition_point(|it| it.name.start() < offset);
    (before(span.start())..before(span.end())).map(move |index| Symbol { place, index })
}

impl<'a> Statement<'a> {
    /// What it declares: its label, variables, function or list of targets.
    ///
    /// ```
    /// use ptxkit::resolve::Resolved;
    ///
    /// let module = ptxkit::parse(".entry k() { L: bra L; }")?;
    /// let branch = module.instructions().next().unwrap();
    /// let label = branch.function().statements().next().unwrap().symbols().next().unwrap();
    /// assert_eq!(branch.operands().next().unwrap().resolve(), Resolved::Label(label));
    /// # Ok::<(), ptxkit::ParseError>(())
    /// ```
    pub fn symbols(self) -> impl Iterator<Item = Symbol<'a>> + Clone {
        declared_in(self.place, self.span())
    }
}

impl<'a> Function<'a> {
    /// The symbol of its name. That of a fragment has none.
    pub fn symbol(self) -> Option<Symbol<'a>> {
        declared_in(self.place, self.signature.name.span()).next()
    }
}

impl<'a> Symbol<'a> {
    /// The statement that has this declaration. For a parameter or a result, it is that of the function.
    pub fn statement(self) -> Statement<'a> {
        let own = match self.kind() {
            SymbolKind::Param(_) | SymbolKind::Result(_) => {
                self.function().map(Function::statement)
            }
            SymbolKind::Label(statement) | SymbolKind::List(statement) => Some(statement),
            _ => self.place.statement_from(self.span().start()),
        };
        own.expect("a name is declared in a statement")
    }
}

impl Module {
    /// The symbol of one of its variables, registers, parameters or results. Those of a prototype have none.
    pub fn symbol_of(&self, variable: &Variable) -> Option<Symbol<'_>> {
        let name = variable.name.span();
        let body = match self.place().statement_from(name.start())?.kind() {
            crate::syntax::StatementKind::Function(function) => function.body(),
            _ => self.place(),
        };
        declared_in(body, name).find(|it| it.variable().is_some_and(|it| it.name == variable.name))
    }
}
