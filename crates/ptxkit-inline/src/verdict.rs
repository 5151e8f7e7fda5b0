//! Judges one statement, without regard to its neighbours.

use std::sync::LazyLock;

use ptxkit::{CheckOptions, Code, Diagnostic, Group, Level, Module, Parser, Span, Target, Version};

use crate::constraint::Binding;
use crate::kernel::{Body, Template, UNKNOWN};
use crate::neighbours::Interface;
use crate::statement::{Asm, Dialect};
use crate::template::Replacement;
use crate::text::MappedText;
use crate::{constraint, foreign, guess, lint, template};

/// What a statement is judged for. With no target, it is wrong only if no target takes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Platform {
    pub version: Version,
    pub target: Option<Target>,
}

/// Its spans are places of the statement.
#[derive(Debug, Default)]
pub(crate) struct Verdict {
    pub diagnostics: Vec<Diagnostic>,
    pub interface: Interface,
    /// Why it could not be checked in full.
    pub gap: Option<&'static str>,
    pub has_syntax_error: bool,
}

/// The statement as a module.
pub(crate) struct Pasted {
    pub module: Module,
    /// Maps its text to the places of the statement.
    pub places: MappedText,
    /// Where the statement's own text starts.
    pub start: usize,
}

/// The targets that no other can stand in for. Those that take the most come first.
static TARGETS: LazyLock<Vec<Target>> = LazyLock::new(|| {
    let (mut specific, plain): (Vec<_>, Vec<_>) =
        Target::all().filter(|it| it.suffix() != Some('f')).partition(|it| it.suffix().is_some());
    specific.sort_by_key(|target| (target.number() != 100, target.number() != 90));
    // The last that has the forms which independent threads did away with.
    specific.extend(
        plain.into_iter().filter(|target| target.number() < 70).max_by_key(|it| it.number()),
    );
    specific
});

pub(crate) fn template(asm: &Asm) -> Result<Template<'_>, Vec<Diagnostic>> {
    match (constraint::bindings(asm), template::replacements(asm)) {
        (Ok(bindings), Ok(replacements)) => Ok(Template { asm, bindings, replacements }),
        (bindings, replacements) => {
            Err(bindings.err().into_iter().chain(replacements.err()).flatten().collect())
        }
    }
}

/// `None` if it is not PTX.
pub(crate) fn judge(asm: &Asm, platform: Platform) -> Option<Verdict> {
    if !foreign::is_ptx(asm) {
        return None;
    }
    let template = match template(asm) {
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

impl Pasted {
    pub fn new(template: &Template<'_>, body: &Body, version: Version, target: Target) -> Self {
        let (places, start) = template.module(body, version, target);
        Self { module: Parser::new().parse(places.text.as_str()), places, start }
    }

    /// For any target, when nothing is checked.
    pub fn anywhere(template: &Template<'_>, target: Option<Target>) -> Self {
        Self::new(template, &template.body(&[]), Version::latest(), target.unwrap_or(TARGETS[0]))
    }

    fn check(&self, asm: &Asm, body: &Body, is_target_known: bool) -> Vec<Diagnostic> {
        let mut options = CheckOptions::default();
        options.ignores_comments = true;
        // These need the whole kernel.
        options.levels.set(Group::Bug, Level::Allow);
        options.levels.set(Code::Ignored, Level::Allow);
        options
            .levels
            .set(Code::SlowOnTarget, if is_target_known { Level::Warn } else { Level::Allow });
        options
            .levels
            .set(Code::Deprecated, if asm.is_reached { Level::Warn } else { Level::Allow });
        let mut found = self.module.check_with(&options).diagnostics;
        let has_guess = |span: Span| {
            let span = self.places.origin(span);
            let next = body.guessed.partition_point(|guessed| guessed.end() <= span.start());
            body.guessed.get(next).is_some_and(|guessed| guessed.start() < span.end())
        };
        found.retain(|found| match found.code {
            Code::UndeclaredName => &self.places.text[found.span.range()] != UNKNOWN,
            Code::OperandRange | Code::InvalidExpression => !has_guess(found.span),
            Code::DuplicateName => !body.has_holes && !has_guess(found.span),
            // Other statements may call, define or declare what these miss.
            Code::MissingDefinition | Code::CallSequence => false,
            _ => true,
        });
        found
    }

    /// Moves a diagnostic from the module to the statement.
    pub fn to_statement(&self, found: Diagnostic, template: &Template<'_>) -> Diagnostic {
        let (asm, mut found) = (template.asm, self.places.carry(found));
        if found.code == Code::NarrowAddresses {
            found = widen_address(found, template);
        }
        found.labels.retain(|label| label.span != asm.keyword());
        for label in found.labels.iter_mut().filter(|label| label.span.start() > asm.template.len())
        {
            label.message = "this constraint gives the register its type".into();
        }
        // These write an operand in a way that no register can be called.
        for index in
            (0..asm.operands.len()).filter(|_| matches!(asm.dialect, Dialect::Rust | Dialect::Nvvm))
        {
            let [register, written] =
                [template.register(index), template.written(index)].map(|it| format!("`{it}`"));
            found.message = found.message.replace(&register, &written);
        }
        found
    }
}

/// Points at the constraint that makes an address too narrow.
fn widen_address(found: Diagnostic, template: &Template<'_>) -> Diagnostic {
    let asm = template.asm;
    let operand = template.replacements.iter().find_map(|&(span, replacement)| match replacement {
        Replacement::Operand(index) if found.span.range().contains(&span.start()) => {
            matches!(template.bindings.get(index)?, Binding::Register(_)).then_some(index)
        }
        _ => None,
    });
    let cure = match asm.dialect {
        Dialect::Gnu => "a pointer needs the constraint `\"l\"`",
        Dialect::Llvm | Dialect::Nvvm => "a pointer needs the constraint `l`",
        Dialect::Rust => "a pointer needs the class `reg64`",
    };
    operand.into_iter().fold(found, |found, it| found.label(asm.constraint(it), "").note(cure))
}
