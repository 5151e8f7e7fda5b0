//! Instructions on tensor memory that disagree on `.cta_group`.

use crate::check::prelude::*;
use ptxkit_isa::{ModifierName, Rule};

pub(super) const CHECKS: &[Check] = &[Check::Module(check)];

/// The first instruction of a function, and the first that differs from it.
#[derive(Clone, Copy, Default)]
struct Groups<'a>(Option<Instruction<'a>>, Option<Instruction<'a>>);

impl<'a> Groups<'a> {
    fn add(&mut self, instruction: Instruction<'a>) {
        let group = |it: Instruction<'_>| it.word(ModifierName::CtaGroup);
        if group(*self.0.get_or_insert(instruction)) != group(instruction) {
            self.1.get_or_insert(instruction);
        }
    }
}

fn check(context: &ModuleContext<'_>, findings: &mut Findings<'_>) {
    let (mut by_function, mut all) =
        (foldhash::HashMap::<_, Groups<'_>>::default(), Groups::default());
    let has_group =
        |it: &Bound| it.has_rule(Rule::OneCtaGroup) && it.word(ModifierName::CtaGroup).is_some();
    for instruction in context.instructions(has_group) {
        by_function.entry(instruction.function().name()).or_default().add(instruction);
        all.add(instruction);
    }
    if all.1.is_none() {
        return;
    }
    let own =
        |function: Function<'_>| by_function.get(function.name()).copied().unwrap_or_default();
    let with_callees = context.calls().summarize(own, |groups, Groups(one, other)| {
        one.iter().chain(other).for_each(|&instruction| groups.add(instruction));
    });
    let mut reported = foldhash::HashSet::default();
    for function in context.module.definitions() {
        let groups = with_callees.of(function).filter(|_| function.is_kernel());
        if let Groups(Some(first), Some(other)) = groups.copied().unwrap_or(own(function))
            && reported.insert(other.span())
        {
            let at =
                |instruction: Instruction<'_>| context.token_in(instruction.span(), ".cta_group");
            let message =
                format!("{} mixes `.cta_group::1` and `.cta_group::2`", quote(function.name()));
            let error = Diagnostic::new(Code::MixedCtaGroups, at(other), message);
            findings.push(
                context.in_function(function, error.label(at(first), "the other is used here")),
            );
        }
    }
}
