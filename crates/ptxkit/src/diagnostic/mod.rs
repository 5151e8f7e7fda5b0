//! Errors and warnings.

mod code;
mod render;
pub(crate) mod wording;

pub use code::Code;

use std::fmt;

use crate::Span;
use crate::limits::MAX_DIAGNOSTICS;

/// How much a diagnostic matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// The front end of `ptxas` refuses the module.
    Error,
    /// The front end of `ptxas` takes the module, but code generation refuses it or it misleads.
    Warning,
}

impl Severity {
    /// `error` or `warning`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
        }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// A second place that helps to understand a diagnostic.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// The place.
    pub span: Span,
    /// What is there.
    pub message: String,
}

/// A change to the source that would probably fix a diagnostic.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The text to replace; empty for an insertion.
    pub span: Span,
    /// What to put there.
    pub replacement: String,
    /// The suggestion in words.
    pub message: String,
}

/// An error or a warning. It displays as its message; [`Diagnostic::render`] shows it in its source.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// The kind of fault, which is stable across releases.
    pub code: Code,
    /// The text at fault.
    pub span: Span,
    /// What is wrong, in one line. The wording may change.
    pub message: String,
    /// Other places that matter.
    pub labels: Vec<Label>,
    /// What to do, and what else to know.
    pub notes: Vec<String>,
    /// Alternative fixes.
    pub suggestions: Vec<Suggestion>,
}

impl Diagnostic {
    /// Whether it is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.code.severity()
    }

    /// Whether it is an error.
    pub fn is_error(&self) -> bool {
        self.severity() == Severity::Error
    }

    // The builders stay out of line: hundreds of places call them, none of them often.
    #[inline(never)]
    pub(crate) fn new(code: Code, span: Span, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { code, span, message, labels: Vec::new(), notes: Vec::new(), suggestions: Vec::new() }
    }

    #[inline(never)]
    pub(crate) fn label(mut self, span: Span, message: impl Into<String>) -> Self {
        self.labels.push(Label { span, message: message.into() });
        self
    }

    #[inline(never)]
    pub(crate) fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    #[inline(never)]
    pub(crate) fn suggest(
        mut self,
        span: Span,
        replacement: impl Into<String>,
        message: impl Into<String>,
    ) -> Self {
        self.suggestions.push(Suggestion {
            span,
            replacement: replacement.into(),
            message: message.into(),
        });
        self
    }

    /// Suggests `candidate`, if there is one, in place of the text at fault.
    #[inline(never)]
    pub(crate) fn did_you_mean(self, candidate: Option<impl AsRef<str>>) -> Self {
        let Some(candidate) = candidate else { return self };
        let (span, candidate) = (self.span, candidate.as_ref());
        self.suggest(span, candidate, format!("did you mean {}?", wording::quote(candidate)))
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

pub(crate) fn sort_by_place(diagnostics: &mut [Diagnostic]) {
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
}

/// Diagnostics being collected, in source order. It keeps one error and one warning more than the
/// limit, which shows that there are others.
#[derive(Debug, Clone, Default)]
pub(crate) struct Report {
    pub(crate) diagnostics: Vec<Diagnostic>,
    errors: usize,
}

impl Report {
    /// Once it is full of errors, callers stop looking: making a diagnostic can be costly.
    pub(crate) fn is_full(&self) -> bool {
        self.errors > MAX_DIAGNOSTICS
    }

    /// Whether another warning would be kept.
    pub(crate) fn takes_warnings(&self) -> bool {
        self.diagnostics.len() - self.errors <= MAX_DIAGNOSTICS
    }

    #[inline(never)]
    pub(crate) fn push(&mut self, diagnostic: Diagnostic) {
        let is_kept = if diagnostic.is_error() { !self.is_full() } else { self.takes_warnings() };
        if is_kept {
            self.errors += usize::from(diagnostic.is_error());
            self.diagnostics.push(diagnostic);
        }
    }

    /// Empties reports on text that comes after all of its own into it.
    pub(crate) fn absorb(&mut self, reports: [&mut Report; 2]) {
        let [first, second] = reports.map(std::mem::take);
        let (mut all, mut rest) = (first.diagnostics, second.diagnostics);
        all.append(&mut rest);
        sort_by_place(&mut all);
        for diagnostic in all {
            self.push(diagnostic);
        }
    }

    /// The first diagnostics of all the reports, in source order.
    pub(crate) fn merge(reports: Vec<Report>) -> Vec<Diagnostic> {
        let mut all = Vec::new();
        for mut report in reports {
            all.append(&mut report.diagnostics);
        }
        sort_by_place(&mut all);
        if let Some(first_dropped) = all.get(MAX_DIAGNOSTICS).map(|diagnostic| diagnostic.span) {
            let fails = all[MAX_DIAGNOSTICS..].iter().any(Diagnostic::is_error);
            let code = if fails { Code::TooManyErrors } else { Code::TooManyWarnings };
            let message = format!("stopping here after {MAX_DIAGNOSTICS} diagnostics");
            all.truncate(MAX_DIAGNOSTICS);
            all.push(Diagnostic::new(code, first_dropped, message));
        }
        all
    }
}

impl FromIterator<Diagnostic> for Report {
    fn from_iter<I: IntoIterator<Item = Diagnostic>>(diagnostics: I) -> Self {
        let mut report = Self::default();
        diagnostics.into_iter().for_each(|diagnostic| report.push(diagnostic));
        report
    }
}
