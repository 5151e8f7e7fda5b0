//! Suggested changes to the source, and applying those that are certain.

use std::collections::BTreeSet;

use super::Diagnostic;
use crate::limits::MAX_FIX_ROUNDS;
use crate::{Source, Span};

/// A change to the source that would fix a diagnostic.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Suggestion {
    /// The text to replace; empty for an insertion.
    pub span: Span,
    /// What to put there.
    pub replacement: String,
    /// The suggestion in words.
    pub message: String,
    /// Further places to change, if it takes several edits. None overlaps another.
    pub other_edits: Vec<(Span, String)>,
    /// Whether this is the only thing that can be meant, so that [`fix`] applies it.
    pub is_certain: bool,
}

impl Suggestion {
    /// A guess that takes one edit.
    pub fn new(span: Span, replacement: impl Into<String>, message: impl Into<String>) -> Self {
        let (replacement, message) = (replacement.into(), message.into());
        Self { span, replacement, message, other_edits: Vec::new(), is_certain: false }
    }

    /// Adds another edit.
    #[must_use]
    pub fn edit(mut self, span: Span, replacement: impl Into<String>) -> Self {
        self.other_edits.push((span, replacement.into()));
        self
    }

    /// Says whether it is certain.
    #[must_use]
    pub fn certain(self, is_certain: bool) -> Self {
        Self { is_certain, ..self }
    }

    /// All its edits: each span, with the text that replaces it.
    pub fn edits(&self) -> impl Iterator<Item = (Span, &str)> + Clone {
        let others = self.other_edits.iter().map(|(span, text)| (*span, text.as_str()));
        std::iter::once((self.span, self.replacement.as_str())).chain(others)
    }
}

/// The outcome of [`fix`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Fixed {
    /// The text with the fixes. All other bytes are as they were.
    pub source: Source,
    /// How many fixes were applied.
    pub count: usize,
    /// What `check` says of that text.
    pub diagnostics: Vec<Diagnostic>,
}

/// Applies the certain fixes that `check` finds, and checks again, until none is left.
///
/// ```
/// let text = ".version 8.0 .target sm_80 .entry k() { .reg .b64 p\n ld.gloabl.b64 p, [p]; }";
/// let fixed = ptxkit::fix(text.into(), |source| ptxkit::Parser::new().parse(source.clone()).check());
/// assert!(fixed.source.text().contains("p;\n ld.global.b64"));
/// assert_eq!((fixed.count, fixed.diagnostics.len()), (2, 0));
/// ```
pub fn fix(source: Source, mut check: impl FnMut(&Source) -> Vec<Diagnostic>) -> Fixed {
    let mut fixed = Fixed { diagnostics: check(&source), source, count: 0 };
    for _ in 0..MAX_FIX_ROUNDS {
        let (edits, count) = certain_edits(&fixed.diagnostics, fixed.source.bytes().len());
        if count == 0 {
            break;
        }
        let source = apply(fixed.source.bytes(), &edits).into();
        fixed = Fixed { diagnostics: check(&source), source, count: fixed.count + count };
    }
    fixed
}

/// A fix that touches an earlier one waits for the next round.
fn certain_edits(diagnostics: &[Diagnostic], length: usize) -> (BTreeSet<(Span, &str)>, usize) {
    let (mut edits, mut count) = (BTreeSet::<(Span, &str)>::new(), 0);
    for suggestion in diagnostics.iter().filter_map(Diagnostic::certain_fix) {
        let is_free = |(span, _): (Span, &str)| {
            let past = (Span { start: span.end.saturating_add(1), end: 0 }, "");
            let before = edits.range(..past).next_back();
            span.end() <= length && before.is_none_or(|(other, _)| other.end < span.start)
        };
        if suggestion.edits().all(is_free) {
            edits.extend(suggestion.edits());
            count += 1;
        }
    }
    (edits, count)
}

fn apply(bytes: &[u8], edits: &BTreeSet<(Span, &str)>) -> Vec<u8> {
    let (mut result, mut copied) = (Vec::with_capacity(bytes.len()), 0);
    for (span, replacement) in edits {
        result.extend_from_slice(bytes.get(copied..span.start()).unwrap_or_default());
        result.extend_from_slice(replacement.as_bytes());
        copied = copied.max(span.end());
    }
    result.extend_from_slice(&bytes[copied..]);
    result
}
