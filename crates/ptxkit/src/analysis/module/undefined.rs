//! What a module leaves for another module, or for the driver, to define.

use crate::analysis::Map;
use crate::syntax::{Directive, Function, Linkage, NameRef, Symbol, SymbolKind};
use crate::{Module, Span};

/// The functions that the driver gives every module.
const SYSTEM_CALLS: [&str; 6] =
    ["vprintf", "vfprintf", "malloc", "free", "__assertfail", "__profile"];

fn is_system_call(name: &str) -> bool {
    SYSTEM_CALLS.contains(&name)
}

/// A function or variable that is declared, but not defined. Dynamic shared memory is none.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Undefined<'a> {
    /// Its first declaration.
    pub symbol: Symbol<'a>,
    /// Where the module first names it, apart from its declarations.
    pub first_use: Option<Span>,
}

impl Undefined<'_> {
    /// Whether the driver defines it, as it does `vprintf` and `malloc`.
    pub fn is_system_call(&self) -> bool {
        matches!(self.symbol.kind(), SymbolKind::Function(_)) && is_system_call(self.symbol.name())
    }
}

impl Module {
    /// What it declares and does not define, in the order of the text.
    ///
    /// ```
    /// let module = ptxkit::parse(".extern .func helper(); .entry k() { call helper; }")?;
    /// assert_eq!(module.undefined()[0].symbol.name(), "helper");
    /// # Ok::<(), ptxkit::ParseError>(())
    /// ```
    pub fn undefined(&self) -> Vec<Undefined<'_>> {
        let mut undefined = self.undefined_symbols();
        let mut first_uses: Map<&str, Option<Span>> =
            undefined.iter().map(|it| (it.name(), None)).collect();
        let at_top = self.statements().flat_map(|statement| statement.names());
        let names = at_top.chain(self.definitions().flat_map(Function::other_names));
        let is_global = |name: &NameRef<'_>| {
            name.symbol().is_some_and(|it| {
                it.function().is_none() || matches!(it.kind(), SymbolKind::Function(_))
            })
        };
        for name in names.take_while(|_| !undefined.is_empty()).filter(is_global) {
            if let Some(first) = first_uses.get_mut(name.as_str()) {
                *first = Some(first.map_or(name.span(), |first| first.min(name.span())));
            }
        }
        let with_use = |symbol: Symbol<'_>| first_uses[symbol.name()];
        undefined
            .drain(..)
            .map(|symbol| Undefined { symbol, first_use: with_use(symbol) })
            .collect()
    }

    /// The same, without the search for uses.
    pub(crate) fn undefined_symbols(&self) -> Vec<Symbol<'_>> {
        let with_prototypes =
            self.definitions().filter(|function| !function.prototypes().is_empty());
        let is_function = |symbol: &Symbol<'_>| matches!(symbol.kind(), SymbolKind::Function(_));
        let inner = with_prototypes.flat_map(Function::symbols).filter(is_function);
        let is_defined = |symbol: &Symbol<'_>| match symbol.kind() {
            SymbolKind::Function(function) => function.has_body(),
            SymbolKind::Variable(variable) if variable.linkage == Some(Linkage::Extern) => {
                variable.space == ptxkit_isa::Space::Shared && variable.is_unsized_extern()
            }
            _ => true,
        };
        let all = self.symbols().chain(inner);
        let mut by_name: Map<&str, Symbol<'_>> = Map::default();
        for symbol in all.clone().filter(|it| !is_defined(it)) {
            by_name.entry(symbol.name()).or_insert(symbol);
        }
        all.filter(is_defined).for_each(|symbol| _ = by_name.remove(symbol.name()));
        let in_bodies = self.definitions().flat_map(Function::directives);
        for directive in self.directives().iter().chain(in_bodies) {
            if let Directive::Alias(alias) = directive {
                by_name.remove(alias.name.as_str());
            }
        }
        let mut undefined: Vec<_> = by_name.into_values().collect();
        undefined.sort_by_key(|symbol| symbol.span());
        undefined
    }
}
