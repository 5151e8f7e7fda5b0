//! `ptxkit run`.

mod console;
mod kernel;
mod options;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod program;
mod report;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, FromArgMatches};
use ptxkit_driver::input::is_stdin;

use self::options::Options;
use self::report::Reporter;
use crate::Status;

#[derive(clap::Args)]
#[command(after_help = kernel::ARGUMENT_HELP)]
pub struct Run {
    /// A .ptx file (or - for standard input) and the arguments of its kernel, or a CUDA program, a
    /// .cu file or a Triton script and its own arguments. Flags must come before a program
    #[arg(required = true, num_args = 1.., value_names = ["FILE", "ARGUMENT"])]
    #[arg(trailing_var_arg = true, allow_negative_numbers = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    launch: kernel::Flags,
}

impl Run {
    fn file(&self) -> &Path {
        Path::new(&self.command[0])
    }

    fn is_ptx(&self) -> bool {
        is_stdin(self.file())
            || self.file().extension().is_some_and(|it| it.eq_ignore_ascii_case("ptx"))
    }

    /// What follows a program is its own, but flags may follow a PTX file. `arguments` start with `run`.
    pub fn read_later_flags(&mut self, arguments: &[OsString]) -> Result<(), clap::Error> {
        if self.is_ptx() {
            let command = Self::augment_args(clap::Command::new("run").bin_name("ptxkit run"))
                .mut_arg("command", |it| it.trailing_var_arg(false));
            *self = Self::from_arg_matches(&command.try_get_matches_from(arguments)?)?;
        }
        Ok(())
    }

    pub fn run(mut self) -> Result<Status> {
        self.options.configure(Path::new(&self.command[0]))?;
        let (file, arguments) = (self.file(), &self.command[1..]);
        let inputs: Vec<_> = self.command.iter().map(PathBuf::from).collect();
        let mut reporter = Reporter::new(&self.options, &inputs)?;
        let status = if self.is_ptx() {
            kernel::run(file, arguments, &inputs, &self.launch, &self.options, &mut reporter)
        } else {
            ensure!(
                self.launch == kernel::Flags::default(),
                "a program launches its own kernels; the flags of a launch need a .ptx file"
            );
            #[cfg(not(all(target_os = "linux", target_env = "gnu")))]
            anyhow::bail!(
                "{} is not a .ptx file, and programs need Linux with glibc",
                file.display()
            );
            #[cfg(all(target_os = "linux", target_env = "gnu"))]
            program::run(file, arguments, &self.options, &mut reporter)
        };
        reporter.finish(status)
    }
}
