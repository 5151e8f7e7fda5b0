//! Explains operands that are too many, too few or wrongly grouped.

use ptxkit_isa::Expected;
use ptxkit_isa::table::Join;

use super::operand::describe_class;
use crate::bind::Candidate;
use crate::diagnostic::wording::{one_of, quote};
use crate::syntax::{Instruction, Link, Operand};
use crate::{Code, Diagnostic};

/// For an instruction whose modifiers are legal, but whose operands fit no form in number.
pub(in crate::check) fn explain(instruction: Instruction<'_>) -> Diagnostic {
    let candidates = &instruction.spelt().candidates;
    let found = comma_count(instruction);
    let mut counts = Vec::new();
    candidates.iter().for_each(|candidate| counts.extend(comma_counts(candidate)));
    counts.sort_unstable();
    counts.dedup();
    let (mnemonic, most) = (quote(instruction.mnemonic()), counts.last().copied().unwrap_or(0));
    let linked = |wanted: Link| {
        instruction.links().zip(instruction.operands()).filter(move |(link, _)| *link == wanted)
    };
    let takes = |join: Join| {
        candidates.iter().any(|form| form.operands.iter().any(|operand| operand.slot.join == join))
    };
    let (span, message) = if !counts.contains(&found) {
        let noun = if counts == [1] { "operand" } else { "operands" };
        let span = linked(Link::Comma)
            .nth(most)
            .map_or_else(|| instruction.mnemonic_span(), |(_, extra)| extra.span());
        (span, format!("{mnemonic} takes {} {noun}, not {found}", one_of(&counts)))
    } else if let Some((_, second)) = linked(Link::Pipe).next().filter(|_| !takes(Join::Pipe)) {
        (second.span(), format!("{mnemonic} has no second destination"))
    } else if let Some((_, member)) = linked(Link::Bracket).next().filter(|_| !takes(Join::Bracket))
    {
        (
            member.span(),
            format!(
                "the address of {mnemonic} is one register or variable, with an optional `+offset`"
            ),
        )
    } else {
        (instruction.mnemonic_span(), format!("these operands are not grouped as {mnemonic} needs"))
    };
    let error = Diagnostic::new(Code::OperandCount, span, message);
    candidates.iter().filter(|c| !c.operands.is_empty()).fold(error, |error, candidate| {
        error.note(format!("it takes `{}`", operand_line(candidate)))
    })
}

/// For an operand that only another form takes, which has another number of operands.
pub(in crate::check) fn of_other_form(
    instruction: Instruction<'_>,
    expected: &Expected,
    operand: Operand<'_>,
) -> Option<Diagnostic> {
    let found = comma_count(instruction);
    let position = instruction.operands().position(|it| it.span() == operand.span())?;
    let meant = instruction.spelt().candidates.iter().find(|other| {
        !comma_counts(other).contains(&found)
            && other.operands.get(position).is_some_and(|same| {
                same.name == expected.name && operand.fit(&other.spelling, same).is_ok()
            })
    })?;
    let kind = describe_class(operand.classified()?);
    let counts: Vec<usize> = comma_counts(meant).collect();
    let message = format!(
        "with {kind} as `{}`, `{}` takes {} operands, not {found}",
        expected.name,
        instruction.opcode(),
        one_of(&counts)
    );
    let error = Diagnostic::new(Code::OperandCount, instruction.mnemonic_span(), message);
    Some(error.note(format!("it takes `{}`", operand_line(meant))))
}

fn comma_count(instruction: Instruction<'_>) -> usize {
    instruction.links().filter(|&link| link == Link::Comma).count()
}

fn comma_counts(candidate: &Candidate) -> std::ops::RangeInclusive<usize> {
    let separated = || candidate.operands.iter().filter(|operand| operand.slot.join == Join::Comma);
    separated().filter(|operand| operand.required).count()..=separated().count()
}

/// The operands of one spelling in the manual's notation: `d, [a], b{, c}`.
fn operand_line(candidate: &Candidate) -> String {
    let mut line = String::new();
    for (index, operand) in candidate.operands.iter().enumerate() {
        let slot = operand.slot;
        let continues =
            candidate.operands.get(index + 1).is_some_and(|next| next.slot.join == Join::Bracket);
        let separator = if index == 0 {
            ""
        } else if slot.join == Join::Pipe {
            "|"
        } else {
            ", "
        };
        let (open, close) = (
            if slot.bracketed { "[" } else { "" },
            if !continues && (slot.bracketed || slot.join == Join::Bracket) { "]" } else { "" },
        );
        line += &match (operand.required, slot.bracketed) {
            (true, _) => format!("{separator}{open}{}{close}", operand.name),
            (false, true) => format!("{{{separator}{open}{}{close}}}", operand.name),
            (false, false) => format!("{{{separator}{}}}{close}", operand.name),
        };
    }
    line
}
