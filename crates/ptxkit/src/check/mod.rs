//! The checker: the verdict of the front end of `ptxas`, with every fault and its cause.
//!
//! - `instruction`: each instruction against the spec, with `mnemonic`, `operand` and `rules` for its faults
//! - `gate`: versions and targets
//! - `undeclared`: names with no declaration

mod gate;
mod instruction;
mod mnemonic;
mod operand;
mod rules;
mod undeclared;

use ptxkit_isa::{Target, Version};

use crate::diagnostic::Report;
use crate::syntax::module::Header;
use crate::{Diagnostic, Module, Span, jobs};
use gate::Gates;
use instruction::InstructionChecker;
use undeclared::Undeclared;

/// The outcome of checking a module under some header.
pub(crate) struct Checked {
    pub diagnostics: Vec<Diagnostic>,
    /// The oldest version that the gates which were met allow.
    pub needed: Version,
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
    pub fn check(&self) -> Vec<Diagnostic> {
        self.check_under(self.header).diagnostics
    }

    /// The same, as if its header named this version and target. A fragment gets its gates checked this way.
    pub fn check_for(&self, version: Version, target: Target) -> Vec<Diagnostic> {
        let header = Header {
            version: Some((version, Span::default())),
            target: Some((target, Span::default())),
        };
        self.check_under(header).diagnostics
    }

    /// The oldest `.version` that has its target and everything that it uses.
    pub fn min_version(&self) -> Version {
        self.min_version_under(self.header)
    }

    /// The same, as if its header named this target. [`Module::check_for`] says whether the target has all that it uses.
    pub fn min_version_for(&self, target: Target) -> Version {
        self.min_version_under(Header { target: Some((target, Span::default())), ..self.header })
    }

    fn min_version_under(&self, header: Header) -> Version {
        // `ptxas` lets some features of 6.0 pass under 5.1, a version that no release of CUDA had.
        let needed = self
            .check_under(header)
            .needed
            .max(header.target.map_or(Version::new(1, 0), |(target, _)| target.min_version()));
        if needed == Version::new(5, 1) { Version::new(6, 0) } else { needed }
    }

    pub(crate) fn check_under(&self, header: Header) -> Checked {
        let undeclared = Undeclared::new(self);
        let new_checker = |_| InstructionChecker::new(self, Gates::new(header), &undeclared);
        let (_, checkers) =
            jobs::map(self.jobs, self.bodies.len(), new_checker, InstructionChecker::check_body);
        let needed =
            checkers.iter().map(|checker| checker.gates.needed).max().unwrap_or(Version::new(1, 0));
        let parser_reports = [self.syntax_errors.iter().cloned().collect(), self.findings.clone()];
        let diagnostics = Report::merge(
            parser_reports.into_iter().chain(checkers.into_iter().map(|checker| checker.report)),
        );
        Checked { diagnostics, needed }
    }
}
