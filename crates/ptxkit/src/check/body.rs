//! One thread's pass over function bodies.

use super::context::{Checker, Context};
use super::declarations::signature::Owner;
use super::instruction::InstructionChecker;
use super::module::debug::Positions;
use crate::diagnostic::Report;
use crate::syntax::{Directive, Function, Statement, StatementKind};

pub(super) struct BodyChecker<'a> {
    pub instructions: InstructionChecker<'a>,
    pub checker: Checker<'a>,
    pub positions: Positions<'a>,
    /// Each body is checked with empty reports, so what it gives does not depend on which thread took it.
    pub finished: Report,
}

impl<'a> BodyChecker<'a> {
    pub fn new(context: &'a Context<'a>) -> Self {
        Self {
            instructions: InstructionChecker::new(context),
            checker: Checker::new(context),
            positions: Positions::default(),
            finished: Report::default(),
        }
    }

    pub fn check(&mut self, function: Function<'a>) {
        if self.finished.is_full() {
            return;
        }
        self.instructions.check_body(function);
        self.declarations(function);
        self.checker.duplicates(function.symbols());
        let mut found = self.instructions.report.take();
        found.extend(self.checker.report.take());
        self.finished.absorb(found);
    }

    fn declarations(&mut self, function: Function<'a>) {
        let checker = &mut self.checker;
        self.positions.begin_body(function.directives());
        for statement in function.declarations() {
            if checker.report.is_full() {
                return;
            }
            match statement.kind() {
                StatementKind::Directive(directive) => {
                    checker.body_directive(statement, directive, &mut self.positions);
                }
                StatementKind::Variables(variables) => checker.variables(statement, variables),
                _ => {}
            }
        }
        let has_ranges = function.directives().iter().any(|directive| {
            matches!(directive, Directive::BranchTargets(list) if list.targets.iter().any(|it| it.count.is_some()))
        });
        let module = function.module();
        if has_ranges && !module.is_fragment && module.damaged.is_empty() {
            checker.label_ranges(function);
        }
    }
}

impl<'a> Checker<'a> {
    fn body_directive(
        &mut self,
        statement: Statement<'a>,
        directive: &'a Directive,
        positions: &mut Positions<'a>,
    ) {
        let span = statement.span();
        match directive {
            // These are checked with the top level.
            Directive::Target(_) | Directive::Alias(_) => {}
            _ if !self.run(|checker| checker.require_directive(directive, span)) => {}
            Directive::Loc(loc) => _ = self.run(|checker| checker.loc(loc, span, positions)),
            Directive::Pragma(strings) => {
                self.run(|checker| checker.pragma(strings, span, statement.function()));
            }
            Directive::BranchTargets(_) => self.branch_targets(statement),
            Directive::CallTargets(_) => self.call_targets(statement),
            Directive::CallPrototype(signature) => {
                self.signature(signature, Owner::CallPrototype, span);
            }
            _ => {}
        }
    }
}
