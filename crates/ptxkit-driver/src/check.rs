//! Checks one text.

use ptxkit::{CheckOptions, Code, Diagnostic, Incomplete, Parser, Source};

/// What a check found.
pub struct Outcome {
    pub source: Source,
    pub diagnostics: Vec<Diagnostic>,
    pub incomplete: Vec<Incomplete>,
    /// How many fixes `source` has.
    pub fixes: usize,
}

/// Every code that a check can report.
pub fn codes() -> impl Iterator<Item = Code> + Clone {
    Code::all()
}

pub fn check(source: Source, options: &CheckOptions, jobs: usize) -> Outcome {
    let module = Parser::new().jobs(jobs).parse(source);
    let checked = module.check_with(options);
    Outcome {
        source: module.into_source(),
        diagnostics: checked.diagnostics,
        incomplete: checked.incomplete,
        fixes: 0,
    }
}

/// Applies the certain fixes, and checks what results.
pub fn fix(source: Source, options: &CheckOptions, jobs: usize) -> Outcome {
    let mut last = None;
    let fixed = ptxkit::fix(source, |source| {
        std::mem::take(&mut last.insert(check(source.clone(), options, jobs)).diagnostics)
    });
    let incomplete = last.map(|last| last.incomplete).unwrap_or_default();
    Outcome { source: fixed.source, diagnostics: fixed.diagnostics, incomplete, fixes: fixed.count }
}
