//! `.branchtargets` and `.calltargets`.

use crate::check::context::{Checker, Map, Verdict, ensure};
use crate::check::explain::operand::with_declaration;
use crate::diagnostic::wording::quote;
use crate::lex::scan::split_index;
use crate::syntax::{BranchTarget, Directive, NameRef, Statement, SymbolKind};
use crate::syntax::{Function, StatementKind};
use crate::{Code, Diagnostic};

impl<'a> Checker<'a> {
    pub fn branch_targets(&mut self, statement: Statement<'a>) {
        self.members(statement, "a label", |kind| matches!(kind, SymbolKind::Label(_)));
    }

    pub fn call_targets(&mut self, statement: Statement<'a>) {
        self.members(statement, "a function", |kind| matches!(kind, SymbolKind::Function(_)));
    }

    fn members(
        &mut self,
        statement: Statement<'a>,
        what: &str,
        is_one: fn(SymbolKind<'_>) -> bool,
    ) {
        for name in statement.names() {
            if self.report.is_full() {
                return;
            }
            self.run(|checker| checker.member(name, what, is_one));
        }
    }

    fn member(
        &mut self,
        name: NameRef<'a>,
        what: &str,
        is_one: fn(SymbolKind<'_>) -> bool,
    ) -> Verdict {
        if name.symbol().is_none() && name.special_register().is_none() {
            return self.undeclared.explain(name).map_or(Ok(()), Err);
        }
        ensure(name.symbol().is_some_and(|symbol| is_one(symbol.kind())), || {
            let message = format!("{} is not {what}", quote(name.as_str()));
            with_declaration(Diagnostic::new(Code::InvalidDirective, name.span(), message), name)
        })
    }

    /// Each `name<N>` among the `.branchtargets` of a body needs the labels from `name0` on.
    pub fn label_ranges(&mut self, function: Function<'a>) {
        let mut labels = NumberedLabels::of(function);
        let (mut scopes, mut scope_count) = (vec![0], 0);
        for statement in function.declarations() {
            match statement.kind() {
                StatementKind::Open => {
                    scope_count += 1;
                    scopes.push(scope_count);
                }
                StatementKind::Close => _ = scopes.pop(),
                StatementKind::Directive(Directive::BranchTargets(list))
                    if !self.report.is_full() =>
                {
                    for range in &list.targets {
                        self.run(|_| labels.cover(range, &scopes));
                    }
                }
                _ => {}
            }
        }
    }
}

/// For each label such as `L7`, by scope, stem and number: the first number after it that its scope lacks.
struct NumberedLabels<'a> {
    gaps: Map<(u32, &'a [u8], u32), u32>,
    /// The first missing number for a stem, as seen from a scope.
    answers: Map<(u32, &'a [u8]), u32>,
}

impl<'a> NumberedLabels<'a> {
    fn of(function: Function<'a>) -> Self {
        let mut labels: Vec<_> = function
            .symbols()
            .filter(|symbol| matches!(symbol.kind(), SymbolKind::Label(_)))
            .filter_map(|symbol| {
                let name = symbol.name().as_bytes();
                let (stem, number) = split_index(name)?;
                let is_shortest = !matches!(name[stem.len()..], [b'0', _, ..]);
                is_shortest.then_some((symbol.scope(), stem, number))
            })
            .collect();
        labels.sort_by_key(|&(.., number)| std::cmp::Reverse(number));
        let mut gaps = Map::default();
        for (scope, stem, number) in labels.into_iter().filter(|&(.., number)| number < u32::MAX) {
            let gap = gaps.get(&(scope, stem, number + 1)).copied().unwrap_or(number + 1);
            gaps.insert((scope, stem, number), gap);
        }
        Self { gaps, answers: Map::default() }
    }

    /// `scopes` are those that are open, outermost first.
    fn cover(&mut self, range: &'a BranchTarget, scopes: &[u32]) -> Verdict {
        let (Some(count), Some(&innermost)) = (range.count, scopes.last()) else { return Ok(()) };
        let stem = range.label.as_str().as_bytes();
        let gap_after = |&number: &u32| {
            scopes.iter().find_map(|&scope| self.gaps.get(&(scope, stem, number)).copied())
        };
        let missing = *self
            .answers
            .entry((innermost, stem))
            .or_insert_with(|| std::iter::successors(Some(0), gap_after).last().unwrap_or(0));
        ensure(missing >= count, || {
            let message =
                format!("there is no label {}", quote(&format!("{}{missing}", range.label)));
            Diagnostic::new(Code::UndeclaredName, range.label.span(), message).note(format!(
                "{} stands for the labels numbered 0 to {}",
                quote(&range.to_string()),
                count - 1
            ))
        })
    }
}
