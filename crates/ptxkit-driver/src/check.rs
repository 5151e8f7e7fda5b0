//! Checks one text: a module, or source code with inline PTX.

use ptxkit::{CheckOptions, Code, Diagnostic, Incomplete, Parser, Source, Span};
use ptxkit_inline::Language;

/// Checks any number of texts, from any thread.
#[derive(Default)]
pub struct Checker {
    inline: ptxkit_inline::Checker,
}

/// How to check one text.
#[derive(Clone, Copy)]
pub struct Job<'o> {
    /// `None` for a module.
    pub language: Option<Language>,
    pub options: &'o CheckOptions,
    pub threads: usize,
}

/// What a check found.
pub struct Outcome {
    pub source: Source,
    pub diagnostics: Vec<Diagnostic>,
    pub incomplete: Vec<Incomplete>,
    /// How many `asm` statements were checked in full.
    pub checked: usize,
    /// The others, each with the reason.
    pub skipped: Vec<(Span, &'static str)>,
    /// How many fixes `source` has.
    pub fixes: usize,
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
            let ptxkit_inline::Checked { diagnostics, checked, skipped, .. } =
                self.inline.check(&source, language, job.options);
            return Outcome {
                source,
                diagnostics,
                incomplete: Vec::new(),
                checked,
                skipped,
                fixes: 0,
            };
        }
        let module = Parser::new().jobs(job.threads).parse(source);
        let ptxkit::Checked { diagnostics, incomplete, .. } = module.check_with(job.options);
        Outcome {
            source: module.into_source(),
            diagnostics,
            incomplete,
            checked: 0,
            skipped: Vec::new(),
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
