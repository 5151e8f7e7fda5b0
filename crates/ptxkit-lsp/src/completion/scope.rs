//! The names that are in scope at the cursor.

use std::collections::HashSet;
use std::ops::Range;

use gen_lsp_types::CompletionItemKind;
use ptxkit::modifier::Type;
use ptxkit::syntax::{Function, StatementKind, Symbol, SymbolKind};
use ptxkit_isa::table::SpecialRegisterInfo;
use ptxkit_isa::{Platform, SPECIAL_REGISTERS};

use super::{Candidate, Offer};
use crate::names::declaration;

/// The most registers offered from one run such as `%r<5000>`. Typing digits reaches the others.
const MAX_OF_RUN: usize = 100;

pub fn offer(
    text: &str,
    function: Function<'_>,
    word: Range<usize>,
    on: Platform,
    only_predicates: bool,
) -> Offer {
    let typed = &text[word.clone()];
    let fits = |ty: Option<Type>| !only_predicates || ty == Some(Type::Pred);
    let symbols = visible(function, word.start).into_iter();
    let symbols = symbols.filter(|symbol| fits(symbol.variable().map(|variable| variable.ty)));
    let special = SPECIAL_REGISTERS.iter().filter(|register| {
        fits(Some(register.ty)) && register.gates.iter().all(|gate| on.passes(gate))
    });
    let mut seen = HashSet::new();
    let candidates = symbols
        .flat_map(|symbol| of_symbol(symbol, typed))
        .chain(special.flat_map(of_special))
        .filter(|candidate| seen.insert(candidate.label.clone()))
        .collect();
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "_$".contains(c);
    let end = text.len() - text[word.end..].trim_start_matches(is_in_name).len();
    Offer { replaced: word.start..end, candidates, is_incomplete: true }
}

/// The latest declaration first, since it hides others of its name. Only labels can be used before theirs.
fn visible(function: Function<'_>, cursor: usize) -> Vec<Symbol<'_>> {
    let hidden = other_scopes(function, cursor);
    let is_hidden = |offset: usize| {
        let scope = hidden.get(hidden.partition_point(|scope| scope.end <= offset));
        scope.is_some_and(|scope| scope.contains(&offset))
    };
    let is_visible = |symbol: &Symbol<'_>| {
        let offset = symbol.span().start();
        (offset < cursor || matches!(symbol.kind(), SymbolKind::Label(_))) && !is_hidden(offset)
    };
    let all = function.module().symbols().chain(function.symbols());
    let mut symbols: Vec<_> = all.filter(is_visible).collect();
    symbols.reverse();
    symbols
}

/// The outermost scopes that the cursor is not in, in order.
fn other_scopes(function: Function<'_>, cursor: usize) -> Vec<Range<usize>> {
    let (mut open, mut scopes) = (Vec::new(), Vec::<Range<usize>>::new());
    for statement in function.statements() {
        match statement.kind() {
            StatementKind::Open => open.push(statement.span().end()),
            StatementKind::Close => {
                let Some(start) = open.pop() else { continue };
                if !(start..=statement.span().start()).contains(&cursor) {
                    scopes.truncate(scopes.partition_point(|scope| scope.start < start));
                    scopes.push(start..statement.span().start());
                }
            }
            _ => {}
        }
    }
    scopes
}

fn of_symbol(symbol: Symbol<'_>, typed: &str) -> Vec<Candidate> {
    let kind = match symbol.kind() {
        SymbolKind::Function(_) => CompletionItemKind::Function,
        SymbolKind::Label(_) | SymbolKind::List(_) => CompletionItemKind::Reference,
        _ => CompletionItemKind::Variable,
    };
    let (name, detail) = (symbol.name(), declaration(symbol));
    let candidate = |label| Candidate { label, kind, detail: detail.clone(), documentation: None };
    let Some(count) = symbol.variable().and_then(|variable| variable.count) else {
        return vec![candidate(name.to_owned())];
    };
    let digits = typed.strip_prefix(name).and_then(|digits| digits.parse().ok());
    let numbers = numbers_starting_with(digits, count.into()).take(MAX_OF_RUN);
    numbers.map(|number| candidate(format!("{name}{number}"))).collect()
}

/// Those below `count`, in order: for 12, the numbers 12, 120 to 129, 1200 to 1299 and so on.
fn numbers_starting_with(digits: Option<u32>, count: u64) -> impl Iterator<Item = u64> {
    let first = digits.map_or(0..count, |digits| u64::from(digits)..u64::from(digits) + 1);
    let longer = move |run: &Range<u64>| {
        (1..count).contains(&run.start).then(|| run.start * 10..run.end * 10)
    };
    std::iter::successors(Some(first), longer).flatten().take_while(move |&number| number < count)
}

fn of_special(register: &'static SpecialRegisterInfo) -> impl Iterator<Item = Candidate> {
    let endings: &[&str] = if register.lanes > 1 { &["", ".x", ".y", ".z"] } else { &[""] };
    endings.iter().map(|ending| Candidate {
        label: format!("{}{ending}", register.name),
        kind: CompletionItemKind::Constant,
        detail: format!(".sreg {}", register.ty),
        documentation: Some(register.summary),
    })
}
