//! The name under the cursor, its definition and its references.

use gen_lsp_types::{self as lsp, Location};
use ptxkit::syntax::{Function, NameRef, Statement, Symbol, SymbolKind};
use ptxkit::{Module, Span};

use crate::document::{Document, touches};

/// A declaration or a use of a symbol.
#[derive(Clone, Copy)]
pub struct Mention<'a> {
    pub span: Span,
    pub symbol: Symbol<'a>,
    /// For a use of one register of a run such as `%r<8>`.
    pub index: Option<u32>,
}

impl<'a> Mention<'a> {
    pub fn at(module: &'a Module, offset: usize) -> Option<Self> {
        let declared = || declarations(module).find(|found| touches(found.span, offset));
        use_at(module, offset).and_then(Self::of_use).or_else(declared)
    }

    fn of_use(name: NameRef<'a>) -> Option<Self> {
        let index = name.register().and_then(|register| register.index());
        Some(Self { span: name.span(), symbol: name.symbol()?, index })
    }

    /// A prototype in a body is a symbol of its own, and yet the same function.
    fn has_symbol_of(&self, other: &Self) -> bool {
        match (self.symbol.kind(), other.symbol.kind()) {
            (SymbolKind::Function(a), SymbolKind::Function(b)) => a.name() == b.name(),
            _ => self.symbol == other.symbol,
        }
    }
}

/// The statements of the top level, then those of each body.
pub fn statements(module: &Module) -> impl Iterator<Item = Statement<'_>> {
    module.statements().chain(module.definitions().flat_map(Function::statements))
}

pub fn use_at(module: &Module, offset: usize) -> Option<NameRef<'_>> {
    let statements = statements(module).filter(|statement| touches(statement.span(), offset));
    statements.flat_map(Statement::names).find(|name| touches(name.span(), offset))
}

pub fn declarations(module: &Module) -> impl Iterator<Item = Mention<'_>> {
    let symbols = module.symbols().chain(module.definitions().flat_map(Function::symbols));
    symbols.map(|symbol| Mention { span: symbol.span(), symbol, index: None })
}

/// The text that declares a symbol, without an initialiser, which can be huge.
pub fn declaration(symbol: Symbol<'_>) -> String {
    match (symbol.variable(), symbol.kind()) {
        (Some(variable), _) => {
            let mut bare = variable.clone();
            bare.initializer = None;
            bare.to_string()
        }
        (_, SymbolKind::Function(function)) => function.signature().to_string(),
        (_, SymbolKind::List(statement)) => statement.to_string(),
        _ => format!("{}:", symbol.name()),
    }
}

pub fn definition(
    document: &Document,
    params: lsp::DefinitionParams,
) -> Option<lsp::DefinitionResponse> {
    let mention = Mention::at(
        document.module(),
        document.offset(params.text_document_position_params.position),
    )?;
    let definition = match mention.symbol.kind() {
        SymbolKind::Function(prototype) => document.module().function(prototype.name()),
        _ => None,
    };
    let span =
        definition.map_or(mention.symbol.span(), |function| function.signature().name.span());
    Some(lsp::Definition::from(document.location(span.range())).into())
}

/// From a use of `%r1`, the uses of that register; from the declaration `%r<8>`, those of all eight.
pub fn references(document: &Document, params: lsp::ReferenceParams) -> Option<Vec<Location>> {
    let subject = Mention::at(
        document.module(),
        document.offset(params.text_document_position_params.position),
    )?;
    let uses = statements(document.module()).flat_map(Statement::names).filter_map(Mention::of_use);
    let uses = uses.filter(|found| subject.index.is_none() || found.index == subject.index);
    let declared = declarations(document.module()).filter(|_| params.context.include_declaration);
    let mentions = declared.chain(uses).filter(|found| found.has_symbol_of(&subject));
    let mut spans: Vec<Span> = mentions.map(|found| found.span).collect();
    spans.sort_unstable();
    spans.dedup();
    Some(spans.into_iter().map(|span| document.location(span.range())).collect())
}
