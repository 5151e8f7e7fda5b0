//! Checks one text: a module, or source code with inline PTX.

use std::path::Path;
use std::sync::Arc;

use ptxkit::{CheckOptions, Parser, Source, Span};
use ptxkit_inline::Language;

use super::gap::{Gap, gaps};
use crate::input::{Headers, Include, SourceFiles};
use crate::report::{Finding, Sources};

/// Checks any number of texts, from any thread.
#[derive(Default)]
pub struct Checker {
    inline: ptxkit_inline::Checker,
    headers: Headers,
    files: SourceFiles,
}

/// How to check one text.
#[derive(Clone, Copy)]
pub struct Job<'o> {
    /// `None` for a module.
    pub language: Option<Language>,
    /// Where it is, if it is a file, or else the binary that holds it, so that the headers or the source
    /// beside it are found.
    pub path: Option<&'o Path>,
    pub options: &'o CheckOptions,
    pub threads: usize,
}

/// What a check found.
pub struct Outcome {
    pub source: Source,
    pub findings: Vec<Finding>,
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

impl Checker {
    pub fn check(&self, source: Source, job: Job<'_>) -> Outcome {
        if let Some(language) = job.language {
            let (included, includes) = self.headers.of(job.path, language, &source);
            let ptxkit_inline::Checked { diagnostics, checked, skipped, .. } =
                self.inline.check_with_headers(&source, language, &included, job.options);
            return Outcome {
                source,
                findings: diagnostics.into_iter().map(Finding::from).collect(),
                gaps: Vec::new(),
                checked,
                skipped,
                includes,
                fixes: 0,
            };
        }
        let module = Arc::new(Parser::new().jobs(job.threads).parse(source));
        let (findings, incomplete) = Sources::check(&module, job.path, &self.files, job.options);
        Outcome {
            source: Arc::unwrap_or_clone(module).into_source(),
            findings,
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
            last.findings.iter().map(|it| it.diagnostic.clone()).collect()
        });
        Outcome { fixes: fixed.count, ..last }
    }
}
