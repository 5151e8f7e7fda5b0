//! The ranges such as `L<4>` in `.branchtargets`. They are expanded only on demand, since many short
//! ranges can each stand for every label.

use crate::analysis::Map;
use crate::lex::token::tokens_from;
use crate::syntax::{BranchTarget, Directive, Function, StatementKind, Symbol, SymbolKind};
use crate::{Module, Span};

/// A scope of a body. Those of all functions are numbered together.
type Scope = usize;

#[derive(Clone, Copy)]
struct LabelRange<'a> {
    span: Span,
    stem: &'a str,
    count: u32,
    scope: Scope,
}

#[derive(Clone, Default)]
pub(super) struct LabelRanges<'a> {
    /// In the order of the text.
    ranges: Vec<LabelRange<'a>>,
    /// Indices of `ranges`, by the span of their function and their stem.
    by_stem: Map<(Span, &'a str), Vec<usize>>,
    parents: Vec<Option<Scope>>,
    /// Only of the functions that have a range.
    labels: Map<(Scope, String), Symbol<'a>>,
}

fn ranges_in(kind: StatementKind<'_>) -> impl Iterator<Item = (&BranchTarget, u32)> {
    let targets = match kind {
        StatementKind::Directive(Directive::BranchTargets(list)) => &list.targets[..],
        _ => &[],
    };
    targets.iter().filter_map(|target| Some((target, target.count?)))
}

impl<'a> LabelRanges<'a> {
    pub fn new(module: &'a Module) -> Self {
        let mut ranges = Self::default();
        for function in module.definitions() {
            if function.statements().any(|statement| ranges_in(statement.kind()).next().is_some()) {
                ranges.add(function);
            }
        }
        ranges
    }

    /// The spans of the ranges that stand for a label.
    pub fn with(&self, label: Symbol<'a>) -> impl Iterator<Item = Span> {
        let name = label.name();
        let function = label.function().filter(|_| !self.ranges.is_empty()).map(Function::span);
        // `L12` is a member of both `L<20>` and `L1<3>`.
        let digits = name.bytes().rev().take_while(u8::is_ascii_digit).take(10).count();
        let splits = (name.len() - digits..name.len()).filter_map(move |at| {
            let (stem, number) = name.split_at(at);
            let index: u32 =
                number.parse().ok().filter(|_| number == "0" || &number[..1] != "0")?;
            Some((self.by_stem.get(&(function?, stem))?, index))
        });
        splits.flat_map(move |(ranges, index)| {
            let ranges = ranges.iter().map(|&range| self.ranges[range]);
            ranges
                .filter(move |range| {
                    index < range.count && self.member(range, index) == Some(label)
                })
                .map(|range| range.span)
        })
    }

    pub fn members(&self, span: Span) -> Option<Vec<Symbol<'a>>> {
        let range =
            &self.ranges[self.ranges.binary_search_by_key(&span, |range| range.span).ok()?];
        (0..range.count).map(|index| self.member(range, index)).collect()
    }

    fn member(&self, range: &LabelRange<'_>, index: u32) -> Option<Symbol<'a>> {
        let mut key = (range.scope, format!("{}{index}", range.stem));
        loop {
            if let Some(&label) = self.labels.get(&key) {
                return Some(label);
            }
            key.0 = self.parents[key.0]?;
        }
    }

    fn add(&mut self, function: Function<'a>) {
        let text = function.module().source().text();
        let mut scope = self.open(None);
        let mut scopes = Vec::with_capacity(function.statements().len());
        for statement in function.statements() {
            match statement.kind() {
                StatementKind::Open => scope = self.open(Some(scope)),
                StatementKind::Close => scope = self.parents[scope].unwrap_or(scope),
                _ => {}
            }
            scopes.push(scope);
            for (target, count) in ranges_in(statement.kind()) {
                let (stem, start) = (target.label.as_str(), target.label.span());
                let close = tokens_from(text, start.end()).find(|it| &text[it.span.range()] == ">");
                let span = close.map_or(start, |close| start.to(close.span));
                self.by_stem.entry((function.span(), stem)).or_default().push(self.ranges.len());
                self.ranges.push(LabelRange { span, stem, count, scope });
            }
        }
        for symbol in function.symbols() {
            if let SymbolKind::Label(label) = symbol.kind() {
                self.labels.insert((scopes[label.index()], symbol.name().to_owned()), symbol);
            }
        }
    }

    fn open(&mut self, parent: Option<Scope>) -> Scope {
        self.parents.push(parent);
        self.parents.len() - 1
    }
}
