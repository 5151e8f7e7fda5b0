//! Collects what the statements of one file give, and applies its `allow` comments.

use std::collections::BTreeMap;

use foldhash::HashSet;
use ptxkit::limits::MAX_DIAGNOSTICS;
use ptxkit::{AllowComments, CheckOptions, Code, Diagnostic, Group, Level, Span};

use crate::codes::CODES;
use crate::host::Unit;

/// What a file's statements gave.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Checked {
    /// The errors and warnings, in source order.
    pub diagnostics: Vec<Diagnostic>,
    /// How many statements were checked in full.
    pub checked: usize,
    /// The others, each with the reason. They were checked as far as is certain.
    pub skipped: Vec<(Span, &'static str)>,
}

/// What became of a statement. Of several readings, uses or targets, the greatest counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fate {
    /// It is counted in the header whose macro has it.
    Borrowed,
    /// It is no PTX of this build, for this reason.
    Absent(&'static str),
    Checked,
    /// It was checked only in part, for this reason.
    Partial(&'static str),
}

pub(crate) struct Pass<'u> {
    unit: &'u Unit<'u>,
    /// Each with its statement.
    found: Vec<(Span, Diagnostic)>,
    /// By the start of each.
    statements: BTreeMap<usize, (Span, Fate)>,
    seen: HashSet<(Span, Code, String)>,
}

impl<'u> Pass<'u> {
    pub fn new(unit: &'u Unit<'u>) -> Self {
        Self { unit, found: Vec::new(), statements: BTreeMap::new(), seen: HashSet::default() }
    }

    pub fn count(&mut self, span: Span, fate: Fate) {
        let known = self.statements.entry(span.start()).or_insert((span, fate));
        if fate > known.1 {
            *known = (span, fate);
        }
    }

    /// A macro or a second target gives the same finding again.
    pub fn add(&mut self, statement: Span, found: Diagnostic) {
        if self.seen.insert((found.span, found.code, found.message.clone())) {
            self.found.extend(self.in_own_text(statement, found).map(|found| (statement, found)));
        }
    }

    /// Forgets the latest findings, as far as they are of these statements.
    pub fn retract(&mut self, statements: &[Span]) {
        while self.found.pop_if(|(statement, _)| statements.contains(statement)).is_some() {}
    }

    /// An error in the text of a header's macro moves to the statement. A warning is left to the check
    /// of that header, where a comment may allow it.
    fn in_own_text(&self, statement: Span, mut found: Diagnostic) -> Option<Diagnostic> {
        let Unit { text, own_end, headers, .. } = self.unit;
        let first_line = |start: usize| {
            Span::new(
                start,
                text[start..*own_end].find(['\r', '\n']).map_or(*own_end, |it| start + it),
            )
        };
        if found.span.end() > *own_end && found.span.start() >= *own_end {
            let place = headers.describe(text, found.span.start()).filter(|_| found.is_error())?;
            found
                .notes
                .push(format!("the text at fault is in a macro, at {}", place.escape_debug()));
            found.span = statement;
        }
        found.labels.retain(|it| it.span.end() <= *own_end);
        found.suggestions.retain(|it| {
            let is_own = it.edits().all(|(span, _)| span.end() <= *own_end);
            found.notes.extend((!is_own).then(|| it.message.clone()));
            is_own
        });
        if found.span.end() > *own_end {
            found.span = first_line(found.span.start());
        }
        Some(found)
    }

    /// The statement that a comment is in or whose line it ends, or else the next.
    fn covered(&self, text: &str, comment: Span) -> Span {
        let span = |(_, &(span, _)): (&usize, &(Span, Fate))| span;
        let before = self.statements.range(..comment.start()).next_back().map(span);
        let is_own = |span: &Span| {
            text.get(span.end()..comment.start()).is_none_or(|between| !between.contains('\n'))
        };
        let after = || self.statements.range(comment.start()..).next().map(span);
        before.filter(is_own).or_else(after).unwrap_or(comment)
    }

    /// `unread` are the statements that were only counted.
    pub fn finish(
        mut self,
        comments: &[Span],
        unread: &[(Span, &'static str)],
        options: &CheckOptions,
    ) -> Checked {
        let text = &self.unit.text[..self.unit.own_end];
        let allowed = AllowComments::new(
            text,
            comments.iter().map(|&it| (it, self.covered(text, it))),
            CODES,
        );
        unread.iter().for_each(|&(span, reason)| self.count(span, Fate::Absent(reason)));
        let mut diagnostics = Vec::new();
        for (statement, found) in self.found {
            // A finding in a macro's text belongs to the statement that uses it.
            let is_allowed = allowed.allows_at(&found, statement.start());
            diagnostics.extend(options.levels.apply(found).filter(|_| !is_allowed));
        }
        // For another target, or with the rest of its text, a statement may need its comment.
        let is_exhaustive = diagnostics.len() <= MAX_DIAGNOSTICS
            && diagnostics.iter().all(Diagnostic::can_be_allowed)
            && !self.statements.values().any(|(_, fate)| matches!(fate, Fate::Partial(_)));
        // Only the compiled code can tell whether a comment on what it does is needed.
        let mut sought = options.levels.clone();
        let unsought = Code::all().filter(|it| it.group().is_some_and(Group::is_about_behaviour));
        unsought.for_each(|code| sought.set(code, Level::Allow));
        let unused = if is_exhaustive { allowed.unused(&sought) } else { Vec::new() };
        let about_comments = allowed.faults().iter().cloned().chain(unused);
        diagnostics.extend(about_comments.filter_map(|it| options.levels.apply(it)));
        let mut checked =
            Checked { diagnostics: ptxkit::limit_diagnostics(diagnostics), ..Checked::default() };
        for (span, fate) in self.statements.into_values() {
            match fate {
                Fate::Borrowed => {}
                Fate::Checked => checked.checked += 1,
                Fate::Absent(reason) | Fate::Partial(reason) => {
                    checked.skipped.push((span, reason))
                }
            }
        }
        checked
    }
}
