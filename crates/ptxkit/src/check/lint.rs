//! Warnings about instructions and memory that the front end of `ptxas` lets through.

use ptxkit_isa::table::Kind;
use ptxkit_isa::{Rule, Space, Type};

use super::context::{Checker, Set};
use crate::bind::{Binding, Bound};
use crate::syntax::module::ArenaRef;
use crate::syntax::store::NodeKind;
use crate::syntax::{Constant, Instruction, Linkage, NameRef, OperandKind, Variable};
use crate::{Code, Diagnostic, Span};

const MAX_CONSTANT_BYTES: u64 = 64 << 10;
const MAX_STATIC_SHARED_BYTES: u64 = 48 << 10;

/// Which warnings the instructions of one binding can have.
#[derive(Clone, Copy, Default)]
pub(super) struct Suspects {
    pub takes_doubles: bool,
    /// The `.cta_group` of an instruction on tensor memory, without its dot.
    pub cta_group: Option<&'static str>,
}

impl Suspects {
    pub fn is_any(&self) -> bool {
        self.takes_doubles || self.cta_group.is_some()
    }

    pub fn of(binding: &Binding) -> Self {
        let Some(bound) = binding.bound.as_ref() else { return Self::default() };
        let takes_doubles = (0..bound.operands.len()).any(|index| takes_doubles(bound, index));
        let must_agree = bound.spelling.form_info().rules.contains(&Rule::OneCtaGroup);
        let words = bound.words.iter().flatten().filter(|_| must_agree);
        let cta_group = words.map(|word| word.name()).find(|name| name.starts_with("cta_group"));
        Self { takes_doubles, cta_group }
    }
}

fn takes_doubles(bound: &Bound, operand: usize) -> bool {
    bound.operands[operand].choices.iter().any(|choice| match choice.kind {
        Kind::Value(value)
        | Kind::Vector(value, _)
        | Kind::VectorIfFilled(value, _)
        | Kind::Fragment(value, _) => bound.spelling.ty(value.ty) == Type::F64,
        _ => false,
    })
}

/// The warning for a `0f` literal in the place of a double, unless it is 0 either way.
pub(super) fn unwidened(value: f32, span: Span) -> Option<Diagnostic> {
    (value.to_bits() != 0).then(|| {
        let widened = Constant::F64(value.into()).to_string();
        let message =
            "ptxas does not widen a `0f` literal: its bits become the low half of the double";
        Diagnostic::new(Code::FloatBits, span, message).did_you_mean(Some(widened))
    })
}

impl<'a> Checker<'a> {
    #[inline]
    pub fn singles_as_doubles(&mut self, instruction: Instruction<'a>) {
        if !self.report.takes_warnings() {
            return;
        }
        let arena = instruction.0.place.arena;
        let has_singles = arena.nodes[arena.node_range(instruction.0.index)]
            .iter()
            .any(|node| node.kind == NodeKind::F32);
        let Some(bound) = instruction.bound().filter(|_| has_singles) else { return };
        for (_, operand) in
            instruction.operands().enumerate().filter(|&(index, _)| takes_doubles(bound, index))
        {
            let elements: Vec<_> = match operand.kind() {
                OperandKind::Vector(elements) => elements.collect(),
                _ => vec![operand],
            };
            for element in elements {
                if let OperandKind::Constant(Constant::F32(value)) = element.kind() {
                    unwidened(value, element.span())
                        .into_iter()
                        .for_each(|warning| self.report.push(warning));
                }
            }
        }
    }

    pub fn mixed_cta_groups(&mut self, first: Instruction<'a>, other: Instruction<'a>) {
        let at =
            |instruction: Instruction<'_>| self.context.token_in(instruction.span(), ".cta_group");
        let warning = Diagnostic::new(
            Code::MixedCtaGroups,
            at(other),
            "ptxas generates no code for a function that mixes `.cta_group`s",
        );
        self.report.push(warning.label(at(first), "the other is used here"));
    }

    pub fn constant_memory(&mut self) {
        let variables =
            self.context.module.variables().filter(|variable| takes_room(variable, Space::Const));
        if let Some((last, size)) = first_past(variables, MAX_CONSTANT_BYTES) {
            let message = format!(
                "this brings the module's `.const` data to {size} bytes, but ptxas has room for {MAX_CONSTANT_BYTES}"
            );
            self.report.push(
                Diagnostic::new(Code::TooMuchMemory, last.name.span(), message)
                    .note("move large tables to `.global`"),
            );
        }
    }

    /// Only the variables that a kernel uses count, so its names are read only if all of them would not fit.
    pub fn shared_memory(&mut self, body: ArenaRef<'a>) {
        let is_specific = self
            .context
            .header
            .target
            .is_some_and(|(target, _)| target.as_str().ends_with(['a', 'f']));
        let own =
            body.arena.variables.iter().filter(|variable| takes_room(variable, Space::Shared));
        let most = own.map(Variable::size).fold(self.context.shared_bytes, u64::saturating_add);
        if is_specific || most <= MAX_STATIC_SHARED_BYTES {
            return;
        }
        let mut seen = Set::default();
        let used = NameRef::among(body, 0..body.arena.nodes.len())
            .filter(|name| !body.arena.nodes[name.node].class().is_register())
            .filter_map(|name| name.symbol()?.variable())
            .filter(|variable| {
                takes_room(variable, Space::Shared) && seen.insert(variable.name.span())
            });
        if let (Some((last, size)), Some(kernel)) =
            (first_past(used, MAX_STATIC_SHARED_BYTES), body.owner())
        {
            let message = format!(
                "this kernel uses {size} bytes or more of static `.shared` memory, but ptxas has room for {MAX_STATIC_SHARED_BYTES}"
            );
            let warning =
                Diagnostic::new(Code::TooMuchMemory, kernel.signature().name.span(), message);
            let warning = warning.label(last.name.span(), "this no longer fits");
            self.report
                .push(warning.note("an `.extern .shared` array, sized at launch, can be larger"));
        }
    }
}

pub(super) fn takes_room(variable: &Variable, space: Space) -> bool {
    variable.space == space
        && variable.linkage != Some(Linkage::Extern)
        && (space == Space::Const || variable.initializer.is_none())
}

/// The first variable that ends past `limit`, and where it ends.
fn first_past<'a>(
    variables: impl Iterator<Item = &'a Variable>,
    limit: u64,
) -> Option<(&'a Variable, u64)> {
    let mut ends = variables.scan(0_u64, |end, variable| {
        *end = end.next_multiple_of(variable.alignment()).saturating_add(variable.size());
        Some((variable, *end))
    });
    ends.find(|&(_, end)| end > limit)
}
