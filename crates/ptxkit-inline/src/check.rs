//! Checks all the statements of a file.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::{HashMap, HashSet};
use ptxkit::limits::MAX_DIAGNOSTICS;
use ptxkit::{AllowComments, CheckOptions, Code, CudaRelease, Diagnostic, Source, Span, Version};

use crate::host::{Build, Language};
use crate::neighbours::{self, Interface, Neighbour};
use crate::statement::{Asm, Reading, Statement};
use crate::verdict::{Platform, Verdict, judge};

/// How many bytes of templates a [`Checker`] remembers the verdicts of.
const MAX_REMEMBERED_BYTES: usize = 16 << 20;

/// Checks files. It remembers its verdicts, so one checker is quicker on many files than one for each.
#[derive(Debug, Default)]
pub struct Checker {
    memory: Mutex<Memory>,
}

#[derive(Debug, Default)]
struct Memory {
    verdicts: HashMap<Platform, HashMap<Asm, Option<Arc<Verdict>>>>,
    bytes: usize,
}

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

/// What one pass over a file collects.
#[derive(Default)]
struct Pass {
    /// Each with its statement.
    found: Vec<(Span, Diagnostic)>,
    neighbours: Vec<Neighbour>,
    /// By the start of each statement: its span, and why it was not checked in full.
    statements: BTreeMap<usize, (Span, Option<&'static str>)>,
    seen: HashSet<(Span, Code, String)>,
}

impl Checker {
    /// A checker that remembers nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Checks a file for each of `options.architectures`, or if there is none, for any target.
    pub fn check(&self, source: &Source, language: Language, options: &CheckOptions) -> Checked {
        if let Some(checked) = without_statements(source) {
            return checked;
        }
        let (text, mut pass, mut comments) = (source.text(), Pass::default(), Vec::new());
        let targets = options.architectures.iter().copied().map(Some);
        for target in targets.chain(options.architectures.is_empty().then_some(None)) {
            let build = Build { target, cuda: options.cuda };
            comments.extend(
                language.scan(text, build, &mut |statement| {
                    self.statement(&statement, build, &mut pass)
                }),
            );
            let words = OnceCell::new();
            let has_word = |word: &str, statement: Span| {
                let places = words
                    .get_or_init(|| first_and_last_places(text))
                    .get(word.trim_start_matches(['%', '$']));
                places.is_some_and(|&(first, last)| {
                    first < statement.start() || last > statement.end()
                })
            };
            for (statement, found) in
                neighbours::resolve(&std::mem::take(&mut pass.neighbours), has_word)
            {
                pass.add(statement, found);
            }
        }
        comments.sort();
        comments.dedup();
        pass.finish(text, &comments, options)
    }

    fn statement(&self, statement: &Statement, build: Build, pass: &mut Pass) {
        let span = statement.span;
        let neighbour =
            |interface| Neighbour { span, interface, is_in_kernel: statement.is_in_kernel };
        let readings = match &statement.readings {
            Ok(readings) => readings,
            Err(reason) => {
                pass.neighbours.push(neighbour(Interface::unknown()));
                return pass.count(span, Some(reason));
            }
        };
        let mut by_reading = Vec::new();
        for reading in readings {
            let is_reached = reading.asm.is_reached;
            let version = build
                .cuda
                .filter(|_| is_reached)
                .map_or_else(Version::latest, CudaRelease::ptx_version);
            let Some(verdict) = self.verdict(
                &reading.asm,
                Platform { version, target: build.target.filter(|_| is_reached) },
            ) else {
                continue;
            };
            let carry = |found| to_host(found, reading, span);
            pass.count(span, verdict.gap);
            if !verdict.interface.is_empty() {
                pass.neighbours.push(neighbour(
                    if readings.len() > 1 && statement.may_mix_branches {
                        Interface::unknown()
                    } else {
                        verdict.interface.map(carry)
                    },
                ));
            }
            by_reading.push(verdict.diagnostics.iter().cloned().map(carry).collect::<Vec<_>>());
        }
        let is_certain = |found: &&Diagnostic| {
            let has_it = |others: &Vec<Diagnostic>| {
                others.iter().any(|it| (it.span, it.code) == (found.span, found.code))
            };
            // One branch is often for a host with 32-bit pointers.
            !(statement.may_mix_branches || found.code == Code::NarrowAddresses)
                || by_reading.iter().all(has_it)
        };
        by_reading
            .iter()
            .flatten()
            .filter(is_certain)
            .for_each(|found| pass.add(span, found.clone()));
    }

    fn verdict(&self, asm: &Asm, platform: Platform) -> Option<Arc<Verdict>> {
        let memory = || self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = memory().verdicts.get(&platform).and_then(|verdicts| verdicts.get(asm))
        {
            return known.clone();
        }
        let verdict = judge(asm, platform).map(Arc::new);
        let mut memory = memory();
        if memory.bytes > MAX_REMEMBERED_BYTES {
            *memory = Memory::default();
        }
        memory.bytes += size_of::<Asm>() + asm.template.len() + size_of_val(&asm.operands[..]);
        memory.verdicts.entry(platform).or_default().insert(asm.clone(), verdict.clone());
        verdict
    }
}

/// Most files have no statement, and need no lexer.
fn without_statements(source: &Source) -> Option<Checked> {
    let has = |word: &[u8]| memchr::memmem::find(source.bytes(), word).is_some();
    if has(b"asm") || has(b"InlineAsm") {
        return None;
    }
    let error =
        Diagnostic::new(Code::NotPtx, Span::default(), "this file has `asm`, but is UTF-16 text");
    let diagnostics = has(b"a\0s\0m\0").then(|| error.note("save it as UTF-8 or ASCII"));
    Some(Checked { diagnostics: diagnostics.into_iter().collect(), ..Checked::default() })
}

fn first_and_last_places(text: &str) -> HashMap<&str, (usize, usize)> {
    let (mut places, mut at) = (HashMap::default(), 0);
    for piece in text.split_inclusive(|c: char| !c.is_ascii_alphanumeric() && c != '_') {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        places.entry(word).or_insert((at, at)).1 = at;
        at += piece.len();
    }
    places
}

fn to_host(found: Diagnostic, reading: &Reading, statement: Span) -> Diagnostic {
    let (places, start) = (&reading.places, found.span.start());
    let mut found = places.carry(found);
    // A missing `,` or `;` shows only at the next token, which is often in the next literal.
    if let (Code::UnexpectedToken, Some(end @ 1..)) =
        (found.code, places.text.get(..start).map(|it| it.trim_end().len()))
        && let before = places.origin(Span::new(places.text.floor_char_boundary(end - 1), end))
        && before.end() + 2 * (start - end) < found.span.start()
    {
        found = found.label(before, "this comes just before it");
    }
    let is_inside = |span: Span| statement.start() <= span.start() && span.end() <= statement.end();
    for suggestion in &mut found.suggestions {
        // Other statements may use the same macro, and some characters would need an escape.
        let is_safe = suggestion
            .edits()
            .all(|(span, text)| is_inside(span) && !text.contains(['%', '$', '{', '}', '"', '\\']));
        suggestion.is_certain &= is_safe;
    }
    if is_inside(found.span) {
        found
    } else {
        found.label(reading.places.origin(reading.asm.keyword()), "it is part of this statement")
    }
}

impl Pass {
    fn count(&mut self, span: Span, gap: Option<&'static str>) {
        let (_, known) = self.statements.entry(span.start()).or_insert((span, gap));
        *known = known.or(gap);
    }

    /// A macro or a second target gives the same finding again.
    fn add(&mut self, statement: Span, found: Diagnostic) {
        if self.seen.insert((found.span, found.code, found.message.clone())) {
            self.found.push((statement, found));
        }
    }

    /// The statement that a comment is in or whose line it ends, or else the next.
    fn covered(&self, text: &str, comment: Span) -> Span {
        let before =
            self.statements.range(..comment.start()).next_back().map(|(_, &(span, _))| span);
        let is_own = |span: &Span| {
            text.get(span.end()..comment.start()).is_none_or(|between| !between.contains('\n'))
        };
        let after = || self.statements.range(comment.start()..).next().map(|(_, &(span, _))| span);
        before.filter(is_own).or_else(after).unwrap_or(comment)
    }

    fn finish(self, text: &str, comments: &[Span], options: &CheckOptions) -> Checked {
        let allowed = AllowComments::new(
            text,
            comments.iter().map(|&it| (it, self.covered(text, it))),
            crate::CODES,
        );
        let mut diagnostics = Vec::new();
        for (statement, mut found) in self.found {
            // A finding in a macro's text belongs to the statement that uses it.
            let span = std::mem::replace(&mut found.span, statement);
            let is_allowed = allowed.allows(&found);
            found.span = span;
            diagnostics.extend(options.levels.apply(found).filter(|_| !is_allowed));
        }
        // For another target, or with the rest of its text, a statement may need its comment.
        let is_exhaustive = diagnostics.len() <= MAX_DIAGNOSTICS
            && diagnostics.iter().all(Diagnostic::can_be_allowed)
            && self.statements.values().all(|(_, gap)| gap.is_none());
        let unused = if is_exhaustive { allowed.unused(&options.levels) } else { Vec::new() };
        diagnostics.extend(
            allowed
                .faults()
                .iter()
                .cloned()
                .chain(unused)
                .filter_map(|it| options.levels.apply(it)),
        );
        let skipped: Vec<_> =
            self.statements.values().filter_map(|&(span, gap)| Some((span, gap?))).collect();
        Checked {
            diagnostics: ptxkit::limit_diagnostics(diagnostics),
            checked: self.statements.len() - skipped.len(),
            skipped,
        }
    }
}
