//! Writes the findings of a run. Standard output is the kernel's or the program's, unless `--output -` asks for it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use ptxkit::{Diagnostic, Module};
use ptxkit_driver::input::{Origin, SourceFiles, is_stdin};
use ptxkit_driver::report::{Bugs, Sources, is_bug};
use ptxkit_machine::Failure;

use super::options::Options;
use crate::output::diagnostic_format::Format;
use crate::output::save;
use crate::{Status, output};

pub struct Reporter<'a> {
    options: &'a Options,
    inputs: &'a [PathBuf],
    /// What is not written yet. A file, or a log of SARIF, is written whole at the end.
    pending: Vec<u8>,
    separator: &'static str,
    has_findings: bool,
    files: SourceFiles,
    /// They are told at the end, when their counts are known.
    pub bugs: Bugs,
}

impl<'a> Reporter<'a> {
    /// Refuses an `--output` that cannot be written before the time of a run is spent.
    pub fn new(options: &'a Options, inputs: &'a [PathBuf]) -> Result<Self> {
        let (pending, separator, files, bugs) = Default::default();
        let mut new =
            Self { options, inputs, pending, separator, has_findings: false, files, bugs };
        new.file().map_or(Ok(()), |path| save::can_output(path, inputs, options.force))?;
        options.format.begin(&mut new.pending)?;
        Ok(new)
    }

    fn file(&self) -> Option<&'a Path> {
        self.options.output.as_deref().filter(|path| !is_stdin(path))
    }

    /// Reports why a module was not loaded or a launch ended, and returns the status that this calls for.
    pub fn failure(&mut self, origin: &Origin, failure: &Failure) -> Result<Status> {
        match failure.module().filter(|_| !failure.diagnostics().is_empty()) {
            Some(module) => _ = self.findings(origin, module, failure.diagnostics())?,
            None => output::error(&anyhow!("{failure}")),
        }
        Ok(status_of_failure(is_bug(failure.kind())))
    }

    /// Reports what the checks have found, and returns the status that this calls for.
    pub fn bugs(&mut self) -> Result<Status> {
        let (mut status, bugs) = (Status::Fine, std::mem::take(&mut self.bugs).finish(&self.files));
        for bugs in bugs.chunk_by(|one, other| Arc::ptr_eq(&one.1.module, &other.1.module)) {
            let all: Vec<_> = bugs.iter().map(|(_, bug)| bug.diagnostic.clone()).collect();
            if self.findings(&bugs[0].0, &bugs[0].1.module, &all)? {
                status = Status::InputHasErrors;
            }
        }
        Ok(status)
    }

    /// Reports those that no level and no comment allows, and returns whether there were any.
    pub fn findings(
        &mut self,
        origin: &Origin,
        module: &Module,
        all: &[Diagnostic],
    ) -> Result<bool> {
        let (format, input) = (self.options.format, Some(Path::new(&origin.file)));
        let findings = Sources::new(module, input, &self.files).findings(all, &self.options.levels);
        // Standard error drops the colours where they do not belong.
        let color =
            self.options.output.is_none() || self.file().is_none() && output::stdout_has_color();
        for finding in &findings {
            let out = &mut self.pending;
            out.extend(std::mem::replace(&mut self.separator, format.separator()).bytes());
            format.write(out, origin, module.source(), finding, color)?;
            self.has_findings = true;
        }
        if self.file().is_none() && format != Format::Sarif {
            self.flush()?;
        }
        Ok(!findings.is_empty())
    }

    fn flush(&mut self) -> Result<()> {
        let pending = std::mem::take(&mut self.pending);
        let written = match (self.file(), &self.options.output) {
            (Some(path), _) => {
                return save::output(path, &pending, self.inputs, self.options.force);
            }
            (None, Some(_)) => io::stdout().write_all(&pending),
            (None, None) => anstream::stderr().write_all(&pending),
        };
        // A closed pipe must not turn the status of a finding into success.
        match written {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            written => written.context("cannot write the findings"),
        }
    }

    /// Ends the report. A run that stopped on an error with nothing found leaves none, since an empty one means all is fine.
    pub fn finish(mut self, outcome: Result<Status>) -> Result<Status> {
        if outcome.is_ok() || self.has_findings {
            self.options.format.end(&mut self.pending)?;
            self.flush()?;
        }
        outcome
    }
}

pub fn status_of_failure(is_bug: bool) -> Status {
    if is_bug { Status::InputHasErrors } else { Status::CouldNotRun }
}
