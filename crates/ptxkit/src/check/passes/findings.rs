//! Where a check puts what it finds.

use crate::diagnostic::{Report, Standing};
use crate::syntax::Function;
use crate::{Code, Diagnostic, Incomplete, Levels};

/// Whether some comment silences a diagnostic.
pub(crate) type IsAllowed<'r> = &'r (dyn Fn(&Diagnostic) -> bool + Sync);

/// The findings of one check, in one body or in the module. Levels and comments apply before the
/// limit does, so silenced findings crowd out nothing.
pub(crate) struct Findings<'r> {
    pub code: Code,
    pub levels: &'r Levels,
    pub is_allowed: IsAllowed<'r>,
    pub report: Report,
    pub incomplete: Vec<Incomplete>,
}

impl Findings<'_> {
    pub fn push(&mut self, diagnostic: Diagnostic) {
        if !(self.is_allowed)(&diagnostic)
            && let Some(diagnostic) = self.levels.apply(diagnostic)
        {
            self.report.push(diagnostic);
        }
    }

    /// Whether the check can stop, since nothing more would be kept.
    pub fn is_full(&self) -> bool {
        let is_full = |standing| !self.report.takes(standing);
        is_full(Standing::Refusal)
            || (self.code.severity() == crate::Severity::Warning
                && (is_full(Standing::Denied) || is_full(Standing::Warning)))
    }

    /// Records that the check could not analyse all of `function`.
    pub fn give_up(&mut self, function: Function<'_>, reason: &str) {
        self.incomplete.push(Incomplete::new(self.code, function, reason));
    }
}

impl Extend<Diagnostic> for Findings<'_> {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, diagnostics: I) {
        let mut diagnostics = diagnostics.into_iter();
        while !self.is_full()
            && let Some(diagnostic) = diagnostics.next()
        {
            self.push(diagnostic);
        }
    }
}
