//! What a run has found so far, and the exit status that follows from it.

use std::collections::BTreeMap;

use ptxkit::{Code, Diagnostic};
use ptxkit_driver::check::{Gap, name_lints};

use crate::output::phrases::plural;
use crate::{Status, input};

#[derive(Default, derive_more::Add, Clone, Copy)]
pub struct Counts {
    pub modules: usize,
    pub sources: usize,
    /// The sources with GPU code, which the bug lints cannot run on.
    pub unlinted: usize,
    /// The `.cu` files that nvcc refused.
    pub uncompiled: usize,
    /// The binaries that were held to some GPU.
    pub binaries: usize,
    /// The files and folders that were not read.
    pub skipped_paths: usize,
    /// The binaries among those.
    pub without_ptx: usize,
    /// The `asm` statements that were checked in full, and the others.
    pub statements: usize,
    pub skipped: usize,
    pub errors: usize,
    pub warnings: usize,
    /// The diagnostics that have a certain fix.
    pub fixable: usize,
    pub fixes: usize,
    /// The functions that the lints covered only in part.
    pub incomplete: usize,
    /// The findings that fail the run.
    pub failures: usize,
}

#[derive(Default)]
pub struct Totals {
    counts: Counts,
    /// For each reason, the lints that gave it and for how many functions.
    gaps: BTreeMap<String, (Vec<Code>, usize)>,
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
    pub fn add(&mut self, counts: Counts, gaps: Vec<Gap>) {
        self.counts = self.counts + counts;
        for gap in gaps {
            let (lints, functions) = self.gaps.entry(gap.reason).or_default();
            *functions += 1;
            lints.extend(gap.lints);
            lints.sort_by_key(|it| it.as_str());
            lints.dedup();
        }
    }

    /// Source files with no statement pass, as a hook needs, but they do not make up for a binary with no PTX.
    pub fn has_checked(&self) -> bool {
        let Counts { modules, statements, binaries, sources, without_ptx, .. } = self.counts;
        modules + statements + binaries > 0 || (sources > 0 && without_ptx == 0)
    }

    /// Also shows the error.
    pub fn add_unreadable(&mut self, error: &anyhow::Error) {
        self.unreadable += 1;
        self.failure = self.failure.max(input::report(error));
    }

    pub fn summary(&self, is_dry_run: bool, is_verbose: bool, has_compiled: bool) -> String {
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
            skipped_paths,
            unlinted,
            uncompiled,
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
        let remarks = [
            (
                fixes,
                format!(
                    "{} {}",
                    if is_dry_run { "would apply" } else { "applied" },
                    plural(fixes, "fix")
                ),
            ),
            (fixable, format!("{fixable} fixable with --fix")),
            (skipped, format!("skipped all or part of {}", plural(skipped, "statement"))),
            (skipped_paths, format!("skipped {}", plural(skipped_paths, "path"))),
            (
                incomplete,
                format!("the lints covered {} only in part", plural(incomplete, "function")),
            ),
            (uncompiled, format!("{} did not compile", plural(uncompiled, "file"))),
            (self.unreadable, format!("{} could not be read", self.unreadable)),
        ];
        let remarks = remarks.into_iter().filter(|(count, _)| *count > 0);
        let mut summary = remarks.fold(found, |all, (_, remark)| all + "; " + &remark);
        if !is_verbose && skipped + skipped_paths + incomplete > 0 {
            summary += " (--verbose names them)";
        }
        for (reason, (lints, functions)) in &self.gaps {
            summary += &format!(
                "\nnote: {}, in {}: {reason}",
                name_lints(lints),
                plural(*functions, "function")
            );
        }
        if unlinted > 0 {
            summary += "\nnote: races, barriers and bounds were not checked in source code";
            summary += match has_compiled {
                true => " that no compiled .cu file uses",
                false => "; --compile checks them in .cu files, with `nvcc -ptx -lineinfo`",
            };
        }
        summary
    }

    pub fn status(&self) -> Status {
        self.failure.max(if self.counts.failures > 0 {
            Status::InputHasErrors
        } else {
            Status::Fine
        })
    }
}
