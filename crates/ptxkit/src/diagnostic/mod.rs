//! Errors and warnings: what they hold, which are reported, and how they are shown and fixed.

mod allow;
mod code;
mod fix;
mod level;
mod render;
mod report;
mod rule;
pub(crate) mod wording;

use std::fmt;

pub use allow::AllowComments;
pub use code::Code;
pub use fix::{Fixed, Suggestion, fix};
pub use level::{Group, Level, Levels, Selector, SelectorError};
pub use render::SourceLine;
pub(crate) use render::render_across_files;
pub use report::limit_diagnostics;
pub(crate) use report::{Report, sort_by_place};
pub use rule::{Examples, Rule};

use crate::Span;

/// How much a diagnostic matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// `ptxas` refuses the module, or the lint is denied.
    Error,
    /// `ptxas` takes the module, but it may not do what is meant.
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

/// In the order in which diagnostics are kept under the limit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Standing {
    Refusal,
    /// A warning that the user has made an error.
    Denied,
    Warning,
}

/// A second place that helps to understand a diagnostic.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Label {
    /// The place.
    pub span: Span,
    /// What is there.
    pub message: String,
}

/// An error or a warning. It displays as its message; [`Diagnostic::render`] shows it in its source.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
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
    /// Alternative fixes, the likeliest first.
    pub suggestions: Vec<Suggestion>,
    pub(crate) standing: Standing,
}

// The builders stay out of line: hundreds of places call them, none of them often.
impl Diagnostic {
    /// How the note on the source line starts. A tool that shows that line itself drops the note.
    #[doc(hidden)]
    pub const ORIGIN_NOTE: &str = "compiled from ";

    /// The message of a label at a call that led to the place before it.
    pub const CALL_LABEL: &str = "called from here";

    /// A diagnostic with the usual severity of its code.
    #[inline(never)]
    pub fn new(code: Code, span: Span, message: impl Into<String>) -> Self {
        let is_error = code.severity() == Severity::Error;
        Self {
            code,
            span,
            message: message.into(),
            labels: Vec::new(),
            notes: Vec::new(),
            suggestions: Vec::new(),
            standing: if is_error { Standing::Refusal } else { Standing::Warning },
        }
    }

    /// Whether it is an error or a warning.
    pub fn severity(&self) -> Severity {
        if self.is_error() { Severity::Error } else { Severity::Warning }
    }

    /// Whether it is an error.
    pub fn is_error(&self) -> bool {
        self.standing != Standing::Warning
    }

    /// Whether a level or a comment can silence it: it is a warning, or a warning that was denied.
    pub fn can_be_allowed(&self) -> bool {
        self.standing != Standing::Refusal
    }

    /// The suggestion that [`fix`] would apply.
    pub fn certain_fix(&self) -> Option<&Suggestion> {
        self.suggestions.iter().find(|suggestion| suggestion.is_certain)
    }

    /// Makes it an error that nothing silences, or a warning, whatever its code usually is.
    #[must_use]
    pub fn with_severity(self, severity: Severity) -> Self {
        let is_error = severity == Severity::Error;
        Self { standing: if is_error { Standing::Refusal } else { Standing::Warning }, ..self }
    }

    /// Adds a second place.
    #[inline(never)]
    #[must_use]
    pub fn label(mut self, span: Span, message: impl Into<String>) -> Self {
        self.labels.push(Label { span, message: message.into() });
        self
    }

    /// Adds a note.
    #[inline(never)]
    #[must_use]
    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// Adds a suggestion.
    #[inline(never)]
    #[must_use]
    pub fn suggestion(mut self, suggestion: Suggestion) -> Self {
        self.suggestions.push(suggestion);
        self
    }

    /// Adds a suggestion that takes one edit, and is not certain.
    #[inline(never)]
    #[must_use]
    pub fn suggest(
        self,
        span: Span,
        replacement: impl Into<String>,
        message: impl Into<String>,
    ) -> Self {
        self.suggestion(Suggestion::new(span, replacement, message))
    }

    /// Suggests `candidate`, if there is one, in place of the text at fault.
    #[inline(never)]
    #[must_use]
    pub fn did_you_mean(self, candidate: Option<impl AsRef<str>>) -> Self {
        let Some(candidate) = candidate else { return self };
        let (span, candidate) = (self.span, candidate.as_ref());
        self.suggest(span, candidate, format!("did you mean {}?", wording::quote(candidate)))
    }

    /// Says whether its last suggestion is certain.
    pub(crate) fn certain(mut self, is_certain: bool) -> Self {
        if let Some(last) = self.suggestions.last_mut() {
            last.is_certain = is_certain;
        }
        self
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
