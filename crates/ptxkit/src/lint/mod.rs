//! The lints: what a level or a comment can silence.
//!
//! The logic of a lint is one file in the folder of its group, whose `mod.rs` registers it. Its name,
//! level and text are in `diagnostic::code`.

mod codegen;
mod performance;
mod suspicious;
mod verdict;

use crate::check::{self, BodyPass, Registry};
use crate::{CheckOptions, Checked, Diagnostic, Module};

const LINTS: &[Registry] = &[codegen::checks, suspicious::checks, performance::checks];

impl Module {
    /// The verdict of `ptxas`, and the findings of the lints that run no kernel.
    ///
    /// The lints of the group `bug` are not among those. `check_with`, of the trait `Check` in the
    /// crate `ptxkit-machine`, gives all that `ptxkit check` reports.
    #[must_use]
    pub fn check_without_running(&self, options: &CheckOptions) -> Checked {
        check::run(self, options, LINTS, None, &|_| false)
    }

    /// The same with the findings of `pass`, less the warnings that `is_allowed` picks.
    #[doc(hidden)]
    #[must_use]
    pub fn check_with_pass(
        &self,
        options: &CheckOptions,
        pass: &dyn BodyPass,
        is_allowed: &(dyn Fn(&Diagnostic) -> bool + Sync),
    ) -> Checked {
        check::run(self, options, LINTS, Some(pass), is_allowed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Code, Group, Level};

    #[test]
    fn each_code_of_a_group_is_registered_where_its_level_says() {
        // The runner itself makes the remarks of `meta`, and the machine finds the rest.
        let is_static = |code: &Code| {
            !matches!(code.group(), None | Some(Group::Meta | Group::Bug | Group::Pedantic))
                && !matches!(code, Code::BankConflict | Code::StridedAccess)
        };
        for code in Code::all().filter(is_static) {
            let is_error = !check::codegen::checks(code).is_empty();
            let is_lint = LINTS.iter().any(|of| !of(code).is_empty());
            let is_denied = code.default_level() == Level::Deny;
            assert_eq!(is_error, is_denied, "whether `check/codegen` registers `{code}`");
            assert_eq!(is_lint, !is_denied, "whether a folder of `lint` registers `{code}`");
        }
    }
}
