//! What a run has found so far, and the exit status that follows from it.

use ptxkit::Diagnostic;
use ptxkit_driver::text::plural;

use crate::{Status, input};

#[derive(Default, derive_more::Add, Clone, Copy)]
pub struct Counts {
    pub modules: usize,
    pub sources: usize,
    /// The `asm` statements that were checked in full, and the others.
    pub statements: usize,
    pub skipped: usize,
    pub errors: usize,
    pub warnings: usize,
    /// The diagnostics that have a certain fix.
    pub fixable: usize,
    pub fixes: usize,
    /// How often a lint gave up on a function.
    pub incomplete: usize,
    /// The findings that fail the run.
    pub failures: usize,
}

#[derive(Default)]
pub struct Totals {
    counts: Counts,
    unreadable: usize,
    /// The worst status among the unreadable.
    failure: Status,
}

impl Counts {
    pub fn add_diagnostic(&mut self, diagnostic: &Diagnostic, deny_warnings: bool) {
        *if diagnostic.is_error() { &mut self.errors } else { &mut self.warnings } += 1;
        self.fixable += diagnostic.certain_fix().iter().count();
        self.failures += usize::from(deny_warnings || diagnostic.is_error());
    }
}

impl Totals {
    pub fn add(&mut self, counts: Counts) {
        self.counts = self.counts + counts;
    }

    /// Also shows the error.
    pub fn add_unreadable(&mut self, error: &anyhow::Error) {
        self.unreadable += 1;
        self.failure = self.failure.max(input::report(error));
    }

    pub fn summary(&self, is_dry_run: bool, is_verbose: bool) -> String {
        let Counts {
            modules,
            sources,
            statements,
            skipped,
            errors,
            warnings,
            fixable,
            fixes,
            incomplete,
            ..
        } = self.counts;
        let inline =
            format!("{} in {}", plural(statements, "asm statement"), plural(sources, "file"));
        let checked = match (modules, sources) {
            (_, 0) => plural(modules, "module"),
            (0, _) => inline,
            _ => format!("{} and {inline}", plural(modules, "module")),
        };
        let found = format!(
            "checked {checked}: {}, {}",
            plural(errors, "error"),
            plural(warnings, "warning")
        );
        let hint = if is_verbose { "" } else { " (--verbose says why)" };
        let remarks = [
            (
                fixes,
                format!(
                    "{} {}",
                    if is_dry_run { "would apply" } else { "applied" },
                    plural(fixes, "fix")
                ),
            ),
            (fixable, format!("--fix mends {fixable}")),
            (skipped, format!("skipped all or part of {}{hint}", plural(skipped, "statement"))),
            (incomplete, format!("the lints gave up {}{hint}", plural(incomplete, "time"))),
            (self.unreadable, format!("{} could not be read", self.unreadable)),
        ];
        remarks
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .fold(found, |all, (_, remark)| all + "; " + &remark)
    }

    pub fn status(&self) -> Status {
        self.failure.max(if self.counts.failures > 0 {
            Status::InputHasErrors
        } else {
            Status::Fine
        })
    }
}
