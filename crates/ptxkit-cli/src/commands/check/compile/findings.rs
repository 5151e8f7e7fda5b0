//! Fits the findings of a compiled module to a user who has only its source.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use ptxkit::{Code, Diagnostic, Group, Levels, Module, Severity};
use ptxkit_driver::input::SourceFiles;
use ptxkit_driver::report::{Finding, Sources};

use super::CheckedSource;

/// What the checks of inline asm have reported: the real path of a file, a code, and whether it is an error.
pub struct Reported(HashSet<(PathBuf, Code, bool)>);

impl Reported {
    pub fn new(sources: &[CheckedSource]) -> Self {
        let all = sources.iter().flat_map(|source| {
            source.found.iter().map(|&(code, is_error)| (source.real.clone(), code, is_error))
        });
        Self(all.collect())
    }

    /// Whether the checks of inline asm have had their say on it, at a better place.
    fn covers(&self, Finding { diagnostic, place, .. }: &Finding) -> bool {
        // If such a lint was silent there, a comment has allowed it.
        let is_about_the_text = diagnostic.can_be_allowed()
            && diagnostic
                .code
                .group()
                .is_some_and(|it| matches!(it, Group::Suspicious | Group::Meta));
        let mut files =
            place.frames.iter().filter_map(|it| Path::new(it.file.as_deref()?).canonicalize().ok());
        is_about_the_text
            || files.any(|file| self.0.contains(&(file, diagnostic.code, diagnostic.is_error())))
    }
}

/// Leaves out what has been reported, and puts the rest on the lines of the source.
pub fn for_source(
    mut findings: Vec<Finding>,
    module: &Module,
    path: &Path,
    reported: &Reported,
) -> Vec<Finding> {
    let text = module.source().text();
    findings.retain(|it| !(is_inline_asm(text, it.diagnostic.span.start()) && reported.covers(it)));
    let files = SourceFiles::default();
    let sources = Sources::new(module, Some(path), &files);
    for Finding { diagnostic, place, .. } in &mut findings {
        // There is no file that the edits could apply to.
        diagnostic.notes.extend(diagnostic.suggestions.drain(..).map(|it| it.message));
        if place.own.is_none() {
            // Only a bug is given a source line, so ask where one would be shown.
            let bug = Diagnostic::new(Code::SharedRace, diagnostic.span, "");
            let shown = sources.findings(&[bug.with_severity(Severity::Error)], &Levels::default());
            place.own = shown.into_iter().find_map(|it| it.place.own);
        }
        if place.own.is_some() {
            diagnostic.notes.retain(|note| !note.starts_with(Diagnostic::ORIGIN_NOTE));
        }
    }
    findings
}

/// nvcc puts a comment before and after each statement.
fn is_inline_asm(ptx: &str, at: usize) -> bool {
    let mark = ptx.get(..at).and_then(|before| before.rsplit_once(" inline asm"));
    mark.is_some_and(|(before, _)| before.ends_with("// begin"))
}

/// What stays the same of a finding from one target to the next.
pub fn identity(Finding { diagnostic, place, .. }: &Finding) -> (Code, Option<String>, String) {
    // The message of a bug may name registers or threads, which depend on how the code was optimised.
    let is_bug = place.own.is_some() && diagnostic.code.group() == Some(Group::Bug);
    let message = if is_bug { String::new() } else { diagnostic.message.clone() };
    (diagnostic.code, place.own.as_ref().map(ToString::to_string), message)
}
