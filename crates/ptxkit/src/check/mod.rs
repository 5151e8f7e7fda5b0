//! The checker: the verdict of the front end of `ptxas`, with every fault and its cause.
//!
//! Bodies are checked in parallel (`body`), and the top level on one thread (`top`).
//!
//! - `instruction`: each instruction against the spec, with `mnemonic`, `count`, `operand`, `named` and `rules` for its faults
//! - `passed`: what needs no second look
//! - `gate`: versions and targets
//! - `header`, `encoding`: the start of the module, and its bytes
//! - `variable`, `initializer`, `opaque`: declarations and their values
//! - `signature`, `property`, `linkage`: functions
//! - `undeclared`, `duplicate`: names
//! - `debug`, `pragma`, `targets`: the other directives
//! - `lint`: what only code generation refuses
//! - `cascade`: one error for one slip
//! - `origin`: the source line that an instruction came from

mod body;
mod context;
mod declarations;
mod explain;
mod gate;
mod instruction;
mod lint;
mod module;
mod origin;

use ptxkit_isa::{Target, Version};

use crate::diagnostic::Report;
use crate::{Code, Diagnostic, Module, jobs};
use body::BodyChecker;
use context::{Checker, Context};
use explain::cascade;

/// The outcome of checking a module under some header.
struct Checked {
    diagnostics: Vec<Diagnostic>,
    /// The oldest version that the gates which were met allow.
    needed: Version,
}

impl Module {
    /// All its errors and warnings, syntax errors included, in source order.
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
        self.check_under(None, None).diagnostics
    }

    /// The same, as if its header named this version and target. A fragment gets its gates checked this way.
    #[must_use]
    pub fn check_for(&self, version: Version, target: Target) -> Vec<Diagnostic> {
        self.check_under(Some(version), Some(target)).diagnostics
    }

    /// The oldest `.version` that has its target and everything that it uses.
    ///
    /// ```
    /// let module = ptxkit::parse(".version 9.0 .target sm_80 .entry k() { ret; }")?;
    /// assert_eq!(module.min_version().to_string(), "7.0");
    /// # Ok::<(), ptxkit::ParseError>(())
    /// ```
    #[must_use]
    pub fn min_version(&self) -> Version {
        self.min_version_under(None)
    }

    /// The same, as if its header named this target. [`Module::check_for`] says whether the target has all that it uses.
    #[must_use]
    pub fn min_version_for(&self, target: Target) -> Version {
        self.min_version_under(Some(target))
    }

    fn min_version_under(&self, target: Option<Target>) -> Version {
        // Under an older version, a flood of errors could end the check before it had met every gate.
        let needed = self.check_under(Some(Version::latest()), target).needed;
        let needed =
            target.or(self.target()).map_or(needed, |target| needed.max(target.min_version()));
        ptxkit_isa::gate::released(needed)
    }

    /// `version` and `target` stand in for those of its header.
    fn check_under(&self, version: Option<Version>, target: Option<Target>) -> Checked {
        let is_unread = |error: &Diagnostic| {
            error.code == Code::NotPtx
                || (error.code == Code::LimitExceeded && self.source.text().is_empty())
        };
        if self.syntax_errors.first().is_some_and(is_unread) {
            return Checked { diagnostics: self.syntax_errors.clone(), needed: Version::new(1, 0) };
        }
        let context = Context::new(self, version, target);
        let bodies = jobs::run(self.jobs, self.bodies.len(), |_, queue| {
            let mut checker = BodyChecker::new(&context);
            while let Some(body) = queue.take() {
                checker.check(body);
            }
            checker
        });
        let mut unplaced = Vec::new();
        for body in &bodies {
            unplaced.extend_from_slice(&body.positions.unplaced);
        }
        let mut top = Checker::new(&context);
        top.top_level();
        top.unplaced_calls(unplaced);
        let mut needed = top.gates.needed;
        let mut reports =
            vec![self.syntax_errors.iter().cloned().collect(), self.findings.clone(), top.report];
        for body in bodies {
            needed = needed.max(body.instructions.gates.needed).max(body.checker.gates.needed);
            reports.push(body.finished);
        }
        let mut diagnostics = Report::merge(reports);
        diagnostics = cascade::keep_first_of_misread_lines(self, diagnostics);
        origin::add_notes(self, &mut diagnostics);
        Checked { diagnostics, needed }
    }
}
