//! The lints that run kernels: launches are made up, and what owes nothing to that is reported.
//!
//! `shapes` and `arguments` make up a launch, `kernel` runs it, `verdict` tells which findings hold
//! whatever was made up, and `search` does so for each shape that the kernel may be meant for.

mod arguments;
mod gaps;
mod kernel;
mod pass;
mod pointers;
mod search;
mod shapes;
mod triage;
mod verdict;

use std::sync::Arc;

use ptxkit::{CheckOptions, Checked, Diagnostic, Module};

use self::pass::Pass;

/// Adds to a module the check that `ptxkit check` makes.
///
/// ```
/// use ptxkit::{CheckOptions, Code};
/// use ptxkit_machine::Check;
///
/// let module = ptxkit::parse(
///     ".version 8.0 .target sm_80 .address_size 64
///     .entry k() .reqntid 64 { bar.sync 1, 128; }",
/// )?;
/// let checked = module.check_with(&CheckOptions::default());
/// assert_eq!(checked.diagnostics[0].code, Code::Deadlock);
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
///
/// On a plain `Module`, each call copies the module. On an `Arc<Module>`, none does.
pub trait Check {
    /// The verdict of `ptxas` and the findings of all the lints, including those that run each kernel.
    #[must_use]
    fn check_with(&self, options: &CheckOptions) -> Checked {
        self.check_allowing(options, &|_| false)
    }

    /// The same, less the warnings that `is_allowed` picks. A lint shows only its worst findings, so
    /// filtering the result instead would let those that are dropped hide others.
    #[must_use]
    fn check_allowing(
        &self,
        options: &CheckOptions,
        is_allowed: &(dyn Fn(&Diagnostic) -> bool + Sync),
    ) -> Checked;
}

impl Check for Arc<Module> {
    fn check_allowing(
        &self,
        options: &CheckOptions,
        is_allowed: &(dyn Fn(&Diagnostic) -> bool + Sync),
    ) -> Checked {
        self.check_with_pass(options, &Pass::new(self, options), is_allowed)
    }
}

impl Check for Module {
    fn check_allowing(
        &self,
        options: &CheckOptions,
        is_allowed: &(dyn Fn(&Diagnostic) -> bool + Sync),
    ) -> Checked {
        Arc::new(self.clone()).check_allowing(options, is_allowed)
    }
}
