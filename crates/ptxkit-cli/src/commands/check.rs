//! `ptxkit check`.

use std::fmt::Write as _;
use std::io::{IsTerminal, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use ptxkit::{Diagnostic, Module, Parser, Span};
use serde_json::{Value, json};

use crate::input::{Origin, Text};
use crate::output::{self, plural};
use crate::{Status, input, ordered};

/// A run shorter than this shows no progress.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);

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

/// What one file gave.
#[derive(Default)]
struct Checked {
    printed: String,
    errors: usize,
    warnings: usize,
}

#[derive(Default)]
struct Totals {
    files: usize,
    unreadable: usize,
    /// The worst status among the unreadable.
    failure: Status,
    errors: usize,
    warnings: usize,
}

impl Check {
    pub fn run(self) -> Result<Status> {
        let jobs = ordered::jobs(self.jobs);
        // The cores go to files first; what is left over goes to the functions of each.
        let mut files = input::files(&self.paths).flat_map(|path| match path {
            Ok(path) => input::texts(&path),
            Err(error) => Box::new(std::iter::once(Err(error))),
        });
        let first: Vec<_> = files.by_ref().take(jobs).collect();
        let file_jobs = first.len().max(1);
        let parser = Parser::new().jobs(jobs / file_jobs);
        let color = self.format == Format::Text && output::stdout_has_color();

        let (mut totals, mut progress, mut written) = (Totals::default(), Progress::new(), Ok(()));
        let work = |text: Result<Text>| self.check_file(text?, &parser, color);
        ordered::for_each(file_jobs, first.into_iter().chain(files), work, |checked| {
            written = progress.step(|| totals.add(checked));
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        drop(progress);
        match written {
            Ok(()) => output::status(totals.summary()),
            Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => {}
            Err(error) => return Err(error.into()),
        }
        Ok(totals.status(self.deny_warnings))
    }

    fn check_file(&self, text: Text, parser: &Parser, color: bool) -> Result<Checked> {
        let mut checked = Checked::default();
        let (origin, module) = (text.origin.clone(), parser.parse(text.read()?));
        for diagnostic in module.check() {
            *if diagnostic.is_error() { &mut checked.errors } else { &mut checked.warnings } += 1;
            match self.format {
                Format::Text => {
                    let render = if color { Diagnostic::render_ansi } else { Diagnostic::render };
                    let text = render(&diagnostic, &origin.to_string(), module.source());
                    writeln!(checked.printed, "{text}\n")
                }
                Format::Json => {
                    writeln!(checked.printed, "{}", to_json(&origin, &module, &diagnostic))
                }
            }?;
        }
        Ok(checked)
    }
}

impl Totals {
    fn add(&mut self, checked: Result<Checked>) -> std::io::Result<()> {
        let checked = match checked {
            Ok(checked) => checked,
            Err(error) => {
                self.unreadable += 1;
                self.failure = self.failure.max(input::report(&error));
                return Ok(());
            }
        };
        self.files += 1;
        self.errors += checked.errors;
        self.warnings += checked.warnings;
        std::io::stdout().write_all(checked.printed.as_bytes())
    }

    fn summary(&self) -> String {
        let unreadable = if self.unreadable == 0 {
            String::new()
        } else {
            format!("; {} could not be read", self.unreadable)
        };
        let (files, errors, warnings) = (
            plural(self.files, "file"),
            plural(self.errors, "error"),
            plural(self.warnings, "warning"),
        );
        format!("checked {files}: {errors}, {warnings}{unreadable}")
    }

    fn status(&self, deny_warnings: bool) -> Status {
        if self.unreadable > 0 {
            self.failure
        } else if self.errors > 0 || (deny_warnings && self.warnings > 0) {
            Status::InputHasErrors
        } else {
            Status::Fine
        }
    }
}

struct Progress {
    started: Instant,
    done: u64,
    bar: Option<ProgressBar>,
}

impl Progress {
    fn new() -> Self {
        Self { started: Instant::now(), done: 0, bar: None }
    }

    /// Counts a file, and keeps the bar out of the way while `print` runs.
    fn step<T>(&mut self, print: impl FnOnce() -> T) -> T {
        self.done += 1;
        if self.bar.is_none()
            && self.started.elapsed() > PROGRESS_DELAY
            && std::io::stderr().is_terminal()
        {
            let style = ProgressStyle::with_template("{spinner} checked {human_pos} files").ok();
            self.bar = style.map(|style| ProgressBar::new_spinner().with_style(style));
        }
        let Some(bar) = &self.bar else { return print() };
        bar.set_position(self.done);
        bar.suspend(print)
    }
}

fn to_json(origin: &Origin, module: &Module, diagnostic: &Diagnostic) -> Value {
    let located = |span: Span, mut object: Value| {
        let (start, end) =
            (module.source().location(span.start()), module.source().location(span.end()));
        for (key, number) in [
            ("line", start.line),
            ("column", start.column),
            ("end_line", end.line),
            ("end_column", end.column),
        ] {
            object[key] = number.into();
        }
        object["span"] = json!(span);
        object
    };
    let labels = diagnostic
        .labels
        .iter()
        .map(|label| located(label.span, json!({ "message": label.message })));
    let suggestions = diagnostic.suggestions.iter().map(|fix| {
        located(fix.span, json!({ "message": fix.message, "replacement": fix.replacement }))
    });
    let mut object = located(
        diagnostic.span,
        json!({
            "format_version": output::FORMAT_VERSION,
            "file": origin.file,
            "severity": diagnostic.severity().as_str(),
            "code": diagnostic.code.as_str(),
            "message": diagnostic.message,
            "labels": labels.collect::<Value>(),
            "notes": diagnostic.notes,
            "suggestions": suggestions.collect::<Value>(),
        }),
    );
    origin.add_to(&mut object);
    object
}
