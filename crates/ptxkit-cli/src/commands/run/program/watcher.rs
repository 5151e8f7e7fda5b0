//! Reports what happens while a program runs.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, anyhow};
use ptxkit::{Diagnostic, Module, Parser, Severity, Span};
use ptxkit_cuda::{Observer, Problem};
use ptxkit_driver::input::{Input, Origin};
use ptxkit_driver::report::relay::Event;
use ptxkit_machine::{Failure, Finding, Launch, Monitor};

use crate::commands::run::console::Console;
use crate::commands::run::options::Options;
use crate::commands::run::report::{Reporter, status_of_failure};
use crate::output::diagnostic_format::Format;
use crate::{Status, output};

pub struct Watcher<'a, 'b> {
    /// As the user named it.
    program: &'a Path,
    /// Where a `.cu` file is compiled.
    temporary: PathBuf,
    options: &'a Options,
    /// With the worst status so far, or the first error in reporting.
    reporter: Mutex<(&'a mut Reporter<'b>, Result<Status>)>,
}

impl<'a, 'b> Watcher<'a, 'b> {
    pub fn new(
        program: &'a Path,
        temporary: &Path,
        options: &'a Options,
        reporter: &'a mut Reporter<'b>,
    ) -> Self {
        let reporter = Mutex::new((reporter, Ok(Status::Fine)));
        Self { program, temporary: temporary.to_owned(), options, reporter }
    }

    pub fn finish(self) -> Result<Status> {
        self.report(|reporter| reporter.bugs());
        self.reporter.into_inner().unwrap_or_else(PoisonError::into_inner).1
    }

    fn report(&self, write: impl FnOnce(&mut Reporter) -> Result<Status>) {
        let (reporter, worst) = &mut *self.reporter.lock().unwrap_or_else(PoisonError::into_inner);
        let written = write(reporter);
        if let Ok(before) = *worst {
            *worst = written.map(|status| status.max(before));
        }
    }

    /// Reports what a Python process has told of a Triton kernel.
    pub fn relayed(&self, event: Event) {
        let origin = |kernel: String| Origin {
            inner_file: Some(kernel + ".ptx"),
            ..Origin::of(self.program)
        };
        match event {
            Event::Found(kernel, finding) => self.report(|reporter| {
                reporter.bugs.add(&finding, || origin(kernel));
                Ok(Status::Fine)
            }),
            Event::Failed { kernel, module, diagnostics, is_bug } => self.report(|reporter| {
                reporter.findings(&origin(kernel), &module, &diagnostics)?;
                Ok(status_of_failure(is_bug))
            }),
            Event::Problem(it) => self.without_place("unsupported", &it, None, Status::CouldNotRun),
        }
    }

    fn without_place(&self, code: &str, problem: &str, help: Option<String>, status: Status) {
        self.report(|reporter| {
            let is_for_terminal =
                self.options.format == Format::Text && self.options.output.is_none();
            if is_for_terminal || self.options.output.is_some() {
                output::error(&anyhow!("{problem}"));
                help.as_ref().inspect(|help| output::status(format_args!("help: {help}")));
            }
            // It has no place in any PTX, but an empty report would say that all is fine.
            if !is_for_terminal {
                let code = ptxkit_machine::codes().find(|it| it.as_str() == code);
                let code = code.expect("the machine has this code");
                let finding = Diagnostic::new(code, Span::new(0, 0), problem);
                let finding = help.into_iter().fold(finding, Diagnostic::note);
                let findings = [finding.with_severity(Severity::Error)];
                reporter.findings(
                    &Origin::of(self.program),
                    &Parser::new().parse(""),
                    &findings,
                )?;
            }
            Ok(status)
        });
    }

    /// Names a module as `ptxkit extract` does, if `file` has it.
    fn origin(&self, file: &Path, module: &Module) -> Origin {
        let unnamed = |file| Origin { inner_file: Some("module.ptx".into()), ..Origin::of(file) };
        if file.starts_with(&self.temporary) {
            return unnamed(self.program);
        }
        let is_program = same_file::is_same_file(file, self.program).unwrap_or(false);
        let file = if is_program { self.program } else { file };
        let mut modules = Input::open(file).into_iter().flat_map(Input::modules).flatten();
        let found = modules.find(|(_, text)| text == module.source().bytes());
        found.map_or_else(|| unnamed(file), |(origin, _)| origin)
    }
}

impl Observer for Watcher<'_, '_> {
    fn configure(&self, launch: Launch) -> Launch {
        self.options.apply(launch)
    }

    fn progress<'k>(&self, kernel: &'k str) -> Box<dyn FnMut(u64, u64) + 'k> {
        let mut console = Console::new(kernel);
        Box::new(move |done, total| _ = console.progress(done, total))
    }

    fn found(&self, file: &Path, finding: &Finding) {
        self.report(|reporter| {
            reporter.bugs.add(finding, || self.origin(file, &finding.module));
            Ok(Status::Fine)
        });
    }

    fn failed(&self, file: &Path, module: &Module, failure: &Failure) {
        let origin = self.origin(file, module);
        self.report(|reporter| reporter.failure(&origin, failure));
    }

    fn problem(&self, problem: &Problem) {
        let (code, status) = match problem {
            Problem::IgnoredLaunch(_) => ("invalid-launch", Status::InputHasErrors),
            _ => ("unsupported", Status::CouldNotRun),
        };
        self.without_place(code, &problem.to_string(), problem.help(), status);
    }

    fn warning(&self, message: &str) {
        output::warning(format_args!("{message}"));
    }

    fn print(&self, bytes: &[u8]) {
        // As with the program's own output, nobody may be reading.
        let _ = output::print_input(bytes);
    }
}
