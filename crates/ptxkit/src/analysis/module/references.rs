//! Every place where a module spells the name of a symbol.

mod label_ranges;

use std::fmt;

use crate::analysis::Map;
use crate::syntax::{
    Directive, Function, Ident, Linkage, Statement, StatementKind, Symbol, SymbolKind,
};
use crate::{Module, Span};
use label_ranges::LabelRanges;

/// An index of the definition, the declarations and the uses of each symbol of a module.
///
/// It has the names in operands, initialisers, aliases, lists of targets, `.loc` and debug sections.
///
/// ```
/// use ptxkit::analysis::{ReferenceKind, References};
///
/// let module = ptxkit::parse(".func f(); .entry k() { call f; } .func f() { ret; }")?;
/// let references = References::new(&module);
/// let f = references.named("f").unwrap();
/// let kinds: Vec<_> = references.of(f).map(|reference| reference.kind).collect();
/// assert_eq!(kinds, [ReferenceKind::Declaration, ReferenceKind::Use, ReferenceKind::Definition]);
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
#[derive(Clone)]
pub struct References<'a> {
    module: &'a Module,
    /// The defining declaration of each symbol, by its id.
    symbols: Vec<Symbol<'a>>,
    ids: Map<Symbol<'a>, u32>,
    /// The functions, wherever they are declared, and the variables of the top level.
    by_name: Map<&'a str, u32>,
    /// In the order of the text.
    entries: Vec<Entry>,
    /// Indices of `entries`, ordered by symbol.
    by_symbol: Vec<u32>,
    ranges: LabelRanges<'a>,
}

#[derive(Clone, Copy)]
struct Entry {
    span: Span,
    symbol: u32,
    kind: ReferenceKind,
}

/// One place that names a symbol.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reference<'a> {
    /// Where the name stands.
    pub span: Span,
    /// What it names: the definition if the module has one, or else the first declaration.
    pub symbol: Symbol<'a>,
    /// What the name does there.
    pub kind: ReferenceKind,
    /// For the use of one member of a range such as `%r<8>`, its number.
    pub index: Option<u32>,
}

/// What a [`Reference`] does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReferenceKind {
    /// It defines the symbol: a function with its body, a variable, a register, a parameter or a label.
    Definition,
    /// A prototype, or an `.extern` variable.
    Declaration,
    /// An operand, an initialiser, an `.alias` or a list of targets names it.
    Use,
    /// A `.loc` or a debug section names it.
    Debug,
    /// A range such as `L<4>` in `.branchtargets` stands for the label. The span is the whole range.
    LabelRange,
}

impl<'a> References<'a> {
    /// Indexes a module.
    pub fn new(module: &'a Module) -> Self {
        let mut index = Self {
            module,
            symbols: Vec::new(),
            ids: Map::default(),
            by_name: Map::default(),
            entries: Vec::new(),
            by_symbol: Vec::new(),
            ranges: LabelRanges::new(module),
        };
        module.all_symbols().for_each(|symbol| index.add_declaration(symbol));
        for name in all_statements(module).flat_map(Statement::names) {
            if let Some(&symbol) = name.symbol().and_then(|symbol| index.ids.get(&symbol)) {
                index.entries.push(Entry { span: name.span(), symbol, kind: ReferenceKind::Use });
            }
        }
        index.add_debug_uses();
        index.entries.sort_by_key(|entry| entry.span);
        index.by_symbol = (0..index.entries.len() as u32).collect();
        index.by_symbol.sort_by_key(|&entry| index.entries[entry as usize].symbol);
        index
    }

    /// All references in the order of the text, but for those of [`ReferenceKind::LabelRange`].
    pub fn all(&self) -> impl DoubleEndedIterator<Item = Reference<'a>> + Clone {
        self.entries.iter().map(|&entry| self.reference(entry))
    }

    /// Those of [`all`](Self::all) that start within a span.
    pub fn within(&self, span: Span) -> impl DoubleEndedIterator<Item = Reference<'a>> + Clone {
        let before = |offset| self.entries.partition_point(|entry| entry.span.start() < offset);
        let start = before(span.start());
        let entries = &self.entries[start..before(span.end()).max(start)];
        entries.iter().map(|&entry| self.reference(entry))
    }

    /// The reference whose name has this byte offset, or ends at it.
    pub fn at(&self, offset: usize) -> Option<Reference<'a>> {
        let started = self.entries.partition_point(|entry| entry.span.start() <= offset);
        let entry = self.entries[..started].last().filter(|entry| offset <= entry.span.end())?;
        Some(self.reference(*entry))
    }

    /// The references to a symbol, in the order of the text. For `%r<8>`, those to all its registers.
    pub fn of(&self, symbol: Symbol<'a>) -> impl DoubleEndedIterator<Item = Reference<'a>> + Clone {
        let mut found: Vec<_> = self.spelt(symbol).collect();
        let ranges = self.ranges.with(symbol);
        found.extend(ranges.map(|span| Reference {
            span,
            symbol,
            kind: ReferenceKind::LabelRange,
            index: None,
        }));
        found.sort_by_key(|reference| reference.span);
        found.into_iter()
    }

    /// The function, or the variable at the top level, that has this name.
    pub fn named(&self, name: &str) -> Option<Symbol<'a>> {
        self.by_name.get(name).map(|&id| self.symbols[id as usize])
    }

    /// The declaration that defines a symbol, or else its first. Unlike `==` on symbols, this knows
    /// that a prototype inside a body declares a function of the module.
    pub fn definition(&self, symbol: Symbol<'a>) -> Symbol<'a> {
        self.ids.get(&symbol).map_or(symbol, |&id| self.symbols[id as usize])
    }

    /// The labels that the [`ReferenceKind::LabelRange`] at `span` stands for; `None` if one is not declared.
    pub fn labels_in_range(&self, span: Span) -> Option<Vec<Symbol<'a>>> {
        self.ranges.members(span)
    }

    fn spelt(&self, symbol: Symbol<'a>) -> impl Iterator<Item = Reference<'a>> {
        let id = self.ids.get(&symbol).copied().unwrap_or(u32::MAX);
        let entry = |&index: &u32| self.entries[index as usize];
        let start = self.by_symbol.partition_point(|index| entry(index).symbol < id);
        let entries = self.by_symbol[start..].iter().map(entry);
        entries.take_while(move |entry| entry.symbol == id).map(|entry| self.reference(entry))
    }

    fn reference(&self, Entry { span, symbol, kind }: Entry) -> Reference<'a> {
        let symbol = self.symbols[symbol as usize];
        let number = self.module.source().text()[span.range()].get(symbol.name().len()..);
        Reference { span, symbol, kind, index: number.and_then(|digits| digits.parse().ok()) }
    }

    fn add_declaration(&mut self, symbol: Symbol<'a>) {
        let is_function = matches!(symbol.kind(), SymbolKind::Function(_));
        let same_function = is_function
            .then(|| self.by_name.get(symbol.name()).copied())
            .flatten()
            .filter(|&id| matches!(self.symbols[id as usize].kind(), SymbolKind::Function(_)));
        let id = *self.ids.entry(symbol).or_insert_with(|| {
            same_function.unwrap_or_else(|| {
                self.symbols.push(symbol.defining());
                self.symbols.len() as u32 - 1
            })
        });
        if is_function || symbol.function().is_none() {
            self.by_name.entry(symbol.name()).or_insert(id);
        }
        let is_definition = match symbol.kind() {
            SymbolKind::Function(function) => function.has_body(),
            SymbolKind::Variable(variable) => variable.linkage != Some(Linkage::Extern),
            _ => true,
        };
        let kind =
            if is_definition { ReferenceKind::Definition } else { ReferenceKind::Declaration };
        self.entries.push(Entry { span: symbol.span(), symbol: id, kind });
    }

    /// These names have no scope. Each means what the top level calls so, or else a label in a
    /// section, which is no symbol, or else the first declaration in any function.
    fn add_debug_uses(&mut self) {
        let (labels, uses) = debug_names(self.module);
        if uses.is_empty() && labels.is_empty() {
            return;
        }
        let is_single = |symbol: &Symbol<'_>| symbol.variable().is_none_or(|it| it.count.is_none());
        let known = |symbol: Symbol<'a>| (symbol.name(), self.ids.get(&symbol).copied());
        let at_top = self.module.symbols().filter(is_single).map(known);
        let in_sections = labels.iter().map(|label| (label.as_str(), None));
        let in_bodies = self.module.definitions().flat_map(Function::symbols).filter(is_single);
        let mut meanings = Map::default();
        for (name, id) in at_top.chain(in_sections).chain(in_bodies.map(known)) {
            meanings.entry(name).or_insert(id);
        }
        for name in labels.iter().chain(&uses) {
            if let Some(&Some(symbol)) = meanings.get(name.as_str()) {
                self.entries.push(Entry { span: name.span(), symbol, kind: ReferenceKind::Debug });
            }
        }
    }
}

fn all_statements(module: &Module) -> impl Iterator<Item = Statement<'_>> {
    module.statements().chain(module.definitions().flat_map(Function::statements))
}

/// The labels in sections, and the names that sections and `.loc` use.
fn debug_names(module: &Module) -> (Vec<&Ident>, Vec<&Ident>) {
    let (mut labels, mut uses) = (Vec::new(), Vec::new());
    for statement in all_statements(module) {
        match statement.kind() {
            StatementKind::Directive(Directive::Loc(loc)) => {
                uses.extend(loc.inlined_at.iter().map(|call| &call.function_name));
            }
            StatementKind::Directive(Directive::Section(section)) => {
                labels.extend(section.data.names());
                for address in section.data.addresses() {
                    uses.extend(std::iter::once(&address.name).chain(&address.minus));
                }
            }
            _ => {}
        }
    }
    (labels, uses)
}

impl fmt::Debug for References<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.all()).finish()
    }
}
