//! `ptxkit check`.

mod progress;
mod totals;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use ptxkit::{Diagnostic, Parser};
use ptxkit_driver::input::{Input, Origin};
use ptxkit_driver::{files, json, parallel};

use self::progress::Progress;
use self::totals::Totals;
use crate::{Status, output};

#[derive(clap::Args)]
pub struct Check {
    /// PTX files, binaries that hold PTX, folders to search for .ptx files, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How to print diagnostics
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// With the source line, for people
    Text,
    /// One object a line
    Json,
}

/// What one module gave.
#[derive(Default)]
struct Checked {
    printed: Vec<u8>,
    errors: usize,
    warnings: usize,
}

impl Check {
    pub fn run(self) -> Result<Status> {
        let modules = files::find(&self.paths)?.into_iter().flat_map(|path| {
            match path.and_then(|path| Ok((Input::open(&path)?.modules().peekable(), path))) {
                Ok((mut modules, path)) => {
                    if modules.peek().is_none() {
                        output::warning(format_args!("{} holds no PTX", Origin::of(&path)));
                    }
                    Box::new(modules) as Box<dyn Iterator<Item = _>>
                }
                Err(error) => Box::new(std::iter::once(Err(error))),
            }
        });
        let color = self.format == Format::Text && output::stdout_has_color();

        let (mut totals, mut progress, mut written) = (Totals::default(), Progress::new(), Ok(()));
        let work = |text: Result<_>, jobs| self.check_file(text?, &Parser::new().jobs(jobs), color);
        parallel::for_each(parallel::jobs(self.jobs), modules, work, |checked| {
            progress.step(|| match checked {
                Ok(Checked { printed, errors, warnings }) => {
                    totals.add_module(errors, warnings);
                    if written.is_ok() {
                        written = io::stdout().write_all(&printed);
                    }
                }
                Err(error) => totals.add_unreadable(&error),
            });
            // With no reader left, it goes on until the exit status is known not to be 0.
            let is_settled = written.is_err() && totals.status(self.deny_warnings) != Status::Fine;
            if is_settled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        drop(progress);
        match written {
            Ok(()) => output::status(totals.summary()),
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
            Err(error) => return Err(error.into()),
        }
        Ok(totals.status(self.deny_warnings))
    }

    fn check_file(
        &self,
        (origin, text): (Origin, Vec<u8>),
        parser: &Parser,
        color: bool,
    ) -> Result<Checked> {
        let mut checked = Checked::default();
        let module = parser.parse(text);
        for diagnostic in module.check() {
            *if diagnostic.is_error() { &mut checked.errors } else { &mut checked.warnings } += 1;
            match self.format {
                Format::Text => {
                    let render = if color { Diagnostic::render_ansi } else { Diagnostic::render };
                    let text = render(&diagnostic, &origin.to_string(), module.source());
                    writeln!(checked.printed, "{text}\n")
                }
                Format::Json => json::write_line(
                    &mut checked.printed,
                    &json::diagnostic(&origin, module.source(), &diagnostic),
                ),
            }?;
        }
        Ok(checked)
    }
}
