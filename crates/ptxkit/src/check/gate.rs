//! Holds what a module uses against its `.version` and `.target`.

use ptxkit_isa::table::Gate;
use ptxkit_isa::{Keyword, Target, Version, gate};

use crate::syntax::module::Header;
use crate::{Code, Diagnostic, Span};

#[derive(Clone, Copy)]
pub(super) struct Gates {
    pub header: Header,
    /// The oldest version that the gates so far allow.
    pub needed: Version,
}

/// Why a feature is not available.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unmet {
    Version(Version),
    Removed,
    Target,
}

impl Gates {
    pub fn new(header: Header) -> Self {
        Self { header, needed: Version::FIRST }
    }

    /// With no `.version`, that is reported once, and nothing else is held against it.
    pub fn version(&self) -> Version {
        self.header.version.map_or_else(Version::latest, |(version, _)| version)
    }

    pub fn target(&self) -> Option<Target> {
        self.header.target.map(|(target, _)| target)
    }

    pub fn test(&mut self, gate: Gate) -> Option<Unmet> {
        let Some(since) = self
            .target()
            .map_or_else(|| Some(gate::oldest(gate)), |target| gate::since(gate, target))
        else {
            return Some(Unmet::Target);
        };
        self.needed = self.needed.max(since);
        (self.version() < since).then_some(Unmet::Version(since))
    }

    /// For a gate past which a feature is gone.
    pub fn test_closing(&self, gate: Gate) -> Option<Unmet> {
        (self.header.version.is_some() && gate::holds(gate, self.version(), self.target()?))
            .then_some(Unmet::Removed)
    }

    /// The error, if any of `gates` does not hold for what `subject` names.
    pub fn require(
        &mut self,
        gates: &[Gate],
        span: Span,
        subject: impl FnOnce() -> String,
    ) -> Option<Diagnostic> {
        let unmet = gates.iter().filter_map(|gate| self.test(gate)).max()?;
        Some(self.explain(unmet, gates, span, &subject()))
    }

    /// The error, if the keyword or construct at `span` is not there yet, or is gone.
    pub fn require_keyword(&mut self, keyword: &Keyword, span: Span) -> Option<Diagnostic> {
        if !self.is_gone(keyword) {
            return self.require(keyword.gates, span, || keyword.subject());
        }
        let (until, subject) = (keyword.until?, keyword.subject());
        let error = match gate::oldest(until) {
            Version::FIRST => {
                let targets = gate::describe_targets(|target| gate::since(until, target).is_some());
                let message = format!("{subject} is not for {targets}");
                Diagnostic::new(Code::InvalidHeader, span, message)
            }
            removal => {
                let message = format!("{subject} was removed in PTX {removal}");
                self.with_version(Diagnostic::new(Code::Removed, span, message))
            }
        };
        Some(if keyword.help.is_empty() { error } else { error.note(keyword.help) })
    }

    /// Whether the header is past the last that takes `keyword`. An unknown version is past none.
    pub fn is_gone(&self, keyword: &Keyword) -> bool {
        let since =
            |until| self.target().map_or(Some(gate::oldest(until)), |it| gate::since(until, it));
        let version = self.header.version.map_or(Version::FIRST, |(version, _)| version);
        let is_of_targets = |since| since == Version::FIRST && self.target().is_none();
        keyword.until.and_then(since).is_some_and(|since| since <= version && !is_of_targets(since))
    }

    /// The error, if the version is older than `since`.
    pub fn require_version(
        &mut self,
        since: Version,
        span: Span,
        subject: &str,
    ) -> Option<Diagnostic> {
        self.needed = self.needed.max(since);
        (self.version() < since).then(|| self.explain(Unmet::Version(since), &[], span, subject))
    }

    fn version_span(&self) -> Option<Span> {
        self.header.version.map(|(_, span)| span).filter(|span| *span != Span::default())
    }

    fn with_version(&self, error: Diagnostic) -> Diagnostic {
        let label = |error: Diagnostic, span| error.label(span, "the module's version is set here");
        self.version_span().into_iter().fold(error, label)
    }

    /// `gates` are all that the subject has, so that the targets named do take it.
    pub fn explain(&self, unmet: Unmet, gates: &[Gate], span: Span, subject: &str) -> Diagnostic {
        let version = self.version();
        let target = self.target().map_or("this target", Target::as_str);
        match unmet {
            Unmet::Version(since) => {
                let since = gate::released(since);
                let message = format!("{subject} needs PTX {since} or later, not {version}");
                let error = self.with_version(Diagnostic::new(Code::NeedsVersion, span, message));
                self.version_span().into_iter().fold(error, |error, span| {
                    let advice = format!("raise the version to {since}");
                    error.suggest(span, format!(".version {since}"), advice)
                })
            }
            Unmet::Target => {
                let takes = |target| gates.iter().all(|gate| gate::since(gate, target).is_some());
                let message =
                    format!("{subject} needs {}, not {target}", gate::describe_targets(takes));
                let error = Diagnostic::new(Code::NeedsTarget, span, message);
                match self.header.target.filter(|&(_, span)| span != Span::default()) {
                    Some((_, span)) => error.label(span, "the module's target is set here"),
                    None => error,
                }
            }
            Unmet::Removed => {
                let message = format!("{subject} is no longer legal in PTX {version} for {target}");
                self.with_version(Diagnostic::new(Code::Removed, span, message))
            }
        }
    }
}
