//! Checks each instruction against the spec. What has passed once is remembered for its mnemonic.

use ptxkit_isa::table::{Choice, Gate, Kind, MAX_OPERANDS};
use ptxkit_isa::{Space, Spelling, Type, Word};

use super::context::Context;
use super::gate::{Gates, Unmet};
use super::undeclared::Undeclared;
use super::{cascade, count, mnemonic, named, operand, property, rules};
use crate::bind::address::{ParamUse, param_use};
use crate::bind::fit::fit;
use crate::bind::term::Term;
use crate::bind::{Bound, Mnemonics};
use crate::diagnostic::Report;
use crate::diagnostic::wording::quote;
use crate::syntax::module::{Place, architecture};
use crate::syntax::store::{Class, Link, Meaning, NodeKind, Tag, Unit};
use crate::syntax::{Directive, Instruction, NameRef, Statement};
use crate::{Code, Diagnostic, Module};

/// The classes of operand that have passed in one place of one binding, a bit for each.
#[derive(Clone, Copy, Default)]
struct Passed {
    leaves: u64,
    address_bases: u64,
    /// Vectors whose elements are all of one class, and their length.
    elements: u64,
    length: u32,
}

/// What has passed for one binding. It is empty until the binding's own gates have.
type Memo = Option<Box<[Passed]>>;

pub(super) struct InstructionChecker<'a> {
    module: &'a Module,
    context: &'a Context<'a>,
    undeclared: Undeclared<'a>,
    pub gates: Gates,
    pub report: Report,
    /// By table, then by binding.
    memos: Vec<Vec<Memo>>,
    mnemonic_faults: mnemonic::Faults<'a>,
    target_lists: rules::TargetLists<'a>,
}

impl<'a> InstructionChecker<'a> {
    pub fn new(context: &'a Context<'a>) -> Self {
        let module = context.module;
        let memos = module
            .tables
            .iter()
            .map(|table: &Mnemonics| vec![None; table.bindings.len()])
            .collect();
        Self {
            module,
            context,
            undeclared: Undeclared::new(context),
            gates: Gates::new(context.header),
            report: Report::default(),
            memos,
            mnemonic_faults: Default::default(),
            target_lists: Default::default(),
        }
    }

    pub fn check_body(&mut self, body: usize) {
        let place = Place { module: self.module, unit: &self.module.bodies[body] };
        let (unit, header) = (place.unit, self.context.header);
        self.gates.header = self.context.header_at(unit.span);
        for (index, stored) in unit.statements.iter().enumerate() {
            // A `.target` in a body changes the gates, so nothing is remembered while it is in force.
            let is_usual = self.gates.header.target == header.target;
            match stored.tag() {
                Tag::Instruction if is_usual && self.has_passed(unit, index) => {}
                _ if self.report.is_full() => break,
                Tag::Instruction => self.check(Instruction(Statement { place, index }), is_usual),
                Tag::Directive => {
                    if let Directive::Target(names) = &unit.directives[stored.index()] {
                        self.gates.header.target = architecture(names).or(self.gates.header.target);
                    }
                }
                _ => {}
            }
        }
    }

    /// Whether an instruction like this one in every way that matters has passed.
    #[inline(always)]
    fn has_passed(&self, unit: &Unit, statement: usize) -> bool {
        let Some(memo) = &self.memos[unit.table as usize][unit.statements[statement].index()]
        else {
            return false;
        };
        let mut nodes = &unit.nodes[unit.node_range(statement)];
        if let Some(guard) = nodes.first().filter(|node| node.link() == Link::Guard) {
            let len = 1 + usize::from(guard.kind == NodeKind::Not);
            if nodes[len - 1].class() != Class::register(Type::Pred) {
                return false;
            }
            nodes = &nodes[len..];
        }
        memo.iter().all(|passed| {
            let has = |set: u64, class: Class| set >> class.0 & 1 == 1;
            let (len, is_known) = match nodes[0].kind {
                NodeKind::Address => (2, has(passed.address_bases, nodes[1].class())),
                NodeKind::Vector if nodes[0].data == passed.length => {
                    let elements = &nodes[1..=passed.length as usize];
                    let class = elements[0].class();
                    (
                        1 + elements.len(),
                        has(passed.elements, class)
                            && elements.iter().all(|node| node.class() == class),
                    )
                }
                _ => (1, has(passed.leaves, nodes[0].class())),
            };
            nodes = &nodes[len..];
            is_known
        })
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
        let statement = instruction.0;
        let (table, binding) = (statement.place.unit.table as usize, statement.stored().index());
        let mut memo = if may_remember { self.memos[table][binding].take() } else { None };
        if memo.is_none() {
            match self.gate_error(instruction, bound) {
                Some(error) => self.report.push(error),
                None => memo = Some(vec![Passed::default(); bound.operands.len()].into()),
            }
        }
        let mut scratch = [Passed::default(); MAX_OPERANDS];
        let has_rules = !bound.spelling.form_info().rules.is_empty();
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
            self.memos[table][binding] = memo;
        }
    }

    fn check_guard(&mut self, instruction: Instruction<'a>) {
        let Some(name) = instruction.guard().and_then(|guard| guard.names().next()) else { return };
        let view = instruction.0.place.view();
        match Term::of(view, name.node) {
            Ok(Term::Register { ty: Type::Pred, lanes: 1 } | Term::Undeclared) => {}
            Ok(Term::Special { info, .. }) if info.ty == Type::Pred => {}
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
            instruction
                .word_spans()
                .find(|span| instruction.0.place.view().text[span.range()] == *word.text())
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
        let view = instruction.0.place.view();
        let mut all_fit = true;
        for ((root, expected), passed) in
            view.unit.roots(instruction.operand_nodes()).zip(&bound.operands).zip(passed)
        {
            let error = match fit(view, &bound.spelling, expected, root) {
                Ok(None) => None,
                Ok(Some(choice)) => {
                    let subject = || {
                        format!(
                            "{} as `{}` of `{}`",
                            quote(view.node_text(root)),
                            expected.name,
                            instruction.opcode()
                        )
                    };
                    let error =
                        self.gates.require(choice.gates, view.unit.node_span(root), subject);
                    if error.is_none() {
                        passed.remember(view.unit, root, choice, expected.slot.bracketed);
                    }
                    error.or_else(|| guarded_argument(instruction, choice, root))
                }
                Err(misfit) => Some(operand::explain(instruction, expected, root, misfit)),
            };
            all_fit &= error.is_none();
            error.into_iter().for_each(|error| self.report.push(error));
        }
        all_fit
    }

    fn check_names(&mut self, instruction: Instruction<'a>) {
        let view = instruction.0.place.view();
        for name in
            instruction.0.names().filter(|name| view.unit.nodes[name.node].kind != NodeKind::Symbol)
        {
            let error = match view.meaning(name.node) {
                Some(Meaning::Special(info)) => self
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
    root: usize,
) -> Option<Diagnostic> {
    let (guard, place) = (instruction.guard()?, instruction.0.place);
    let name = NameRef::among(place, root..place.unit.after(root)).next()?;
    let is_param = matches!(choice.kind, Kind::Address(..))
        && name.symbol()?.variable()?.space == Space::Param;
    (is_param && param_use(place.view(), root)? == ParamUse::Argument).then(|| {
        let message = format!(
            "an access to {}, a `.param` of a call, cannot be guarded",
            quote(name.as_str())
        );
        Diagnostic::new(Code::OperandKind, guard.span(), message)
    })
}

impl Passed {
    /// Notes the operand at `root`, which fits `choice`, if every operand of its class must fit too.
    fn remember(&mut self, unit: &Unit, root: usize, choice: &Choice, is_bracketed: bool) {
        let node = unit.nodes[root];
        let bit = |class: Class| 1 << class.0;
        match (node.kind, &choice.kind) {
            (NodeKind::Address, Kind::Address(..))
                if unit.nodes[root + 1].class().is_register() =>
            {
                self.address_bases |= bit(unit.nodes[root + 1].class());
            }
            (NodeKind::Vector, _) if self.length == 0 || self.length == node.data => {
                let class = unit.nodes[root + 1].class();
                if class.is_register()
                    && unit.nodes[root + 1..unit.after(root)]
                        .iter()
                        .all(|node| node.class() == class)
                {
                    self.length = node.data;
                    self.elements |= bit(class);
                }
            }
            (_, Kind::IntegerRange { .. } | Kind::IntegerSet(_)) => {}
            _ if node.kind.is_leaf() && !is_bracketed && node.class().0 <= Class::LABEL.0 => {
                self.leaves |= bit(node.class())
            }
            _ => {}
        }
    }
}
