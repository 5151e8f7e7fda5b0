//! `ptxkit check`.

mod progress;
mod tasks;
mod totals;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use ptxkit::{Diagnostic, Source};
use ptxkit_driver::check::{Checker, Job, Outcome};
use ptxkit_driver::config::{Config, Configs, Discovery};
use ptxkit_driver::format::Format;
use ptxkit_driver::input::{Origin, is_stdin};
use ptxkit_driver::settings::{FileKind, Settings};
use ptxkit_driver::{files, loading, parallel, save, text};

use self::progress::Progress;
use self::tasks::Task;
use self::totals::{Counts, Totals};
use crate::{Status, output};

#[derive(clap::Args)]
pub struct Check {
    /// PTX files, binaries that hold PTX, source files with inline asm, folders of those, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    discovery: Discovery,
    /// Take every file that is named for ptx, cuda, python or rust, whatever its extension
    #[arg(long, value_name = "LANGUAGE")]
    language: Option<FileKind>,
    /// Apply the fixes that are certain, in place
    #[arg(long)]
    fix: bool,
    /// Show what --fix would change, and change nothing
    #[arg(long, conflicts_with = "format")]
    diff: bool,
    /// How to print diagnostics
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Print how often each code was found, in place of the diagnostics
    #[arg(long, conflicts_with_all = ["format", "diff"])]
    statistics: bool,
    /// Say what was not checked in full, and why
    #[arg(long, short)]
    verbose: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

/// What one task gave.
#[derive(Default)]
struct Done {
    /// For standard output.
    printed: Vec<u8>,
    /// For standard error.
    remarks: Vec<String>,
    counts: Counts,
    codes: Vec<&'static str>,
}

impl Check {
    pub fn run(self) -> Result<Status> {
        let writes = self.fix && !self.diff;
        ensure!(
            !writes || !self.paths.iter().any(|path| is_stdin(path)),
            "--fix needs files, not standard input; --diff shows the fixes"
        );
        let configs = Arc::new(Configs::new(self.settings.clone(), &self.discovery)?);
        // All configuration is read first, so that a mistake in it stops the run before any file changes.
        let mut files = Vec::new();
        for path in files::find(&self.paths, &configs)? {
            let config = path.as_ref().ok().map(|path| configs.of(path)).transpose()?;
            files.push(path.map(|path| (path, config.unwrap_or_default())));
        }
        let named = |path: &Path| self.language.filter(|_| self.paths.iter().any(|it| it == path));
        let (tasks, checker) =
            (files.into_iter().flat_map(|file| tasks::of_file(file, named)), Checker::default());

        let mut found = BTreeMap::<&str, usize>::new();
        let (mut totals, mut progress) = (Totals::default(), Progress::new());
        let (mut written, mut separator) = (self.format.begin(io::stdout()), "");
        parallel::for_each(
            parallel::jobs(self.jobs),
            tasks,
            |task, jobs| self.work(&checker, task?, jobs),
            |done| {
                progress.step(|| match done {
                    Ok(Done { printed, remarks, counts, codes }) => {
                        codes.into_iter().for_each(|code| *found.entry(code).or_default() += 1);
                        totals.add(counts);
                        if written.is_ok() && !printed.is_empty() {
                            let before = std::mem::replace(&mut separator, self.format.separator());
                            written =
                                io::stdout().write_all(&[before.as_bytes(), &printed].concat());
                        }
                        remarks.into_iter().for_each(output::status);
                    }
                    Err(error) => totals.add_unreadable(&error),
                });
                // With no reader left, it goes on until the exit status is known not to be 0.
                let is_settled = written.is_err() && !writes && totals.status() != Status::Fine;
                if is_settled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        );
        drop(progress);
        let written = written.and_then(|()| {
            found.iter().try_for_each(|(code, count)| writeln!(io::stdout(), "{count:>7}  {code}"))
        });
        match written.and_then(|()| self.format.end(io::stdout())) {
            Ok(()) => output::status(totals.summary(self.diff, self.verbose)),
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
            Err(error) => return Err(error.into()),
        }
        Ok(totals.status())
    }

    fn work(
        &self,
        checker: &Checker,
        (task, config): (Task, Arc<Config>),
        threads: usize,
    ) -> Result<Done> {
        let (mut done, options) = (Done::default(), &config.options);
        let (origin, outcome) = match task {
            Task::File(path, text, language) => {
                *if language.is_some() {
                    &mut done.counts.sources
                } else {
                    &mut done.counts.modules
                } = 1;
                let job = Job { language, options, threads };
                (Origin::of(&path), self.file(checker, &path, text.read()?.into(), job, &mut done)?)
            }
            Task::Entry(found) => {
                done.counts.modules = 1;
                let job = Job {
                    language: None,
                    options: &tasks::entry_options(&found, options),
                    threads,
                };
                (found.origin(), checker.check(found.read_ptx()?.into(), job))
            }
            Task::Loading(origin, entries) => {
                let verdicts = options
                    .architectures
                    .iter()
                    .map(|&gpu| loading::verdict(&entries, gpu, options.cuda));
                let (loading, errors): (Vec<_>, Vec<_>) = verdicts.partition(Result::is_ok);
                done.remarks
                    .extend(loading.into_iter().flatten().map(|what| format!("{origin}: {what}")));
                let errors: Vec<_> = errors.into_iter().filter_map(Result::err).collect();
                self.print(&origin, &Source::from(""), &errors, &config, &mut done)?;
                return Ok(done);
            }
        };
        (done.counts.statements, done.counts.skipped) = (outcome.checked, outcome.skipped.len());
        done.remarks.extend(outcome.skipped.iter().filter(|_| self.verbose).map(
            |(span, reason)| {
                format!(
                    "{origin}:{}: skipped, since {reason}",
                    outcome.source.location(span.start())
                )
            },
        ));
        done.counts.incomplete = outcome.incomplete.len();
        done.remarks.extend(outcome.incomplete.iter().filter(|_| self.verbose).map(|gap| {
            let (place, name) =
                (outcome.source.location(gap.span.start()), text::printable(&gap.function));
            format!("{origin}:{place}: `{}` gave up on `{name}`: {}", gap.code, gap.reason)
        }));
        self.print(&origin, &outcome.source, &outcome.diagnostics, &config, &mut done)?;
        Ok(done)
    }

    fn file(
        &self,
        checker: &Checker,
        path: &Path,
        source: Source,
        job: Job<'_>,
        done: &mut Done,
    ) -> Result<Outcome> {
        if !self.fix && !self.diff {
            return Ok(checker.check(source, job));
        }
        let outcome = checker.fix(source.clone(), job);
        done.counts.fixes = outcome.fixes;
        if outcome.fixes > 0 && self.diff {
            done.counts.failures += 1;
            text::write_diff(
                &mut done.printed,
                &Origin::of(path).file,
                source.bytes(),
                outcome.source.bytes(),
            )?;
        } else if outcome.fixes > 0 {
            save::in_place(path, outcome.source.bytes())?;
        }
        Ok(outcome)
    }

    fn print(
        &self,
        origin: &Origin,
        source: &Source,
        diagnostics: &[Diagnostic],
        config: &Config,
        done: &mut Done,
    ) -> io::Result<()> {
        let color =
            self.format == Format::Text && !diagnostics.is_empty() && output::stdout_has_color();
        for (index, diagnostic) in diagnostics.iter().enumerate() {
            done.counts.add_diagnostic(diagnostic, config.deny_warnings);
            if self.statistics {
                done.codes.push(diagnostic.code.as_str());
            } else if !self.diff {
                done.printed.extend(self.format.separator().bytes().filter(|_| index > 0));
                self.format.write(&mut done.printed, origin, source, diagnostic, color)?;
            }
        }
        Ok(())
    }
}
