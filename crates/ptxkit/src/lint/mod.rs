//! The lints: what a level or a comment can silence.
//!
//! The logic of a lint is one file in the folder of its group, whose `mod.rs` registers it. Its name,
//! level and text are in `diagnostic::code`.

mod bug;
mod codegen;
mod performance;
mod suspicious;
mod verdict;
mod watch;

use crate::check::{self, Registry};
use crate::{CheckOptions, Checked, Code, Diagnostic, Module};
use watch::{NewWatcher, Simulation};

const LINTS: &[Registry] = &[codegen::checks, bug::checks, suspicious::checks, performance::checks];

fn watcher(code: Code) -> Option<NewWatcher> {
    bug::watcher(code).or_else(|| performance::watcher(code))
}

impl Module {
    /// The verdict of `ptxas` and the findings of the lints, as `ptxkit check` reports them.
    #[must_use]
    pub fn check_with(&self, options: &CheckOptions) -> Checked {
        self.check_allowing(options, &|_| false)
    }

    /// The same, less the warnings that `is_allowed` picks. A lint shows only its worst findings, so
    /// filtering the result instead would let those that are dropped hide others.
    #[must_use]
    pub fn check_allowing(
        &self,
        options: &CheckOptions,
        is_allowed: &(dyn Fn(&Diagnostic) -> bool + Sync),
    ) -> Checked {
        check::run(self, options, LINTS, Some(&Simulation::new(watcher)), is_allowed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Group, Level};

    #[test]
    fn each_code_of_a_group_is_registered_where_its_level_says() {
        // The runner itself makes the remarks of `meta`.
        let is_for_runs = |code: &Code| code.summary().ends_with("Only `ptxkit run` finds this.");
        let codes = Code::all().filter(|it| it.group().is_some_and(|it| it != Group::Meta));
        for code in codes.filter(|it| !is_for_runs(it)) {
            let is_error = !check::codegen::checks(code).is_empty();
            let is_lint = watcher(code).is_some() || LINTS.iter().any(|of| !of(code).is_empty());
            let is_denied = code.default_level() == Level::Deny;
            assert_eq!(is_error, is_denied, "whether `check/codegen` registers `{code}`");
            assert_eq!(is_lint, !is_denied, "whether a folder of `lint` registers `{code}`");
        }
    }
}
