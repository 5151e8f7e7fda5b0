//! Checks one text: a module, or source code with inline PTX.

use std::fmt;
use std::path::Path;

use ptxkit::{CheckOptions, Code, Diagnostic, Incomplete, Parser, Source, Span};
use ptxkit_inline::Language;

use crate::headers::{Headers, Include};
use crate::text::list;

/// Checks any number of texts, from any thread.
#[derive(Default)]
pub struct Checker {
    inline: ptxkit_inline::Checker,
    headers: Headers,
}

/// How to check one text.
#[derive(Clone, Copy)]
pub struct Job<'o> {
    /// `None` for a module.
    pub language: Option<Language>,
    /// Where it is, if it is a file, so that the headers beside it are found.
    pub path: Option<&'o Path>,
    pub options: &'o CheckOptions,
    pub threads: usize,
}

/// What a check found.
pub struct Outcome {
    pub source: Source,
    pub diagnostics: Vec<Diagnostic>,
    pub gaps: Vec<Gap>,
    /// How many `asm` statements were checked in full.
    pub checked: usize,
    /// The others, each with the reason.
    pub skipped: Vec<(Span, &'static str)>,
    /// The files beside it that it includes. Their macros were read, and their own statements were not.
    pub includes: Vec<Include>,
    /// How many fixes `source` has.
    pub fixes: usize,
}

/// A function that some lints could not analyse in full, for one reason.
pub struct Gap {
    pub function: String,
    pub span: Span,
    pub lints: Vec<Code>,
    pub reason: String,
}

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} did not cover all of `{}`: {}",
            name_lints(&self.lints),
            self.function,
            self.reason
        )
    }
}

/// A few lints by their codes, or else "the lints".
pub fn name_lints(lints: &[Code]) -> String {
    const MAX_NAMED: usize = 3;
    if lints.len() > MAX_NAMED {
        "the lints".into()
    } else {
        list(lints.iter().map(|it| format!("`{it}`")))
    }
}

fn gaps(mut all: Vec<Incomplete>) -> Vec<Gap> {
    all.sort_by(|a, b| (a.span, &a.reason).cmp(&(b.span, &b.reason)));
    let gap = |alike: &[Incomplete]| {
        let Incomplete { function, span, reason, .. } = alike[0].clone();
        Gap { function, span, lints: alike.iter().map(|it| it.code).collect(), reason }
    };
    all.chunk_by(|a, b| (a.span, &a.reason) == (b.span, &b.reason)).map(gap).collect()
}

/// Every code that a check can report.
pub fn codes() -> impl Iterator<Item = Code> + Clone {
    Code::all().chain(ptxkit_inline::CODES.iter().copied())
}

/// The page on a code of any crate, or on anything else that [`ptxkit::explain`] knows.
pub fn explain(query: &str) -> Result<ptxkit::Explanation, ptxkit::ExplainError> {
    codes()
        .find(|code| code.as_str() == query)
        .map_or_else(|| ptxkit::explain(query), |code| Ok(code.into()))
}

impl Checker {
    pub fn check(&self, source: Source, job: Job<'_>) -> Outcome {
        if let Some(language) = job.language {
            let (included, includes) = self.headers.of(job.path, language, &source);
            let ptxkit_inline::Checked { diagnostics, checked, skipped, .. } =
                self.inline.check_with_headers(&source, language, &included, job.options);
            return Outcome {
                source,
                diagnostics,
                gaps: Vec::new(),
                checked,
                skipped,
                includes,
                fixes: 0,
            };
        }
        let module = Parser::new().jobs(job.threads).parse(source);
        let ptxkit::Checked { diagnostics, incomplete, .. } = module.check_with(job.options);
        Outcome {
            source: module.into_source(),
            diagnostics,
            gaps: gaps(incomplete),
            checked: 0,
            skipped: Vec::new(),
            includes: Vec::new(),
            fixes: 0,
        }
    }

    /// Applies the certain fixes, and checks what results.
    pub fn fix(&self, source: Source, job: Job<'_>) -> Outcome {
        let mut last = self.check(source.clone(), job);
        let fixed = ptxkit::fix(source, |source| {
            if source.bytes() != last.source.bytes() {
                last = self.check(source.clone(), job);
            }
            last.diagnostics.clone()
        });
        Outcome { fixes: fixed.count, ..last }
    }
}
