//! Holds what a module uses against its `.version` and `.target`.

use std::fmt::Display;

use ptxkit_isa::table::Gate;
use ptxkit_isa::{Target, Version, gate};

use crate::syntax::module::Header;
use crate::{Code, Diagnostic, Span};

#[derive(Clone, Copy)]
pub(super) struct Gates {
    pub header: Header,
    /// The oldest version that the gates so far allow.
    pub needed: Version,
}

/// The gate of something other than an instruction: a version, and the lowest number of a target.
#[derive(Clone, Copy)]
pub(super) struct Feature {
    since: Version,
    lowest_target: u16,
}

impl Feature {
    pub const fn since(major: u16, minor: u16) -> Self {
        Self { since: Version::new(major, minor), lowest_target: 0 }
    }

    pub const fn on(self, lowest_target: u16) -> Self {
        Self { lowest_target, ..self }
    }
}

impl From<Version> for Feature {
    fn from(since: Version) -> Self {
        Self { since, lowest_target: 0 }
    }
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
        Self { header, needed: Version::new(1, 0) }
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

    pub fn require_feature(
        &mut self,
        feature: Feature,
        span: Span,
        subject: &dyn Display,
    ) -> Option<Diagnostic> {
        let takes = |target: Target| target.number() >= feature.lowest_target;
        let unmet = if self.target().is_none_or(takes) {
            self.needed = self.needed.max(feature.since);
            (self.version() < feature.since).then_some(Unmet::Version(feature.since))?
        } else {
            Unmet::Target
        };
        Some(self.describe(unmet, &takes, span, &subject.to_string()))
    }

    /// Fails for something that is gone from the version `removal` on.
    pub fn refuse_from(
        &self,
        removal: Version,
        span: Span,
        subject: &str,
    ) -> Result<(), Diagnostic> {
        let Some((_, version_span)) =
            self.header.version.filter(|&(version, _)| version >= removal)
        else {
            return Ok(());
        };
        let error =
            Diagnostic::new(Code::Removed, span, format!("{subject} was removed in PTX {removal}"));
        Err(if version_span == Span::default() {
            error
        } else {
            error.label(version_span, "the module's version is set here")
        })
    }

    /// `gates` are all that the subject has, so that the targets named do take it.
    pub fn explain(&self, unmet: Unmet, gates: &[Gate], span: Span, subject: &str) -> Diagnostic {
        let takes = |target| gates.iter().all(|gate| gate::since(gate, target).is_some());
        self.describe(unmet, &takes, span, subject)
    }

    fn describe(
        &self,
        unmet: Unmet,
        takes: &dyn Fn(Target) -> bool,
        span: Span,
        subject: &str,
    ) -> Diagnostic {
        let version = self.version();
        let target = self.target().map_or("this target", Target::as_str);
        let version_span =
            self.header.version.map(|(_, span)| span).filter(|span| *span != Span::default());
        let target_span =
            self.header.target.map(|(_, span)| span).filter(|span| *span != Span::default());
        let with = |error: Diagnostic, span: Option<Span>, message| match span {
            Some(span) => error.label(span, message),
            None => error,
        };
        match unmet {
            Unmet::Version(since) => {
                let error = Diagnostic::new(
                    Code::NeedsVersion,
                    span,
                    format!("{subject} needs PTX {since} or later, not {version}"),
                );
                let error = with(error, version_span, "the module's version is set here");
                match version_span {
                    Some(span) => error.suggest(
                        span,
                        format!(".version {since}"),
                        format!("raise the version to {since}"),
                    ),
                    None => error,
                }
            }
            Unmet::Target => {
                let targets = gate::describe_targets(takes);
                let error = Diagnostic::new(
                    Code::NeedsTarget,
                    span,
                    format!("{subject} needs {targets}, not {target}"),
                );
                with(error, target_span, "the module's target is set here")
            }
            Unmet::Removed => {
                let error = Diagnostic::new(
                    Code::Removed,
                    span,
                    format!("{subject} is no longer legal in PTX {version} for {target}"),
                );
                with(error, version_span, "the module's version is set here")
            }
        }
    }
}
