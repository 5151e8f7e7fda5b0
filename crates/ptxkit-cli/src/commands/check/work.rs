//! Does one task of a run, on any thread.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use ptxkit::Source;
use ptxkit_driver::check::{Checker, Gap, Job, Outcome, Skip};
use ptxkit_driver::config::Config;
use ptxkit_driver::display::printable;
use ptxkit_driver::input::{Found, Include, Origin};
use ptxkit_driver::report::Finding;

use super::compile::CheckedSource;
use super::tasks::{self, Task};
use super::totals::Counts;
use super::{Check, loadability};
use crate::output;
use crate::output::diagnostic_format::Format;
use crate::output::save;
use crate::output::unified_diff::write_diff;

/// What one task gave.
#[derive(Default)]
pub struct Done {
    /// For standard output.
    pub printed: Vec<u8>,
    /// For standard error.
    pub remarks: Vec<String>,
    pub counts: Counts,
    pub codes: Vec<&'static str>,
    pub gaps: Vec<Gap>,
    pub includes: Vec<Include>,
    /// With `--compile`, the source file that it was about.
    pub source: Option<CheckedSource>,
    /// The real paths of the source files that went into its module.
    pub compiled: Vec<PathBuf>,
}

impl Check {
    pub(super) fn work(
        &self,
        checker: &Checker,
        (task, config): (Task, Arc<Config>),
        threads: usize,
    ) -> Result<Done> {
        let (mut done, mut file) = (Done::default(), None);
        let job = Job { language: None, path: None, options: &config.options, threads };
        let (origin, language, outcome) = match task {
            Task::File { path, text, language, is_own } => {
                let (source, job) =
                    (text.read()?.into(), Job { language, path: Some(&path), ..job });
                let outcome = match (self.fix || self.diff) && is_own {
                    true => self.fix(checker, &path, source, job, &mut done)?,
                    false => checker.check(source, job),
                };
                (Origin::of(file.insert(path)), language, outcome)
            }
            Task::Member(origin, bytes, language) => {
                (origin, language, checker.check(bytes.into(), Job { language, ..job }))
            }
            Task::Entry(found) => {
                let options = &tasks::entry_options(&found, &config.options);
                let origin = found.origin();
                let job = Job { options, path: Some(Path::new(&origin.file)), ..job };
                let outcome = checker.check(found.read_ptx()?.into(), job);
                (origin, None, outcome)
            }
            Task::Loading(origin, entries) => return self.loading(&origin, &entries, &config),
            Task::Skip(origin, skip) => return Ok(self.skip(&origin, skip)),
        };
        *if language.is_some() { &mut done.counts.sources } else { &mut done.counts.modules } = 1;
        let may_have_kernels = || {
            outcome.checked + outcome.skipped.len() > 0
                || outcome.source.text().contains("__global__")
        };
        let needs_lints = language.is_some() && may_have_kernels() && config.wants_bug_lints();
        match file.filter(|_| self.compile && language.is_some()) {
            Some(path) => {
                done.source =
                    Some(CheckedSource::new(path, config.clone(), &outcome.findings, needs_lints));
            }
            None => done.counts.unlinted = needs_lints.into(),
        }
        self.report(&origin, outcome, &config, done)
    }

    pub(super) fn report(
        &self,
        origin: &Origin,
        outcome: Outcome,
        config: &Config,
        mut done: Done,
    ) -> Result<Done> {
        self.note_gaps(origin, &outcome, &mut done);
        self.print(origin, &outcome.source, &outcome.findings, config, &mut done)?;
        Ok(Done { gaps: outcome.gaps, includes: outcome.includes, ..done })
    }

    pub(super) fn skip(&self, origin: &Origin, skip: Skip) -> Done {
        let remark = (self.verbose || (skip == Skip::NoPtx && origin.inner_file.is_none()))
            .then(|| format!("{origin}: skipped, since {}", skip.reason()));
        let counts = Counts {
            skipped_paths: 1,
            without_ptx: (skip == Skip::NoPtx).into(),
            ..Counts::default()
        };
        Done { remarks: remark.into_iter().collect(), counts, ..Done::default() }
    }

    fn loading(&self, origin: &Origin, entries: &[Found], config: &Config) -> Result<Done> {
        let (mut done, mut errors) = (Done::default(), Vec::new());
        done.counts.binaries = 1;
        for &gpu in &config.options.architectures {
            match loadability::verdict(entries, gpu, config.options.cuda)? {
                Ok(what) => done.remarks.push(format!("{origin}: {what}")),
                Err(error) => errors.push(error.into()),
            }
        }
        self.print(origin, &Source::from(""), &errors, config, &mut done)?;
        Ok(done)
    }

    fn note_gaps(&self, origin: &Origin, outcome: &Outcome, done: &mut Done) {
        (done.counts.statements, done.counts.skipped) = (outcome.checked, outcome.skipped.len());
        done.counts.incomplete = outcome.gaps.chunk_by(|a, b| a.span == b.span).count();
        if self.verbose {
            let place =
                |span: ptxkit::Span| format!("{origin}:{}", outcome.source.location(span.start()));
            let skipped = outcome
                .skipped
                .iter()
                .map(|&(span, reason)| format!("{}: skipped, since {reason}", place(span)));
            let incomplete = outcome
                .gaps
                .iter()
                .map(|gap| format!("{}: {}", place(gap.span), printable(&gap.to_string())));
            done.remarks.extend(skipped.chain(incomplete));
        }
    }

    fn fix(
        &self,
        checker: &Checker,
        path: &Path,
        source: Source,
        job: Job<'_>,
        done: &mut Done,
    ) -> Result<Outcome> {
        let outcome = checker.fix(source.clone(), job);
        let (old, new) = (source.bytes(), outcome.source.bytes());
        done.counts.fixes = outcome.fixes;
        if outcome.fixes > 0 && self.diff {
            done.counts.failures += 1;
            write_diff(&mut done.printed, &Origin::of(path).file, old, new)?;
        } else if outcome.fixes > 0 {
            save::in_place(path, old, new)?;
        }
        Ok(outcome)
    }

    fn print(
        &self,
        origin: &Origin,
        source: &Source,
        findings: &[Finding],
        config: &Config,
        done: &mut Done,
    ) -> io::Result<()> {
        let color =
            self.format == Format::Text && !findings.is_empty() && output::stdout_has_color();
        for (index, finding) in findings.iter().enumerate() {
            let diagnostic = &finding.diagnostic;
            done.counts.add_diagnostic(diagnostic, config.deny_warnings);
            if self.statistics {
                done.codes.push(diagnostic.code.as_str());
            } else if !self.diff {
                done.printed.extend(self.format.separator().bytes().filter(|_| index > 0));
                self.format.write(&mut done.printed, origin, source, finding, color)?;
            }
        }
        Ok(())
    }
}
