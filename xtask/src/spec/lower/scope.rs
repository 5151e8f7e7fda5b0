//! The clauses that bear on one form, in order of precedence.

use super::globals::{Globals, find};
use crate::spec::ast::{Body, Clause};
use crate::spec::mistake::Mistakes;

#[derive(Clone, Copy)]
pub struct Scoped<'a> {
    pub clause: &'a Clause,
    /// 0 for the form's own, 1 for its family's, and more for those copied by `like`.
    pub level: usize,
    pub from_group: bool,
}

impl Scoped<'_> {
    /// Whether other forms have the clause too, so that it need not fit this one.
    pub fn is_shared(&self) -> bool {
        self.level > 0 || self.from_group
    }
}

/// Replaces each `use` with the clauses of its group.
pub fn flatten<'a>(
    globals: &Globals<'a>,
    clauses: &'a [Clause],
    level: usize,
    mistakes: &mut Mistakes,
) -> Vec<Scoped<'a>> {
    let mut flat = Vec::new();
    let mut pending: Vec<_> = clauses.iter().rev().map(|clause| (clause, 0)).collect();
    while let Some((clause, depth)) = pending.pop() {
        let Body::Use(name) = &clause.body else {
            flat.push(Scoped { clause, level, from_group: depth > 0 });
            continue;
        };
        let group = find(&globals.written.groups, name, "group", depth);
        if let Some(group) = mistakes.ok(&clause.place, group) {
            pending.extend(group.value.iter().rev().map(|clause| (clause, depth + 1)));
        }
    }
    flat
}
