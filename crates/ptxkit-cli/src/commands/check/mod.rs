//! `ptxkit check`.

mod compile;
mod loadability;
mod tasks;
mod totals;
mod work;

use std::collections::{BTreeMap, HashSet};
use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use ptxkit_driver::check::Checker;
use ptxkit_driver::config::{Configs, Discovery, FileKind, Settings};
use ptxkit_driver::input::{Include, Origin, is_stdin};

use self::compile::{CheckedSource, Compilation, Reported};
use self::totals::{Counts, Totals};
use self::work::Done;
use crate::output::diagnostic_format::Format;
use crate::output::progress::Progress;
use crate::{Status, output, parallel};

#[derive(clap::Args)]
#[command(override_usage = "ptxkit check [OPTIONS] <PATH>...\n       \
    ptxkit check --compile [OPTIONS] <PATH>... [-- <NVCC_FLAG>...]")]
pub struct Check {
    /// PTX files, binaries and wheels that hold PTX, source files with inline asm, folders of those, or - for standard input
    #[arg(required_unless_present = "after_dashes", value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// With --compile, what follows -- goes to nvcc unchanged. Without it, that is more paths
    #[arg(last = true, value_name = "NVCC_FLAG")]
    after_dashes: Vec<OsString>,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    discovery: Discovery,
    /// Take every file that is named for ptx, cuda, python or rust, whatever its extension
    #[arg(long, value_name = "LANGUAGE")]
    language: Option<FileKind>,
    /// Also compile each .cu file with the nvcc on the PATH, and check its kernels for bugs
    #[arg(long)]
    compile: bool,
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

/// Prints the results of a run in order, and sums them up.
struct Printer<'c> {
    check: &'c Check,
    totals: Totals,
    by_code: BTreeMap<&'static str, usize>,
    written: io::Result<()>,
    separator: &'static str,
    /// What the files so far include.
    included: Vec<Include>,
    /// With `--compile`, the source files so far, and the real paths of those that were compiled.
    sources: Vec<CheckedSource>,
    compiled: HashSet<PathBuf>,
}

impl Printer<'_> {
    fn add(&mut self, done: Result<Done>) {
        let done = match done {
            Ok(done) => done,
            Err(error) => return self.totals.add_unreadable(&error),
        };
        done.codes.into_iter().for_each(|code| *self.by_code.entry(code).or_default() += 1);
        self.totals.add(done.counts, done.gaps);
        self.included.extend(done.includes);
        self.sources.extend(done.source);
        self.compiled.extend(done.compiled);
        if self.written.is_ok() && !done.printed.is_empty() {
            let before = std::mem::replace(&mut self.separator, self.check.format.separator());
            self.written = match self.check.diff {
                true => output::print_input(&done.printed),
                false => io::stdout().write_all(&[before.as_bytes(), &done.printed].concat()),
            };
        }
        done.remarks.into_iter().for_each(output::status);
    }

    /// With no reader left, a run goes on until its exit status is known not to be 0.
    fn is_settled(&self) -> bool {
        self.written.is_err() && !self.check.writes() && self.totals.status() != Status::Fine
    }

    fn flow(&self) -> ControlFlow<()> {
        if self.is_settled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn finish(self, sources: &[CheckedSource]) -> Result<Status> {
        let Self { check, mut totals, by_code, written, compiled, .. } = self;
        let unlinted = sources.iter().filter(|it| it.is_unlinted(&compiled)).count();
        totals.add(Counts { unlinted, ..Counts::default() }, Vec::new());
        let written = written.and_then(|()| {
            by_code
                .iter()
                .try_for_each(|(code, count)| writeln!(io::stdout(), "{count:>7}  {code}"))
        });
        match written.and_then(|()| check.format.end(io::stdout())) {
            Ok(()) => output::status(totals.summary(check.diff, check.verbose, check.compile)),
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
            Err(error) => return Err(error.into()),
        }
        ensure!(totals.has_checked() || totals.status() != Status::Fine, "nothing was checked");
        Ok(totals.status())
    }
}

impl Check {
    fn writes(&self) -> bool {
        self.fix && !self.diff
    }

    /// Without `--compile`, `--` only says that the flags have ended.
    fn take_later_paths(&mut self) -> Result<()> {
        if self.compile {
            ensure!(
                !self.paths.is_empty(),
                "with --compile, paths go before `--`; write ./-a.cu for -a.cu"
            );
            return Ok(());
        }
        for path in self.after_dashes.drain(..).map(PathBuf::from) {
            let is_flag = path.to_string_lossy().starts_with('-')
                && !is_stdin(&path)
                && path.symlink_metadata().is_err();
            ensure!(
                !is_flag,
                "there is no file {}, and flags for nvcc need --compile",
                path.display()
            );
            self.paths.push(path);
        }
        Ok(())
    }

    pub fn run(mut self) -> Result<Status> {
        self.take_later_paths()?;
        ensure!(
            !self.writes() || !self.paths.iter().any(|path| is_stdin(path)),
            "--fix needs files, not standard input; --diff shows the fixes"
        );
        let configs = Configs::new(self.settings.clone(), &self.discovery)?;
        let (mut plan, mut files) = tasks::plan(&self.paths, self.language, configs)?;
        let compilation = if self.compile { Compilation::plan(&self, &files)? } else { None };
        let (checker, mut checked) = (Checker::default(), 0);
        let mut progress = Progress::new("{spinner} checked {human_pos} modules");
        let (totals, by_code, separator, included, sources, compiled) = Default::default();
        let written = self.format.begin(io::stdout());
        let mut printer = Printer {
            check: &self,
            totals,
            by_code,
            written,
            separator,
            included,
            sources,
            compiled,
        };
        let jobs = parallel::jobs(self.jobs);
        let mut print = |printer: &mut Printer, done| {
            checked += 1;
            progress.bar().inspect(|bar| bar.set_position(checked));
            progress.suspend(|| printer.add(done));
            printer.flow()
        };
        while !files.is_empty() && !printer.is_settled() {
            parallel::for_each(
                jobs,
                files.into_iter().flat_map(tasks::of_file),
                |task, jobs| self.work(&checker, task?, jobs),
                |done| print(&mut printer, done),
            );
            files = plan.follow(std::mem::take(&mut printer.included));
        }
        let sources = std::mem::take(&mut printer.sources);
        if let Some(compilation) = compilation.filter(|_| !printer.is_settled()) {
            let reported = Reported::new(&sources);
            let units: Vec<_> = sources.iter().filter(|it| compilation.takes(it)).collect();
            // Whatever comes of them, the summary must not ask for these to be compiled.
            printer.compiled.extend(units.iter().map(|it| it.real.clone()));
            parallel::for_each(
                jobs,
                units.into_iter(),
                |source, jobs| compilation.work(&checker, source, &reported, jobs),
                |all| all.into_iter().try_for_each(|done| print(&mut printer, done)),
            );
        }
        drop(progress);
        for (path, skip) in plan.skipped() {
            printer.add(Ok(self.skip(&Origin::of(&path), skip)));
        }
        printer.finish(&sources)
    }
}
