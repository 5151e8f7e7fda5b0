//! Checks each instruction against the spec. What has passed once is remembered for its mnemonic.

pub(super) mod named;
mod rules;

use ptxkit_isa::table::{Choice, Gate, Kind, MAX_OPERANDS};
use ptxkit_isa::{Space, Spelling, Type, Word};

use super::context::Context;
use super::declarations::property;
use super::explain::undeclared::Undeclared;
use super::explain::{cascade, count, mnemonic, operand};
use super::gate::{Gates, Unmet};
use crate::bind::{Bound, Classified, Memo, ParamUse, Passed, first_not_passed};
use crate::diagnostic::Report;
use crate::diagnostic::wording::quote;
use crate::syntax::module::architecture;
use crate::syntax::{BindingMap, Directive, Function, Instruction, Operand, StatementKind};
use crate::{Code, Diagnostic};

pub(super) struct InstructionChecker<'a> {
    context: &'a Context<'a>,
    undeclared: Undeclared<'a>,
    pub gates: Gates,
    pub report: Report,
    memos: BindingMap<Memo>,
    mnemonic_faults: mnemonic::Explanations<'a>,
    target_lists: rules::TargetLists<'a>,
}

impl<'a> InstructionChecker<'a> {
    pub fn new(context: &'a Context<'a>) -> Self {
        Self {
            context,
            undeclared: Undeclared::new(context),
            gates: Gates::new(context.header),
            report: Report::default(),
            memos: context.module.map_bindings(|_| None),
            mnemonic_faults: Default::default(),
            target_lists: Default::default(),
        }
    }

    pub fn check_body(&mut self, function: Function<'a>) {
        let header = self.context.header;
        self.gates.header = self.context.header_at(function.body_span().unwrap_or_default());
        // A `.target` in a body changes the gates, so nothing is remembered while it is in force.
        let mut is_header_target = self.gates.header.target == header.target;
        let mut index = 0;
        loop {
            let next = match is_header_target {
                true => first_not_passed(function, &self.memos, index),
                false => function.statement_at(index),
            };
            let Some(statement) = next.filter(|_| !self.report.is_full()) else { return };
            match statement.kind() {
                StatementKind::Instruction(instruction) => {
                    self.check(instruction, is_header_target)
                }
                StatementKind::Directive(Directive::Target(names)) => {
                    self.gates.header.target = architecture(names).or(self.gates.header.target);
                    is_header_target = self.gates.header.target == header.target;
                }
                _ => {}
            }
            index = statement.index() + 1;
        }
    }

    #[inline(never)]
    fn check(&mut self, instruction: Instruction<'a>, may_remember: bool) {
        self.check_guard(instruction);
        let Some(bound) = instruction.bound() else {
            if let Some(error) = cascade::label_without_colon(instruction) {
                return self.report.push(error);
            }
            let error = match instruction.spelt().candidates.is_empty() {
                true => self.mnemonic_faults.explain(instruction),
                false => count::explain(instruction),
            };
            self.report.push(error);
            return self.check_names(instruction);
        };
        let mut memo = if may_remember { self.memos.get_mut(instruction).take() } else { None };
        if memo.is_none() {
            match self.gate_error(instruction, bound) {
                Some(error) => self.report.push(error),
                None => memo = Some(vec![Passed::default(); bound.operands.len()].into()),
            }
        }
        let mut scratch = [Passed::default(); MAX_OPERANDS];
        let has_rules =
            bound.spelling.form_info().rules.iter().copied().any(rules::is_of_front_end);
        let passed = memo.as_deref_mut().filter(|_| !has_rules).unwrap_or(&mut scratch);
        if self.check_operands(instruction, bound, passed) {
            let faults = bound
                .spelling
                .form_info()
                .rules
                .iter()
                .filter_map(|&rule| rules::check(rule, instruction, &mut self.target_lists));
            faults
                .chain(named::check(instruction, &mut self.gates))
                .for_each(|fault| self.report.push(fault));
        }
        self.check_names(instruction);
        if may_remember && !(has_rules && bound.operands.is_empty()) {
            *self.memos.get_mut(instruction) = memo;
        }
    }

    fn check_guard(&mut self, instruction: Instruction<'a>) {
        let Some(name) = instruction.guard().and_then(|guard| guard.names().next()) else { return };
        match name.classified() {
            Classified::Register { ty: Type::Pred, lanes: 1 } | Classified::Undeclared => {}
            Classified::Special { info, .. } if info.ty == Type::Pred => {}
            _ => {
                let message = format!(
                    "a guard must be a `.pred` register, and {} is not one",
                    quote(name.as_str())
                );
                self.report.push(operand::with_declaration(
                    Diagnostic::new(Code::OperandType, name.span(), message),
                    name,
                ));
            }
        }
    }

    /// The one gate that matters most: no version can make up for a wrong target.
    fn gate_error(&mut self, instruction: Instruction<'a>, bound: &Bound) -> Option<Diagnostic> {
        let (mut opening, mut worst) = (Vec::<Gate>::new(), None::<(Unmet, Vec<Word>)>);
        bound.spelling.gates(|gate, clause| {
            let closes = clause.is_some_and(|clause| clause.closes);
            opening.extend((!closes).then_some(gate));
            let unmet = if closes { self.gates.test_closing(gate) } else { self.gates.test(gate) };
            if unmet > worst.as_ref().map(|(unmet, _)| *unmet) {
                worst = unmet.map(|unmet| {
                    (
                        unmet,
                        clause
                            .map(|clause| bound.spelling.causes(&clause.when))
                            .unwrap_or_default(),
                    )
                });
            }
        });
        let (unmet, causes) = worst?;
        let word_span = |word: Word| {
            instruction.word_spans().find(|span| self.context.text(*span) == word.text())
        };
        let (span, subject) = match causes[..] {
            [word] if let Some(span) = word_span(word) => {
                (span, format!("`{}` on `{}`", word.text(), instruction.opcode()))
            }
            _ => (instruction.mnemonic_span(), quote(instruction.mnemonic())),
        };
        let mut error = self.gates.explain(unmet, &opening, span, &subject);
        if unmet == Unmet::Removed {
            error
                .notes
                .extend(mnemonic::way_out(&bound.spelling, |spelling| self.is_open(spelling)));
        }
        Some(error)
    }

    fn is_open(&self, spelling: &Spelling) -> bool {
        let mut is_open = true;
        spelling.gates(|gate, clause| {
            is_open &= !clause
                .is_some_and(|clause| clause.closes && self.gates.test_closing(gate).is_some());
        });
        is_open
    }

    /// Returns whether all fit.
    fn check_operands(
        &mut self,
        instruction: Instruction<'a>,
        bound: &Bound,
        passed: &mut [Passed],
    ) -> bool {
        let mut all_fit = true;
        for ((given, expected), passed) in instruction.operands().zip(&bound.operands).zip(passed) {
            if passed.has(given) {
                continue;
            }
            let error = match given.fit(&bound.spelling, expected) {
                Ok(None) => None,
                Ok(Some(choice)) => {
                    let subject = || {
                        format!(
                            "{} as `{}` of `{}`",
                            quote(given.written()),
                            expected.name,
                            instruction.opcode()
                        )
                    };
                    let error = self.gates.require(choice.gates, given.span(), subject);
                    if error.is_none() {
                        passed.remember(given, choice, expected.slot.bracketed);
                    }
                    error.or_else(|| guarded_argument(instruction, choice, given))
                }
                Err(unfit) => Some(operand::explain(instruction, expected, given, unfit)),
            };
            all_fit &= error.is_none();
            error.into_iter().for_each(|error| self.report.push(error));
        }
        all_fit
    }

    fn check_names(&mut self, instruction: Instruction<'a>) {
        for name in instruction.statement().names().filter(|name| !name.is_declared()) {
            let error = match name.special_register().map(|it| it.0) {
                Some(info) => self
                    .gates
                    .require(info.gates, name.span(), || quote(info.name))
                    .or_else(|| property::unreserved_memory(name)),
                _ if self.report.is_full() => return,
                _ => self.undeclared.explain(name),
            };
            error.into_iter().for_each(|error| self.report.push(error));
        }
    }
}

/// The `.param`s of a call are registers in disguise, so their loads and stores cannot be guarded.
fn guarded_argument(
    instruction: Instruction<'_>,
    choice: &Choice,
    operand: Operand<'_>,
) -> Option<Diagnostic> {
    let (guard, name) = (instruction.guard()?, operand.names().next()?);
    let is_param = matches!(choice.kind, Kind::Address(..))
        && name.symbol()?.variable()?.space == Space::Param;
    (is_param && operand.param_use()? == ParamUse::Argument).then(|| {
        let message = format!(
            "an access to {}, a `.param` of a call, cannot be guarded",
            quote(name.as_str())
        );
        Diagnostic::new(Code::OperandKind, guard.span(), message)
    })
}
