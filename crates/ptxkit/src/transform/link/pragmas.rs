//! A `.pragma` at the top level covers its whole module, and must not come to cover the others.

use crate::syntax::{Directive, Function, StatementKind};
use crate::{Module, Span};

pub(super) struct Pragmas {
    /// Those of each module, as one directive; empty if it has none.
    own: Vec<String>,
    /// The first module with code, if all such modules have the same.
    shared: Option<usize>,
}

impl Pragmas {
    pub fn new(modules: &[&Module]) -> Self {
        let directive = |module: &&Module| {
            let strings = module.directives().iter().filter_map(|it| match it {
                Directive::Pragma(strings) => Some(strings),
                _ => None,
            });
            let mut strings: Vec<_> = strings.flatten().cloned().collect();
            strings.sort();
            strings.dedup();
            if strings.is_empty() { String::new() } else { Directive::Pragma(strings).to_string() }
        };
        let own: Vec<_> = modules.iter().map(directive).collect();
        let mut with_code =
            (0..modules.len()).filter(|&it| modules[it].definitions().next().is_some());
        let first = with_code.next().unwrap_or(0);
        Self { shared: with_code.all(|it| own[it] == own[first]).then_some(first), own }
    }

    /// Whether those of a module stay at the top level.
    pub fn keeps(&self, module: usize) -> bool {
        self.shared == Some(module)
    }

    /// Otherwise each kernel gets them. A `.func` can have none, so there each place where a loop may start does.
    pub fn insertions(&self, module: usize, function: Function<'_>) -> Vec<(Span, String)> {
        let pragma = &self.own[module];
        let Some(body) =
            function.body_span().filter(|_| self.shared.is_none() && !pragma.is_empty())
        else {
            return Vec::new();
        };
        if function.is_kernel() {
            return vec![(Span::new(body.start(), body.start()), format!("{pragma}\n"))];
        }
        let labels =
            function.statements().filter(|it| matches!(it.kind(), StatementKind::Label(_)));
        labels
            .map(|it| (Span::new(it.span().end(), it.span().end()), format!(" {pragma}")))
            .collect()
    }
}
