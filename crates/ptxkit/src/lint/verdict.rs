//! What `ptxas` says of a module: its errors, and the lints on the same ground.

use ptxkit_isa::{Target, Version};

use super::{codegen, suspicious};
use crate::{CheckOptions, Diagnostic, Module, check};

impl Module {
    /// The verdict of `ptxas`: all its errors and warnings, syntax errors included, in source order.
    ///
    /// It takes no options, unlike [`Module::check_without_running`], and looks for no bugs.
    ///
    /// ```
    /// let module = ptxkit::parse(".version 8.0 .target sm_80 .entry k() { .reg .f32 x; ld.gloabl.f32 x, [0]; }")?;
    /// let diagnostics = module.check();
    /// assert_eq!(diagnostics[0].code, ptxkit::Code::UnknownModifier);
    /// assert_eq!(diagnostics[0].suggestions[0].replacement, ".global");
    /// # Ok::<(), ptxkit::ParseError>(())
    /// ```
    #[must_use]
    pub fn check(&self) -> Vec<Diagnostic> {
        self.verdict(CheckOptions::default())
    }

    /// The same, as if its header named this version and target. A fragment gets its gates checked this way.
    #[must_use]
    pub fn check_for(&self, version: Version, target: Target) -> Vec<Diagnostic> {
        let (version, target) = (Some(version), Some(target));
        self.verdict(CheckOptions { version, target, ..CheckOptions::default() })
    }

    fn verdict(&self, options: CheckOptions) -> Vec<Diagnostic> {
        check::run(self, &options, &[codegen::checks, suspicious::checks], None, &|_| false)
            .diagnostics
    }
}
