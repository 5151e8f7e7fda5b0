//! Collecting diagnostics under the limit on their number.

use super::{Code, Diagnostic, Standing};
use crate::limits::MAX_DIAGNOSTICS;

pub(crate) fn sort_by_place(diagnostics: &mut [Diagnostic]) {
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
}

/// Puts diagnostics in source order, and keeps at most [`MAX_DIAGNOSTICS`], errors first. If any are
/// left out, one more at the end says so.
#[must_use]
pub fn limit_diagnostics(mut diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    diagnostics.sort_by_key(|diagnostic| (diagnostic.standing, diagnostic.span.start));
    let remark = diagnostics.get(MAX_DIAGNOSTICS).map(|dropped| match dropped.is_error() {
        true => {
            let message = format!("stopping here after {MAX_DIAGNOSTICS} errors");
            Diagnostic::new(Code::TooManyErrors, dropped.span, message)
        }
        false => {
            let message = format!("more warnings follow, past {MAX_DIAGNOSTICS} diagnostics");
            Diagnostic::new(Code::TooManyWarnings, dropped.span, message)
        }
    });
    diagnostics.truncate(MAX_DIAGNOSTICS);
    sort_by_place(&mut diagnostics);
    diagnostics.extend(remark);
    diagnostics
}

/// Diagnostics being collected, in source order. Of each standing it keeps one more than the limit,
/// which shows that there are others.
#[derive(Debug, Clone, Default)]
pub(crate) struct Report {
    pub(crate) diagnostics: Vec<Diagnostic>,
    counts: [usize; 3],
}

impl Report {
    /// Once it is full of errors, callers stop looking: making a diagnostic can be costly.
    pub(crate) fn is_full(&self) -> bool {
        !self.takes(Standing::Refusal)
    }

    pub(crate) fn takes(&self, standing: Standing) -> bool {
        self.counts[standing as usize] <= MAX_DIAGNOSTICS
    }

    #[inline(never)]
    pub(crate) fn push(&mut self, diagnostic: Diagnostic) {
        if self.takes(diagnostic.standing) {
            self.counts[diagnostic.standing as usize] += 1;
            self.diagnostics.push(diagnostic);
        }
    }

    /// Adds diagnostics, in any order, on text that comes after all of its own.
    pub(crate) fn absorb(&mut self, mut later: Vec<Diagnostic>) {
        sort_by_place(&mut later);
        later.into_iter().for_each(|diagnostic| self.push(diagnostic));
    }

    /// Empties it.
    pub(crate) fn take(&mut self) -> Vec<Diagnostic> {
        std::mem::take(self).diagnostics
    }
}

impl FromIterator<Diagnostic> for Report {
    fn from_iter<I: IntoIterator<Item = Diagnostic>>(diagnostics: I) -> Self {
        let mut report = Self::default();
        diagnostics.into_iter().for_each(|diagnostic| report.push(diagnostic));
        report
    }
}
