//! `Symbol`: what a name refers to.

use std::hash::{Hash, Hasher};

use ptxkit::Span;
use ptxkit::analysis::ReferenceKind;
use ptxkit::isa::SpecialRegister;
use ptxkit::syntax::{self, NameRef, SymbolKind};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;

use super::function::Function;
use super::statement::Statement;
use super::variable::Variable;
use crate::convert::{Interned, Object, list, offsets, record};
use crate::shared::{Reduced, Shared};

/// What a name refers to: a declaration of the module, or a special register.
#[pyclass(frozen, eq, hash, module = "ptxkit")]
#[derive(Clone, PartialEq)]
pub struct Symbol {
    meaning: Meaning,
    pub shared: Shared,
}

#[derive(Clone, Copy, PartialEq, Hash)]
enum Meaning {
    /// Where its definition, or else its first declaration, has the name.
    Declared(Span),
    Special(SpecialRegister),
}

/// The offset of a declared name, or else the name of a special register.
pub type SymbolPlace = (Option<usize>, String);

impl Hash for Symbol {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.meaning.hash(state);
    }
}

/// Rust's symbols for the prototypes of one function differ if they stand in different bodies.
fn defining_span(shared: &Shared, symbol: syntax::Symbol<'_>) -> Span {
    shared.with(|indexes| {
        let own = indexes.symbol(symbol.span().start());
        own.map_or(symbol.span(), |own| indexes.references().definition(own).span())
    })
}

impl Symbol {
    pub fn new(shared: &Shared, symbol: syntax::Symbol<'_>) -> Self {
        Self { shared: shared.clone(), meaning: Meaning::Declared(defining_span(shared, symbol)) }
    }

    pub fn named_by(shared: &Shared, name: NameRef<'_>) -> Option<Self> {
        let Some(symbol) = name.symbol() else {
            return Some(Self {
                shared: shared.clone(),
                meaning: Meaning::Special(name.special_register()?),
            });
        };
        Some(Self::used(shared, symbol))
    }

    /// Quicker than `new`, for the symbol of a use, which is the defining one unless it is a function's.
    pub fn used(shared: &Shared, symbol: syntax::Symbol<'_>) -> Self {
        match symbol.kind() {
            SymbolKind::Function(_) => Self::new(shared, symbol),
            _ => Self { shared: shared.clone(), meaning: Meaning::Declared(symbol.span()) },
        }
    }

    /// One for each thing that is declared, however often.
    pub fn distinct<'a>(
        shared: &Shared,
        all: impl Iterator<Item = syntax::Symbol<'a>>,
    ) -> Vec<Self> {
        let mut seen = foldhash::HashSet::default();
        all.filter(|&symbol| seen.insert(symbol)).map(|symbol| Self::new(shared, symbol)).collect()
    }

    pub fn first_called<'a>(
        shared: &Shared,
        name: &str,
        mut all: impl Iterator<Item = syntax::Symbol<'a>>,
    ) -> PyResult<Self> {
        let found = all.find(|symbol| symbol.name() == name);
        found.map(|it| Self::new(shared, it)).ok_or_else(|| PyKeyError::new_err(name.to_owned()))
    }

    pub fn at(shared: &Shared, (offset, name): SymbolPlace) -> Option<Self> {
        let meaning = match offset {
            Some(offset) => Meaning::Declared(shared.with(|it| Some(it.symbol(offset)?.span()))?),
            None => Meaning::Special(SpecialRegister::all().find(|it| it.name() == name)?),
        };
        Some(Self { shared: shared.clone(), meaning })
    }

    /// The same symbol in `module`, which has the text of the one that it was taken from.
    pub fn within<'a>(&self, module: &'a ptxkit::Module) -> Option<syntax::Symbol<'a>> {
        let span = self.look(|symbol| Some(symbol.span()))?;
        let is_it = |symbol: &syntax::Symbol<'_>| symbol.span() == span;
        match self.function() {
            Some(function) => function.within(module).symbols().find(is_it),
            None => module.symbols().find(is_it),
        }
    }

    /// `None` for a special register.
    fn look<T>(&self, look: impl FnOnce(syntax::Symbol<'_>) -> Option<T>) -> Option<T> {
        let Meaning::Declared(span) = self.meaning else { return None };
        self.shared.with(|indexes| look(indexes.symbol(span.start())?))
    }
}

#[pymethods]
impl Symbol {
    #[getter]
    fn name(&self) -> &str {
        match self.meaning {
            Meaning::Declared(span) => &self.shared.module().source().text()[span.range()],
            Meaning::Special(register) => register.name(),
        }
    }

    #[getter]
    fn kind(&self) -> Interned {
        Interned(self.look(|symbol| Some(symbol.kind_name())).unwrap_or("special_register"))
    }

    #[getter]
    fn r#type(&self) -> Option<Interned> {
        let ty = match self.meaning {
            Meaning::Special(register) => register.ty(),
            Meaning::Declared(_) => self.look(|symbol| Some(symbol.variable()?.ty))?,
        };
        Some(Interned(ty.as_str()))
    }

    #[getter]
    fn variable(&self) -> Option<Variable> {
        self.look(|symbol| symbol.variable().map(Variable::of))
    }

    #[getter]
    fn function(&self) -> Option<Function> {
        self.look(|symbol| Some(Function::new(&self.shared, symbol.function()?)))
    }

    #[getter]
    fn scope(&self) -> Option<u32> {
        self.look(|symbol| Some(symbol.scope()))
    }

    #[getter]
    fn statement(&self) -> Option<Statement> {
        self.look(|symbol| Some(Statement::new(&self.shared, symbol.statement())))
    }

    #[getter]
    fn span(&self) -> Option<(usize, usize)> {
        self.look(|symbol| Some(offsets(symbol.span())))
    }

    #[getter]
    fn references<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        let places: Vec<(&str, Span)> = self.shared.with(|indexes| match self.meaning {
            Meaning::Declared(span) => {
                let symbol = indexes.symbol(span.start());
                let all = symbol.into_iter().flat_map(|symbol| indexes.references().of(symbol));
                all.map(|reference| (reference_kind(reference.kind), reference.span)).collect()
            }
            Meaning::Special(register) => {
                let names = indexes.module.instructions().flat_map(|it| it.statement().names());
                let own = names.filter(|name| name.special_register() == Some(register));
                own.map(|name| ("use", name.span())).collect()
            }
        });
        list(places.into_iter().map(|(kind, span)| {
            let statement = self.shared.module().statement_from(span.start());
            let statement = statement.map(|it| Statement::new(&self.shared, it));
            record(py, "Reference", (kind, offsets(span), statement))
        }))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, SymbolPlace> {
        self.shared.reduce(py, "_symbol", (self.span().map(|span| span.0), self.name().to_owned()))
    }

    fn __str__(&self) -> &str {
        self.name()
    }

    fn __repr__(&self) -> String {
        format!("<Symbol {} {}>", self.kind().0, self.name())
    }
}

fn reference_kind(kind: ReferenceKind) -> &'static str {
    match kind {
        ReferenceKind::Definition => "definition",
        ReferenceKind::Declaration => "declaration",
        ReferenceKind::Debug => "debug",
        ReferenceKind::LabelRange => "label_range",
        _ => "use",
    }
}
