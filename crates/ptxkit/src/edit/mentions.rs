//! Every place where a module spells the name of a symbol, those that the parser does not resolve included.

use foldhash::HashMap;

use super::names::NameSet;
use crate::lex::token::tokens_from;
use crate::syntax::{
    BranchTarget, Datum, Directive, Function, Ident, NameRef, StatementKind, Symbol, SymbolKind,
};
use crate::{Module, Span};

/// A declaration or a use of a name.
#[derive(Clone, Copy)]
pub(super) struct Mention<'a> {
    pub span: Span,
    /// The offset of the name in its first declaration, which stands for the symbol.
    pub declaration: usize,
    /// For a label that `L<N>` stands for: that run, whose whole text is the span.
    pub run: Option<&'a BranchTarget>,
}

pub(super) struct Mentions<'a> {
    module: &'a Module,
    /// A prototype in a body is a symbol of its own, and yet the same function.
    functions: HashMap<&'a str, usize>,
}

impl<'a> Mentions<'a> {
    pub fn new(module: &'a Module) -> Self {
        let mut mentions = Self { module, functions: HashMap::default() };
        for symbol in
            module.all_symbols().filter(|symbol| matches!(symbol.kind(), SymbolKind::Function(_)))
        {
            mentions.functions.entry(symbol.name()).or_insert(first_declaration(symbol));
        }
        mentions
    }

    /// The [`Mention::declaration`] of a symbol.
    pub fn declaration(&self, symbol: Symbol<'a>) -> usize {
        match symbol.kind() {
            SymbolKind::Function(_) => self.functions[symbol.name()],
            _ => first_declaration(symbol),
        }
    }

    /// The members of one run come together and in order; the rest in any order. A run is left out
    /// if it has none of the `wanted` names, since many short runs can each stand for every label.
    pub fn for_each(&self, wanted: &NameSet<'_>, visit: &mut dyn FnMut(Mention<'a>)) {
        let mut plain = |span, declaration| visit(Mention { span, declaration, run: None });
        for symbol in self.module.all_symbols() {
            plain(symbol.span(), self.declaration(symbol));
        }
        let places = std::iter::once(self.module.place())
            .chain(self.module.definitions().map(Function::body));
        for name in places.flat_map(|place| NameRef::among(place, 0..place.arena.nodes.len())) {
            if let Some(symbol) = name.symbol() {
                plain(name.span(), self.declaration(symbol));
            }
        }
        self.in_debug_information(plain);
        self.module.definitions().for_each(|function| self.in_runs(function, wanted, visit));
    }

    /// These names have no scope. Each means what the top level calls so, or else a label in a section,
    /// or else the first declaration in any function.
    fn in_debug_information(&self, mut visit: impl FnMut(Span, usize)) {
        let (labels, uses) = debug_names(self.module);
        if labels.is_empty() && uses.is_empty() {
            return;
        }
        let of_symbol = |symbol: Symbol<'a>| (symbol.name(), self.declaration(symbol));
        let is_single = |symbol: &Symbol<'a>| symbol.data().count.is_none();
        let in_sections = labels.iter().map(|label| (label.as_str(), label.span().start()));
        let in_bodies =
            self.module.definitions().flat_map(Function::symbols).filter(is_single).map(of_symbol);
        let mut declarations = HashMap::default();
        for (name, declaration) in self
            .module
            .symbols()
            .filter(is_single)
            .map(of_symbol)
            .chain(in_sections)
            .chain(in_bodies)
        {
            declarations.entry(name).or_insert(declaration);
        }
        for name in labels.iter().chain(&uses) {
            if let Some(&declaration) = declarations.get(name.as_str()) {
                visit(name.span(), declaration);
            }
        }
    }

    /// A run is followed only as far as its labels exist, since its count can be huge.
    fn in_runs(
        &self,
        function: Function<'a>,
        wanted: &NameSet<'_>,
        visit: &mut dyn FnMut(Mention<'a>),
    ) {
        if function.body().arena.directives.iter().all(|directive| runs(directive).next().is_none())
        {
            return;
        }
        let declared: HashMap<(&str, u32), Symbol<'a>> = function
            .symbols()
            .map(|symbol| ((symbol.name(), symbol.data().scope), symbol))
            .collect();
        let (mut scopes, mut opened) = (vec![0], 0);
        for statement in function.statements() {
            match statement.kind() {
                StatementKind::Open => {
                    opened += 1;
                    scopes.push(opened);
                }
                StatementKind::Close => _ = scopes.pop(),
                StatementKind::Directive(directive) => {
                    for run in runs(directive).filter(|run| may_have(run, wanted)) {
                        let span = self.run_span(run);
                        let members = (0..run.count.unwrap_or(0)).map_while(|index| {
                            let name = format!("{}{index}", run.label);
                            let symbol = scopes
                                .iter()
                                .rev()
                                .find_map(|&scope| declared.get(&(&*name, scope)).copied())?;
                            Some(Mention {
                                span,
                                declaration: self.declaration(symbol),
                                run: Some(run),
                            })
                        });
                        members.for_each(&mut *visit);
                    }
                }
                _ => {}
            }
        }
    }

    fn run_span(&self, run: &BranchTarget) -> Span {
        let (text, label) = (self.module.source().text(), run.label.span());
        let close = tokens_from(text, label.end()).find(|token| &text[token.span.range()] == ">");
        close.map_or(label, |close| label.to(close.span))
    }
}

fn first_declaration(symbol: Symbol<'_>) -> usize {
    Symbol { index: symbol.data().first as usize, ..symbol }.span().start()
}

fn runs(directive: &Directive) -> impl Iterator<Item = &BranchTarget> {
    let targets =
        if let Directive::BranchTargets(list) = directive { &list.targets[..] } else { &[] };
    targets.iter().filter(|target| target.count.is_some())
}

/// A set knows a name by all the digits at its end, so it cannot tell for a run such as `L1<8>`.
fn may_have(run: &BranchTarget, names: &NameSet<'_>) -> bool {
    let stem = run.label.as_str();
    stem.ends_with(|last: char| last.is_ascii_digit()) || names.has(stem, run.count)
}

/// The labels in sections, and the names that sections and `.loc` use.
fn debug_names(module: &Module) -> (Vec<&Ident>, Vec<&Ident>) {
    let (mut labels, mut uses) = (Vec::new(), Vec::new());
    for directive in
        std::iter::once(&module.top).chain(&module.bodies).flat_map(|arena| &arena.directives)
    {
        match directive {
            Directive::Loc(loc) => {
                uses.extend(loc.inlined_at.iter().map(|call| &call.function_name))
            }
            Directive::Section(section) => section.data.iter().for_each(|datum| match datum {
                Datum::Label(label) => labels.push(label),
                Datum::Address(address) => {
                    uses.extend(std::iter::once(&address.name).chain(&address.minus))
                }
                _ => {}
            }),
            _ => {}
        }
    }
    (labels, uses)
}
