//! Checks all the statements of a file.

use std::cell::OnceCell;
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::HashMap;
use ptxkit::{CheckOptions, Code, CudaRelease, Diagnostic, Source, Span, Version};

use crate::host::{Build, Included, Language, Unit};
use crate::neighbours::{self, Interface, Neighbour};
use crate::pass::{Checked, Fate, Pass};
use crate::platform::Platform;
use crate::split::{self, Parts};
use crate::statement::{Asm, Reading, Statement};
use crate::verdict::{Verdict, judge};

const NOT_PTX: &str = "it does not look like PTX";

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

impl Checker {
    /// A checker that remembers nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Checks a file for each of `options.architectures`, or if there is none, for any target.
    pub fn check(&self, source: &Source, language: Language, options: &CheckOptions) -> Checked {
        self.check_with_headers(source, language, &Included::default(), options)
    }

    /// The same, with the macros of the headers that it includes.
    pub fn check_with_headers(
        &self,
        source: &Source,
        language: Language,
        included: &Included,
        options: &CheckOptions,
    ) -> Checked {
        if let Some(checked) = without_statements(source)
            .filter(|it| !included.has_asm() || !it.diagnostics.is_empty())
        {
            return checked;
        }
        let unit = Unit::new(source, language, included);
        let (text, mut pass) = (&*unit.text, Pass::new(&unit));
        let (mut comments, mut unread) = (Vec::new(), Vec::new());
        let targets = options.architectures.iter().copied().map(Some);
        for target in targets.chain(options.architectures.is_empty().then_some(None)) {
            let build = Build { target, cuda: options.cuda };
            let (mut neighbours, mut parts) = (Vec::new(), Parts::default());
            let scan = unit.scan(build, &mut |statement| {
                let has_syntax_error =
                    self.statement(&statement, build, &mut pass, &mut neighbours);
                if let Ok([reading]) = statement.readings.as_deref() {
                    let split = parts.add(text, statement.span, &reading.asm, has_syntax_error);
                    pass.retract(&split);
                    split
                        .into_iter()
                        .for_each(|span| pass.count(span, Fate::Partial(split::REASON)));
                }
            });
            comments.extend(scan.comments);
            unread.extend(scan.unread);
            let words = OnceCell::new();
            let has_word = |word: &str, statement: Span| {
                let places = words
                    .get_or_init(|| first_and_last_places(text))
                    .get(word.trim_start_matches(['%', '$']));
                places.is_some_and(|&(first, last)| {
                    first < statement.start() || last > statement.end()
                })
            };
            for (statement, found) in neighbours::resolve(&neighbours, has_word) {
                pass.add(statement, found);
            }
        }
        comments.sort();
        comments.dedup();
        pass.finish(&comments, &unread, options)
    }

    /// Returns whether it has a syntax error.
    fn statement(
        &self,
        statement: &Statement,
        build: Build,
        pass: &mut Pass<'_>,
        neighbours: &mut Vec<Neighbour>,
    ) -> bool {
        let (span, mut has_syntax_error) = (statement.span, false);
        let own = |fate| if statement.is_borrowed { Fate::Borrowed } else { fate };
        let neighbour =
            |interface| Neighbour { span, interface, is_in_kernel: statement.is_in_kernel };
        let readings = match &statement.readings {
            Ok(readings) => readings,
            Err(reason) => {
                neighbours.push(neighbour(Interface::unknown()));
                pass.count(span, Fate::Partial(reason));
                return false;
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
                pass.count(span, own(Fate::Absent(NOT_PTX)));
                continue;
            };
            let carry = |found| to_host(found, reading, span);
            pass.count(span, verdict.gap.map_or(own(Fate::Checked), Fate::Partial));
            has_syntax_error |= verdict.has_syntax_error;
            if !verdict.interface.is_empty() {
                neighbours.push(neighbour(if readings.len() > 1 && statement.may_mix_branches {
                    Interface::unknown()
                } else {
                    verdict.interface.map(carry)
                }));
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
        has_syntax_error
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
    if has(b"asm") || has(b"Inline") || has(b"inline_ptx") {
        return None;
    }
    let error = Diagnostic::new(
        Code::NotPtx,
        Span::default(),
        "this file has `asm`, but is UTF-16 or UTF-32 text",
    );
    let diagnostics = (has(b"a\0s\0m\0") || has(b"a\0\0\0s\0\0\0m") || has(b"_\0p\0t\0x\0"))
        .then(|| error.note("save it as UTF-8 or ASCII"));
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
