//! `ptxkit fmt`.

use std::io::ErrorKind;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use ptxkit::ParseError;
use ptxkit_driver::config::{Configs, Discovery, Settings};
use ptxkit_driver::input::{self, Origin};

use crate::input::{read, search};
use crate::output::phrases::plural;
use crate::output::save;
use crate::output::unified_diff::write_diff;
use crate::{Status, output, parallel};

#[derive(clap::Args)]
pub struct Fmt {
    /// Files, folders to search for .ptx files, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Replace each file that would change, instead of printing
    #[arg(long, conflicts_with = "check")]
    write: bool,
    /// Print a diff for each file that would change, and fail if there is one
    #[arg(long)]
    check: bool,
    /// In a folder, pass over what matches these patterns, which are written as in .gitignore
    #[arg(long, value_name = "PATTERN")]
    exclude: Vec<String>,
    #[command(flatten)]
    discovery: Discovery,
    /// How many threads to use [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

/// What one file gave.
enum Outcome {
    Formatted { printed: Vec<u8>, is_changed: bool },
    SyntaxErrors(Origin, ParseError),
}

#[derive(Default)]
struct Totals {
    files: usize,
    changed: usize,
    malformed: usize,
    failed: usize,
    outside: usize,
}

impl Fmt {
    pub fn run(self) -> Result<Status> {
        let has_stdin = self.paths.iter().any(|path| input::is_stdin(path));
        ensure!(!(self.write && has_stdin), "--write needs a file, not standard input");
        let (mut totals, mut written) = (Totals::default(), Ok(()));
        let work = |path: Result<PathBuf>, _| self.format_file(&path?);
        let flags =
            Settings { exclude: self.exclude.clone(), ptx_only: true, ..Settings::default() };
        let configs = Configs::new(flags, &self.discovery)?;
        let mut files = search::find(&self.paths, &configs)?.files;
        totals.outside =
            files.extract_if(.., |file| file.as_ref().is_ok_and(|it| it.is_outside)).count();
        let files = files.into_iter().map(|file| file.map(|it| it.path));
        parallel::for_each(parallel::jobs(self.jobs), files, work, |outcome| {
            written = totals.add(outcome);
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        match written {
            Ok(()) if self.write => output::status(totals.summary("changed")),
            Ok(()) if self.check => output::status(totals.summary("would change")),
            Err(error) if error.kind() != ErrorKind::BrokenPipe => return Err(error.into()),
            _ => {}
        }
        Ok(totals.status(self.check))
    }

    fn format_file(&self, path: &Path) -> Result<Outcome> {
        let source = read(path)?;
        let original = (self.write || self.check).then(|| source.clone());
        let formatted = match ptxkit::format(source) {
            Ok(formatted) => formatted,
            Err(error) => return Ok(Outcome::SyntaxErrors(Origin::of(path), error)),
        };
        let (printed, is_changed) = match original {
            None => (formatted, false),
            Some(original) if original == formatted => (Vec::new(), false),
            Some(original) if self.check => (diff(path, &original, &formatted)?, true),
            Some(original) => {
                save::in_place(path, &original, &formatted).map(|()| (Vec::new(), true))?
            }
        };
        Ok(Outcome::Formatted { printed, is_changed })
    }
}

fn diff(path: &Path, original: &[u8], formatted: &[u8]) -> Result<Vec<u8>> {
    let mut printed = Vec::new();
    write_diff(&mut printed, &input::name(path), original, formatted)?;
    Ok(printed)
}

impl Totals {
    fn add(&mut self, outcome: Result<Outcome>) -> std::io::Result<()> {
        self.files += 1;
        match outcome {
            Ok(Outcome::Formatted { printed, is_changed }) => {
                self.changed += usize::from(is_changed);
                output::print_input(&printed)?;
            }
            Ok(Outcome::SyntaxErrors(name, error)) => {
                self.malformed += 1;
                output::diagnostics(&name, error.module(), error.diagnostics());
            }
            Err(error) => {
                self.failed += 1;
                output::error(&error);
            }
        }
        Ok(())
    }

    fn summary(&self, verb: &str) -> String {
        let mut summary = format!("{} of {} {verb}", self.changed, plural(self.files, "file"));
        for (count, why) in [
            (self.malformed, "with syntax errors"),
            (self.failed, "could not be read or written"),
            (self.outside, "left alone behind links to other folders"),
        ] {
            if count > 0 {
                summary += &format!("; {count} {why}");
            }
        }
        summary
    }

    fn status(&self, fails_on_change: bool) -> Status {
        if self.failed > 0 {
            Status::CouldNotRun
        } else if self.malformed > 0 || (fails_on_change && self.changed > 0) {
            Status::InputHasErrors
        } else {
            Status::Fine
        }
    }
}
