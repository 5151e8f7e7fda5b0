//! The bugs that do not end a launch.

use std::fmt;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use ptxkit::analysis::SourceMap;
use ptxkit::{Code, Diagnostic, Group, Module, Span};

use crate::program::with_calls;

/// How many more places one finding shows, of the same bug.
const MAX_MORE_PLACES: usize = 4;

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
    /// The variable or the allocation that it concerns. It is empty for barriers and masks.
    pub(crate) subject: String,
    /// Of the findings of one bug, the highest tells best how to cure it.
    pub(crate) rank: u8,
}

impl Finding {
    /// What [`Findings`] merges it by, for a process that passes it to another.
    #[doc(hidden)]
    pub fn kinship(&self) -> (&str, u8) {
        (&self.subject, self.rank)
    }

    /// One that another process has passed on.
    #[doc(hidden)]
    pub fn restore(
        diagnostic: Diagnostic,
        module: Arc<Module>,
        count: u64,
        (subject, rank): (String, u8),
    ) -> Self {
        Self { diagnostic, module, count, subject, rank }
    }

    fn is_of_performance(&self) -> bool {
        self.diagnostic.code.group() == Some(Group::Performance)
    }

    /// About how much time an access wastes. Its rank tells how many times as long it takes as it need.
    fn cost(&self) -> u64 {
        if self.is_of_performance() {
            self.count * u64::from(self.rank.saturating_sub(1))
        } else {
            0
        }
    }

    fn spans(&self) -> impl Iterator<Item = Span> {
        let labels = self.diagnostic.labels.iter().map(|label| label.span);
        std::iter::once(self.diagnostic.span).chain(labels)
    }

    /// Its own span and those of its labels, each with the calls that led there.
    fn places(&self) -> Vec<Vec<Span>> {
        let mut places = vec![vec![self.diagnostic.span]];
        for label in &self.diagnostic.labels {
            match places.last_mut() {
                Some(last) if label.message == Diagnostic::CALL_LABEL => last.push(label.span),
                Some(last) if *last == [label.span] => {}
                _ => places.push(vec![label.span]),
            }
        }
        places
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
#[derive(Clone, PartialEq, Eq, Hash)]
enum Link {
    /// A source line, and those that it was inlined at or called from.
    Line(Vec<(String, u32)>),
    /// Without line information: a place in a module of some length.
    Statement(usize, Vec<Span>),
    /// A function, and what is at fault in it.
    Subject(String, String),
}

impl Findings {
    /// Adds one, or only its count if it is at the same instructions as an earlier one.
    pub fn add(&mut self, finding: Finding) {
        let module = Arc::as_ptr(&finding.module).addr();
        let mut spans: Vec<_> = finding.spans().collect();
        spans.sort_by_key(|span| span.start());
        spans.dedup();
        let index =
            *self.known.entry((module, finding.diagnostic.code, spans)).or_insert(self.all.len());
        match self.all.get_mut(index) {
            Some(earlier) if earlier.rank < finding.rank => {
                *earlier = Finding { count: earlier.count + finding.count, ..finding };
            }
            Some(earlier) => earlier.count += finding.count,
            None => self.all.push(finding),
        }
    }

    /// Keeps only some, as when comments allow the others.
    pub fn retain(&mut self, is_kept: impl FnMut(&Finding) -> bool) {
        std::mem::take(self).all.into_iter().filter(is_kept).for_each(|it| self.add(it));
    }

    /// One for each bug, with a note of its count. Those of the group `performance` come last, from the worst.
    ///
    /// Those of one code are one bug if they share a source line, or a variable within a function.
    /// A racing read that found nothing written yet is a part of its race.
    pub fn into_bugs(self) -> Vec<Finding> {
        let mut maps = HashMap::default();
        let lines = self.all.iter().map(|it| {
            let map =
                maps.entry(Arc::as_ptr(&it.module)).or_insert_with(|| SourceMap::new(&it.module));
            it.places().iter().map(|spans| line(&it.module, map, spans)).collect()
        });
        let lines: Vec<Vec<Link>> = lines.collect();
        let is_race = |it: &Finding| {
            matches!(
                it.diagnostic.code,
                Code::SharedRace | Code::GlobalRace | Code::AsyncCopyWait | Code::TensorMemory
            )
        };
        let racing: HashSet<_> =
            self.all.iter().zip(&lines).filter(|it| is_race(it.0)).flat_map(|it| it.1).collect();
        let is_own_bug = |&index: &usize| {
            self.all[index].diagnostic.code != Code::UninitializedMemory
                || !racing.contains(&lines[index][0])
        };

        // Each finding leads to an earlier one of its bug, and in the end to the first.
        let (mut earlier, mut holders) = (Vec::from_iter(0..self.all.len()), HashMap::default());
        for index in (0..self.all.len()).filter(is_own_bug) {
            let finding = &self.all[index];
            for link in lines[index].iter().cloned().chain(subject(finding)) {
                let holder = *holders.entry((finding.diagnostic.code, link)).or_insert(index);
                let [one, other] = [holder, index].map(|it| first(&mut earlier, it));
                earlier[one.max(other)] = one.min(other);
            }
        }
        let mut bugs = vec![Vec::new(); self.all.len()];
        for index in (0..self.all.len()).filter(is_own_bug) {
            bugs[first(&mut earlier, index)].push((&self.all[index], &lines[index][..]));
        }
        let mut bugs: Vec<_> = bugs.iter().filter_map(|parts| merge(parts)).collect();
        bugs.sort_by_key(|it| (it.is_of_performance(), std::cmp::Reverse(it.cost())));
        bugs
    }
}

fn first(earlier: &mut [usize], mut index: usize) -> usize {
    while earlier[index] != index {
        earlier[index] = earlier[earlier[index]];
        index = earlier[index];
    }
    index
}

fn line(module: &Module, map: &SourceMap<'_>, spans: &[Span]) -> Link {
    /// Longer chains of inlined calls are cut.
    const MAX_FRAMES: usize = 64;
    let innermost = spans
        .iter()
        .filter_map(|span| map.position(module.statement_from(span.start())?.instruction()?));
    let frames = innermost
        .filter(|it| it.line() > 0)
        .flat_map(|it| std::iter::successors(Some(it), |it| it.inlined_at()).take(MAX_FRAMES));
    let lines: Vec<_> =
        frames.map(|it| (it.file().unwrap_or_default().into(), it.line())).collect();
    if lines.is_empty() {
        Link::Statement(module.source().text().len(), spans.into())
    } else {
        Link::Line(lines)
    }
}

fn subject(finding: &Finding) -> Option<Link> {
    let function = finding.module.statement_from(finding.diagnostic.span.start())?.function()?;
    Some(Link::Subject(function.name().into(), finding.subject.clone()))
}

/// The findings of one bug, each with the lines of its places.
fn merge(parts: &[(&Finding, &[Link])]) -> Option<Finding> {
    let &(best, lines) = parts.iter().min_by_key(|(it, _)| std::cmp::Reverse(it.rank))?;
    let (mut bug, mut shown) = (best.clone(), HashSet::from_iter(lines));
    let beside = parts.iter().filter(|(it, _)| Arc::ptr_eq(&it.module, &best.module));
    let more = beside
        .flat_map(|(it, lines)| it.places().into_iter().zip(*lines))
        .filter(|(_, line)| shown.insert(line));
    for (spans, _) in more.take(MAX_MORE_PLACES) {
        let labelled = bug.diagnostic.label(spans[0], "this is involved too");
        bug.diagnostic = with_calls(labelled, spans[1..].iter().copied());
    }
    bug.count = parts.iter().map(|(it, _)| it.count).sum();
    if bug.count > 1 {
        bug.diagnostic.notes.push(format!("this happened {} times", bug.count));
    }
    Some(bug)
}
