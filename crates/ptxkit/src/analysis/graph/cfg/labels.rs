//! The labels that a `.branchtargets` list stands for.

use crate::analysis::Map;
use crate::analysis::graph::flow;
use crate::syntax::{Directive, Function, Statement, StatementKind, SymbolKind};

/// How many labels the runs such as `L<8>` of a function may stand for, for each of its statements.
/// Without a bound, many short lists could each name every label.
const RUN_LABELS_PER_STATEMENT: usize = 16;

pub(super) struct Labels<'a> {
    function: Function<'a>,
    /// Made when the first run is met. Nested scopes can each have a label of one name.
    by_name: Option<Map<&'a str, Vec<usize>>>,
    budget: usize,
}

impl<'a> Labels<'a> {
    pub fn new(function: Function<'a>) -> Self {
        let budget = RUN_LABELS_PER_STATEMENT * function.statements().len();
        Self { function, by_name: None, budget }
    }

    /// The statement of every label.
    pub fn all(&self) -> Vec<usize> {
        named_labels(self.function).map(|(_, index)| index).collect()
    }

    /// The statements of the labels in a list; `None` if its runs are past the bound.
    pub fn in_list(&mut self, list: Statement<'a>) -> Option<Vec<usize>> {
        let single = flow::symbols(list).filter_map(|symbol| match symbol.kind() {
            SymbolKind::Label(label) => Some(label.index()),
            _ => None,
        });
        let mut labels: Vec<usize> = single.collect();
        if let Some(Directive::BranchTargets(list)) = flow::directive(list) {
            for target in &list.targets {
                for number in 0..target.count.unwrap_or(0) {
                    labels.extend(self.named(&format!("{}{number}", target.label.as_str()))?);
                }
            }
        }
        Some(labels)
    }

    fn named(&mut self, name: &str) -> Option<&[usize]> {
        let by_name = self.by_name.get_or_insert_with(|| {
            let mut by_name: Map<&str, Vec<usize>> = Map::default();
            for (name, index) in named_labels(self.function) {
                by_name.entry(name).or_default().push(index);
            }
            by_name
        });
        let labels = by_name.get(name).map_or(&[][..], Vec::as_slice);
        self.budget = self.budget.saturating_sub(labels.len().max(1));
        (self.budget > 0).then_some(labels)
    }
}

fn named_labels(function: Function<'_>) -> impl Iterator<Item = (&str, usize)> {
    function.statements().filter_map(|statement| match statement.kind() {
        StatementKind::Label(name) => Some((name, statement.index())),
        _ => None,
    })
}
