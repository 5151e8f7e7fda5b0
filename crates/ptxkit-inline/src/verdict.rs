//! Judges one statement, without regard to its neighbours.

use ptxkit::{Code, Diagnostic};

use crate::kernel::{Body, Template};
use crate::neighbours::Interface;
use crate::pasted::Pasted;
use crate::platform::{Platform, TARGETS};
use crate::statement::Asm;
use crate::{foreign, guess, lint};

/// Its spans are places of the statement.
#[derive(Debug, Default)]
pub(crate) struct Verdict {
    pub diagnostics: Vec<Diagnostic>,
    pub interface: Interface,
    /// Why it could not be checked in full.
    pub gap: Option<&'static str>,
    pub has_syntax_error: bool,
}

/// `None` if it is not PTX.
pub(crate) fn judge(asm: &Asm, platform: Platform) -> Option<Verdict> {
    if !foreign::is_ptx(asm) {
        return None;
    }
    let template = match Template::new(asm) {
        Ok(template) => template,
        Err(diagnostics) => {
            return Some(Verdict {
                diagnostics,
                interface: Interface::unknown(),
                ..Verdict::default()
            });
        }
    };
    let Some(guesses) = guess::guesses(&template) else {
        let gap = Some("its modifiers have too many unknown constants");
        return Some(Verdict { gap, interface: Interface::unknown(), ..Verdict::default() });
    };
    let attempts = guesses.iter().map(|guess| {
        let body = template.body(guess);
        let (pasted, found) = best_target(&template, &body, platform);
        (body, pasted, found)
    });
    let (body, pasted, mut diagnostics) = least(attempts, |(_, _, found)| faults(found))?;

    let is_whole = !body.has_holes && pasted.module.syntax_errors().is_empty();
    let mut interface = if is_whole {
        Interface::of(&template, &body, &pasted, &diagnostics)
    } else {
        Interface::unknown()
    };
    diagnostics.retain(|found| found.code != Code::UndeclaredName);
    let subject = lint::Subject {
        template: &template,
        body: &body,
        pasted: &pasted,
        is_valid: is_whole && faults(&diagnostics) == 0,
    };
    diagnostics =
        diagnostics.into_iter().map(|found| pasted.to_statement(found, &template)).collect();
    diagnostics.extend(lint::run(&subject));
    if subject.is_valid {
        interface.carry = lint::carry::of(&subject);
    }
    let gap = match () {
        () if body.has_holes => {
            Some("part of its template is not a literal, or comes from a macro that was not found")
        }
        () if asm.has_unknown_operands => Some(
            "some of its operands are not written out, or come from a macro that was not found",
        ),
        () => None,
    };
    let has_syntax_error = !pasted.module.syntax_errors().is_empty();
    Some(Verdict { diagnostics, interface, gap, has_syntax_error })
}

/// The first item that costs nothing, or else the cheapest.
fn least<T>(items: impl Iterator<Item = T>, cost: impl Fn(&T) -> usize) -> Option<T> {
    let mut best: Option<T> = None;
    for item in items {
        if cost(&item) == 0 {
            return Some(item);
        }
        best = best.filter(|best| cost(best) <= cost(&item)).or(Some(item));
    }
    best
}

/// An undeclared name may be a neighbour's.
fn faults(found: &[Diagnostic]) -> usize {
    found.iter().filter(|found| found.is_error() && found.code != Code::UndeclaredName).count()
}

fn best_target(
    template: &Template<'_>,
    body: &Body,
    platform: Platform,
) -> (Pasted, Vec<Diagnostic>) {
    let attempt = |target| {
        let pasted = Pasted::new(template, body, platform.version, target);
        let found = pasted.check(template.asm, body, platform.target.is_some());
        (pasted, found)
    };
    let is_gate = |found: &&Diagnostic| {
        matches!(found.code, Code::NeedsTarget | Code::NeedsVersion | Code::Removed)
    };
    let others = TARGETS
        .iter()
        .copied()
        .filter(|it| platform.target.is_none() && it.min_version() <= platform.version);
    let best = least(platform.target.into_iter().chain(others).map(attempt), |(_, found)| {
        found.iter().filter(is_gate).count()
    });
    let (pasted, mut found) = best.unwrap_or_else(|| attempt(TARGETS[0]));
    if !template.asm.is_reached {
        // The guard may well test for an older toolkit.
        found.retain(|found| found.code != Code::Removed);
    }
    for gate in
        found.iter_mut().filter(|it| platform.target.is_none() && it.code == Code::NeedsTarget)
    {
        gate.notes.push("no one target takes all of this statement".into());
    }
    (pasted, found)
}
