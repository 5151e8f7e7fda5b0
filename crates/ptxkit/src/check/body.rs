//! One thread's pass over function bodies.

use super::context::{Checker, Context};
use super::declarations::signature::Owner;
use super::declarations::targets::INDIRECT_CALLS;
use super::instruction::InstructionChecker;
use super::lint::Suspects;
use super::module::debug::Positions;
use crate::diagnostic::Report;
use crate::syntax::module::ArenaRef;
use crate::syntax::store::{StatementData, Tag};
use crate::syntax::{Directive, Instruction, Statement, StatementKind};

pub(super) struct BodyChecker<'a> {
    pub instructions: InstructionChecker<'a>,
    pub checker: Checker<'a>,
    pub positions: Positions<'a>,
    /// Each body is checked with empty reports, so what it gives does not depend on which thread took it.
    pub finished: Report,
    /// By table, then by binding.
    suspects: Vec<Vec<Suspects>>,
}

impl<'a> BodyChecker<'a> {
    pub fn new(context: &'a Context<'a>) -> Self {
        Self {
            instructions: InstructionChecker::new(context),
            checker: Checker::new(context),
            positions: Positions::default(),
            finished: Report::default(),
            suspects: context
                .module
                .tables
                .iter()
                .map(|table| table.bindings.iter().map(Suspects::of).collect())
                .collect(),
        }
    }

    pub fn check(&mut self, body: usize) {
        if self.finished.is_full() {
            return;
        }
        let module = self.checker.context.module;
        let place = ArenaRef { module, arena: &module.bodies[body] };
        self.instructions.check_body(body);
        self.statements(place);
        self.checker.duplicates(place);
        if place.owner().is_some_and(|function| function.is_kernel()) {
            self.checker.shared_memory(place);
        }
        self.finished.absorb([&mut self.instructions.report, &mut self.checker.report]);
    }

    fn statements(&mut self, place: ArenaRef<'a>) {
        let (checker, arena) = (&mut self.checker, place.arena);
        let suspects = &self.suspects[arena.table as usize];
        let (mut first_group, mut other_group, mut has_label_runs) = (None, None, false);
        self.positions.begin_body(&arena.directives);
        let is_of_interest = |(_, stored): &(usize, &StatementData)| {
            stored.tag() != Tag::Instruction || suspects[stored.index()].is_any()
        };
        for (index, stored) in arena.statements.iter().enumerate().filter(is_of_interest) {
            let statement = Statement { place, index };
            match stored.tag() {
                Tag::Instruction => {
                    let Suspects { takes_doubles, cta_group } = suspects[stored.index()];
                    if takes_doubles {
                        checker.singles_as_doubles(Instruction(statement));
                    }
                    if let Some(group) = cta_group
                        && first_group.get_or_insert((group, statement)).0 != group
                    {
                        other_group.get_or_insert(statement);
                    }
                }
                Tag::Directive | Tag::Variables if checker.report.is_full() => return,
                Tag::Directive => {
                    let directive = &arena.directives[stored.index()];
                    has_label_runs |= matches!(directive, Directive::BranchTargets(list) if list.targets.iter().any(|target| target.count.is_some()));
                    checker.body_directive(statement, directive, &mut self.positions);
                }
                Tag::Variables if let StatementKind::Variables(variables) = statement.kind() => {
                    checker.variables(statement, variables)
                }
                _ => {}
            }
        }
        if let (Some((_, first)), Some(other)) = (first_group, other_group) {
            checker.mixed_cta_groups(Instruction(first), Instruction(other));
        }
        if has_label_runs && !place.module.is_fragment && place.module.damaged.is_empty() {
            checker.label_runs(place);
        }
    }
}

impl<'a> Checker<'a> {
    /// `.target` and `.alias` are checked with the top level.
    fn body_directive(
        &mut self,
        statement: Statement<'a>,
        directive: &'a Directive,
        positions: &mut Positions<'a>,
    ) {
        let span = statement.span();
        match directive {
            Directive::Loc(loc) => _ = self.run(|checker| checker.loc(loc, span, positions)),
            Directive::Pragma(strings) => {
                _ = self.run(|checker| checker.pragma(strings, span, statement.function()))
            }
            Directive::BranchTargets(_) => self.branch_targets(statement),
            Directive::CallTargets(_) => self.call_targets(statement),
            Directive::CallPrototype(signature) => {
                let is_available = self
                    .run(|checker| checker.require_word(INDIRECT_CALLS, span, ".callprototype"));
                if is_available {
                    self.signature(signature, Owner::CallPrototype, span);
                }
            }
            _ => {}
        }
    }
}
