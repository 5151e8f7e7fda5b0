//! Leads from the diagnostics of a module to its source files.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use ptxkit::analysis::SourceMap;
use ptxkit::{CheckOptions, Checked, Diagnostic, Group, Incomplete, Label, Levels, Module, Span};
use ptxkit_machine::Check;

use super::finding::{Finding, Frame, Place};
use super::library::is_library;
use super::names::demangle_all;
use super::source_line::SourceLine;
use crate::display::{frames, printable};
use crate::input::{SourceFile, SourceFiles};

/// No system has longer paths, and each place repeats the name.
const MAX_NAME_BYTES: usize = 4096;
/// How many outer calls a note names.
const MAX_NAMED_CALLS: usize = 3;

/// The source of one module. It does no work until there is a diagnostic.
pub struct Sources<'a> {
    module: &'a Module,
    input: Option<&'a Path>,
    files: &'a SourceFiles,
    map: OnceLock<SourceMap<'a>>,
    by_name: Mutex<HashMap<Arc<str>, Named>>,
}

/// What the name in a `.file` leads to.
#[derive(Clone)]
struct Named {
    path: Arc<str>,
    file: Option<Arc<SourceFile>>,
    is_library: bool,
}

impl<'a> Sources<'a> {
    /// `input` is the file that holds the module. Relative names are also tried beside it.
    pub fn new(module: &'a Module, input: Option<&'a Path>, files: &'a SourceFiles) -> Self {
        Self { module, input, files, map: OnceLock::new(), by_name: Mutex::default() }
    }

    /// Checks a module, under the comments in it and in its source.
    pub fn check(
        module: &Arc<Module>,
        input: Option<&Path>,
        files: &SourceFiles,
        options: &CheckOptions,
    ) -> (Vec<Finding>, Vec<Incomplete>) {
        let sources = Sources::new(module, input, files);
        let Checked { diagnostics, incomplete, .. } =
            module.check_allowing(options, &|found| sources.allows(found));
        (diagnostics.into_iter().map(|found| sources.finding(found)).collect(), incomplete)
    }

    /// What `levels` and the comments in the module and in its source leave of the diagnostics of a run.
    pub fn findings(&self, all: &[Diagnostic], levels: &Levels) -> Vec<Finding> {
        let comments = std::cell::LazyCell::new(|| self.module.allow_comments());
        let kept = all.iter().filter_map(|found| levels.apply(found.clone()));
        let kept = kept.filter(|found| !comments.allows(found) && !self.allows(found));
        kept.map(|found| self.finding(found)).collect()
    }

    /// Whether a comment in the source covers any frame of any of its places.
    pub fn allows(&self, diagnostic: &Diagnostic) -> bool {
        let covers = |frame: Frame| {
            let file = self.named(&frame)?.file?;
            let line = file.source.line_span(frame.line as usize)?;
            Some(file.comments.allows_at(diagnostic, line.start()))
        };
        let labels = diagnostic.labels.iter().map(|label| label.span);
        let spans = std::iter::once(diagnostic.span).chain(labels);
        diagnostic.can_be_allowed()
            && belongs_to_source(diagnostic)
            && spans.flat_map(|span| self.frames(span)).any(|frame| covers(frame) == Some(true))
    }

    fn finding(&self, mut diagnostic: Diagnostic) -> Finding {
        let (is_moved, mut calls) = (belongs_to_source(&diagnostic), Vec::new());
        let shown = if is_moved { self.leave_libraries(&mut diagnostic) } else { diagnostic.span };
        let mut locate = |span| {
            let frames = self.frames(span);
            let (own, note) = is_moved.then(|| self.own_line(&frames)).flatten().unzip();
            calls.extend(note.flatten());
            Place { frames, own }
        };
        let place = Place { frames: self.frames(diagnostic.span), ..locate(shown) };
        let labels = diagnostic.labels.iter().map(|label| locate(label.span)).collect();
        if is_moved {
            demangle_all(self.module, &mut diagnostic);
        }
        if place.own.is_some() {
            diagnostic.notes.retain(|note| !note.starts_with(Diagnostic::ORIGIN_NOTE));
        }
        let mut seen = HashSet::new();
        diagnostic.notes.extend(calls.into_iter().filter(|it| seen.insert(it.clone())));
        Finding { diagnostic, place, labels }
    }

    /// Drops the calls that libraries make, and gives the first place on the way to its own that is the user's.
    fn leave_libraries(&self, diagnostic: &mut Diagnostic) -> Span {
        let is_users = |span| {
            self.frames(span).iter().filter_map(|it| self.named(it)).any(|it| !it.is_library)
        };
        let (own, is_call) =
            (diagnostic.span, |label: &Label| label.message == Diagnostic::CALL_LABEL);
        if !is_users(own) && !diagnostic.labels.iter().any(|label| is_users(label.span)) {
            return own;
        }
        diagnostic.labels.retain(|label| !is_call(label) || is_users(label.span));
        let after_own = diagnostic.labels.iter().find(|label| label.span != own);
        after_own.filter(|label| is_call(label) && !is_users(own)).map_or(own, |call| call.span)
    }

    /// The innermost frame that is the user's, or else the outermost, and a note on the others.
    fn own_line(&self, frames: &[Frame]) -> Option<(SourceLine, Option<String>)> {
        let known: Vec<_> = frames.iter().filter_map(|it| Some((it, self.named(it)?))).collect();
        let outermost = known.len().checked_sub(1)?;
        let at = known.iter().position(|(_, named)| !named.is_library).unwrap_or(outermost);
        let line = |(frame, named): &(&Frame, Named)| {
            let Named { path, file, .. } = named.clone();
            SourceLine::new(path, file, frame.line as usize, frame.column as usize)
        };
        // The path of a toolkit says little, and that of the line itself is shown already.
        let is_brief = |named: &Named| named.is_library || named.path == known[at].1.path;
        let brief = |(frame, named): &(&Frame, Named)| {
            let last = named.path.rsplit(['/', '\\']).next().filter(|_| is_brief(named));
            format!("{}:{}", printable(last.unwrap_or(&named.path)), frame.line)
        };
        let inner = known[..at].first().map(|it| format!("leads to {}", brief(it)));
        let mut calls: Vec<_> = known[at + 1..].iter().map(brief).collect();
        if calls.len() > MAX_NAMED_CALLS {
            calls.splice(MAX_NAMED_CALLS - 1..calls.len() - 1, ["…".to_owned()]);
        }
        let outer = (!calls.is_empty()).then(|| format!("is inlined at {}", calls.join(", from ")));
        let parts: Vec<_> = inner.into_iter().chain(outer).collect();
        let note =
            (!parts.is_empty()).then(|| format!("{} {}", brief(&known[at]), parts.join(", and ")));
        Some((line(&known[at]), note))
    }

    fn frames(&self, span: Span) -> Vec<Frame> {
        let map = self.map.get_or_init(|| SourceMap::new(self.module));
        let frames = frames(self.module, map, span).into_iter().map(|it| {
            let file = it.file().filter(|name| name.len() <= MAX_NAME_BYTES);
            Frame { file: file.map(Arc::from), line: it.line(), column: it.column() }
        });
        frames.collect()
    }

    /// `None` for code that belongs to no line.
    fn named(&self, frame: &Frame) -> Option<Named> {
        let name = frame.file.clone().filter(|name| frame.line > 0 && !name.is_empty())?;
        let mut by_name = self.by_name.lock().unwrap_or_else(PoisonError::into_inner);
        let named = by_name.entry(name).or_insert_with_key(|name| {
            let (path, file) = self.files.find(name, self.input);
            Named { is_library: is_library(name, &path), path: path.into(), file }
        });
        Some(named.clone())
    }
}

/// What the code does is mended in the source. What `ptxas` refuses, or a fix repairs, is mended in the PTX.
fn belongs_to_source(diagnostic: &Diagnostic) -> bool {
    let code = diagnostic.code;
    diagnostic.suggestions.is_empty()
        && (code.group().is_some_and(Group::is_about_behaviour)
            || ptxkit_machine::codes().any(|it| it == code))
}
