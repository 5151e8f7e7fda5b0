//! Operand numbers that are off by one.

use ptxkit::{Code, Diagnostic, Group, Level, Rule, Span};

use super::subject::Subject;
use crate::constraint::Binding;
use crate::limits::MAX_OPERANDS;
use crate::template::Replacement;

pub(crate) const CODE: Code = Code::Custom(
    &Rule::lint(
        "asm-operand-shift",
        Group::Suspicious,
        Level::Warn,
        "\
A template uses one input twice and another never, so its operand numbers seem to be off by one.

That happens when an operand is added to the list, and the later numbers are not raised. An unused
operand alone is not reported, since that is a common way to order statements.",
    )
    .examples(
        "cuda",
        r#"
asm("mad.lo.s32 %0, %1, %2, %2;" : "=r"(d) : "r"(a), "r"(b), "r"(c));"#,
        r#"
asm("mad.lo.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a), "r"(b), "r"(c));"#,
    ),
);

pub(super) fn check(subject: &Subject<'_>) -> Option<Diagnostic> {
    let (template, asm) = (subject.template, subject.template.asm);
    if asm.has_unknown_operands || asm.operands.len() > MAX_OPERANDS {
        return None;
    }
    let mut uses: Vec<Vec<Span>> = vec![Vec::new(); asm.operands.len()];
    for &(span, replacement) in &template.replacements {
        if let Replacement::Operand(index) = replacement {
            uses.get_mut(index)?.push(span);
        }
    }
    // A tied input is used under the number of its output.
    let is_input = |&index: &usize| {
        !asm.operands[index].is_output && !matches!(template.bindings[index], Binding::Tied(_))
    };
    let mut unused = (0..uses.len()).filter(is_input).filter(|&index| uses[index].is_empty());
    let (unused, None) = (unused.next()?, unused.next()) else { return None };
    // Moving each number between the two by one would use every operand once.
    let is_odd = |&index: &usize| uses[index].len() != 1;
    let nearest = [(0..unused).rfind(is_odd), (unused + 1..uses.len()).find(is_odd)];
    let doubled =
        nearest.into_iter().flatten().filter(is_input).find(|&index| uses[index].len() == 2)?;
    let (twice, never) = (subject.name(doubled), subject.name(unused));
    let message =
        format!("{twice} is used twice and {never} never, so some numbers seem to be off by one");
    let warning = Diagnostic::new(CODE, uses[doubled][1], message)
        .label(uses[doubled][0], "it is used here too");
    Some(warning.label(asm.constraint(unused), format!("this is {never}")))
}
