//! The bugs that do not end a launch.

use std::fmt;
use std::sync::Arc;

use foldhash::HashMap;
use ptxkit::analysis::SourceMap;
use ptxkit::{Code, Diagnostic, Module, Span};

/// How many more places one finding shows, of the same bug.
const MAX_MORE_PLACES: usize = 3;

/// What a check found at one instruction, or between two.
#[derive(Clone)]
#[non_exhaustive]
pub struct Finding {
    /// What it is, with the first threads that met it.
    pub diagnostic: Diagnostic,
    /// The module that it points into.
    pub module: Arc<Module>,
    /// How often a thread met it.
    pub count: u64,
    /// The variable or the allocation that it concerns, if any.
    pub(crate) subject: String,
}

impl Finding {
    fn spans(&self) -> impl Iterator<Item = Span> {
        let labels = self.diagnostic.labels.iter().map(|label| label.span);
        std::iter::once(self.diagnostic.span).chain(labels)
    }
}

impl fmt::Debug for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} ({} times)", self.diagnostic.code, self.diagnostic, self.count)
    }
}

/// Gathers the findings of any number of launches, so that each bug is told once.
#[derive(Debug, Default)]
pub struct Findings {
    all: Vec<Finding>,
    known: HashMap<(usize, Code, Vec<Span>), usize>,
}

/// What findings have in common if they are of one bug.
#[derive(PartialEq, Eq, Hash)]
enum Link {
    /// A source line, and those that it was inlined at.
    Line(Vec<(String, u32)>),
    /// Without line information: a place in a module of some length, or a subject in one of its functions.
    Statement(usize, Span),
    Subject(String, String),
}

impl Findings {
    /// Adds one, or only its count if it is at the same instructions as an earlier one.
    pub fn add(&mut self, finding: Finding) {
        let module = Arc::as_ptr(&finding.module).addr();
        let mut spans: Vec<_> = finding.spans().collect();
        spans.sort_by_key(|span| span.start());
        spans.dedup();
        let index = *self.known.entry((module, finding.diagnostic.code, spans)).or_insert(self.all.len());
        match self.all.get_mut(index) {
            Some(earlier) => earlier.count += finding.count,
            None => self.all.push(finding),
        }
    }

    /// Keeps only some, as when comments allow the others.
    pub fn retain(&mut self, is_kept: impl FnMut(&Finding) -> bool) {
        std::mem::take(self).all.into_iter().filter(is_kept).for_each(|it| self.add(it));
    }

    /// One for each bug, with a note of its count. Those of one code that share a source line are one bug.
    pub fn into_bugs(self) -> Vec<Finding> {
        let modules: Vec<_> = self.all.iter().map(|it| Arc::clone(&it.module)).collect();
        let (mut maps, mut linked) = (HashMap::default(), HashMap::default());
        let mut bugs: Vec<(Finding, usize)> = Vec::new();
        for (finding, module) in self.all.into_iter().zip(&modules) {
            let map = maps.entry(Arc::as_ptr(module)).or_insert_with(|| SourceMap::new(module));
            let code = finding.diagnostic.code;
            let links: Vec<_> = finding.spans().map(|span| (span, links(&finding, map, span))).collect();
            let keys = |links: Vec<Link>| links.into_iter().map(move |link| (code, link));
            let links: Vec<(_, Vec<_>)> = links.into_iter().map(|(at, it)| (at, keys(it).collect())).collect();
            let earlier = links.iter().flat_map(|it| &it.1).find_map(|key| linked.get(key).copied());
            let index = earlier.unwrap_or(bugs.len());
            for (span, keys) in links {
                let is_new = keys.iter().all(|key| !linked.contains_key(key));
                keys.into_iter().for_each(|key| _ = linked.entry(key).or_insert(index));
                if let Some((bug, more)) = bugs.get_mut(index)
                    && is_new
                    && *more < MAX_MORE_PLACES
                    && Arc::ptr_eq(&bug.module, module)
                {
                    bug.diagnostic = bug.diagnostic.clone().label(span, "this is part of it too");
                    *more += 1;
                }
            }
            match bugs.get_mut(index) {
                Some((bug, _)) => bug.count += finding.count,
                None => bugs.push((finding, 0)),
            }
        }
        bugs.into_iter().map(|(bug, _)| with_count(bug)).collect()
    }
}

fn links(finding: &Finding, map: &SourceMap<'_>, span: Span) -> Vec<Link> {
    /// Longer chains of inlined calls are cut.
    const MAX_FRAMES: usize = 64;
    let statement = finding.module.statement_from(span.start());
    let innermost = statement.and_then(|it| map.position(it.instruction()?)).filter(|it| it.line() > 0);
    let frames = std::iter::successors(innermost, |it| it.inlined_at()).take(MAX_FRAMES);
    let lines: Vec<_> = frames.map(|it| (it.file().unwrap_or_default().into(), it.line())).collect();
    if !lines.is_empty() {
        return vec![Link::Line(lines)];
    }
    let function = statement.and_then(|it| it.function()).filter(|_| !finding.subject.is_empty());
    let subject = function.map(|it| Link::Subject(it.name().into(), finding.subject.clone()));
    [Link::Statement(finding.module.source().text().len(), span)].into_iter().chain(subject).collect()
}

fn with_count(mut bug: Finding) -> Finding {
    if bug.count > 1 {
        bug.diagnostic.notes.push(format!("this happened {} times", bug.count));
    }
    bug
}
