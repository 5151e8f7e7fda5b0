//! The oldest `.version` that a module could have.

use std::fmt;

use ptxkit_isa::{Target, Version, gate};

use super::front_end;
use crate::{Code, Diagnostic, Module};

/// Why the oldest `.version` of a module cannot be known: it uses something that ptxkit does not know.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnknownVersion(Box<Diagnostic>);

impl UnknownVersion {
    /// The first error of the module, which shows what ptxkit cannot judge.
    pub fn cause(&self) -> &Diagnostic {
        &self.0
    }
}

impl fmt::Display for UnknownVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the oldest `.version` of the module is unknown: {}", self.0)
    }
}

impl std::error::Error for UnknownVersion {}

impl Module {
    /// The oldest `.version` that has its target and everything that it uses.
    ///
    /// Where [`Module::try_min_version`] cannot tell, this is the module's own `.version` or the
    /// oldest that the rest needs, whichever is later. So it never lowers a module on a guess.
    ///
    /// ```
    /// let module = ptxkit::parse(".version 9.0 .target sm_80 .entry k() { ret; }")?;
    /// assert_eq!(module.min_version().to_string(), "7.0");
    /// # Ok::<(), ptxkit::ParseError>(())
    /// ```
    #[must_use]
    pub fn min_version(&self) -> Version {
        self.oldest_version(None).0
    }

    /// The oldest `.version` that has `target`, or the module's own target, and all that it uses.
    /// [`Module::check_for`] says whether that target has all of it.
    ///
    /// # Errors
    /// If the module has an error that a later PTX could make right, such as an unknown target,
    /// instruction, modifier or type of operand.
    pub fn try_min_version(&self, target: Option<Target>) -> Result<Version, UnknownVersion> {
        let (version, unknown) = self.oldest_version(target);
        unknown.map_or(Ok(version), |cause| Err(UnknownVersion(Box::new(cause))))
    }

    fn oldest_version(&self, target: Option<Target>) -> (Version, Option<Diagnostic>) {
        // Under an older version, a flood of errors could end the check before it had met every gate.
        let checked = front_end(self, Some(Version::latest()), target);
        let of_target = target.or(self.target()).map(Target::min_version);
        let needed = gate::released(of_target.map_or(checked.needed, |it| it.max(checked.needed)));
        let is_cut_short = checked.errors.len() > crate::limits::MAX_DIAGNOSTICS;
        let is_newer = self.version().is_some_and(|version| version > Version::latest());
        // What a known version refuses for its target or age is still something that ptxkit knows.
        let is_understood = |error: &Diagnostic| match error.code {
            _ if is_cut_short => false,
            Code::NeedsTarget => !is_newer,
            Code::InvalidCharacter => self.syntax_errors().is_empty(),
            code => code == Code::Removed,
        };
        match checked.errors.into_iter().find(|error| !is_understood(error)) {
            Some(cause) => (self.version().map_or(needed, |own| own.max(needed)), Some(cause)),
            None => (needed, None),
        }
    }
}
