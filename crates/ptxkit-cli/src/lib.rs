//! The `ptxkit` command. It is a library only so that the Python package can install it too; the
//! command line is the stable interface.

mod analysis;
mod commands;
mod input;
mod nvcc;
mod output;
mod parallel;

use std::ffi::OsString;
use std::io;

use clap::Parser;

/// Check, run, format, inspect and extract NVIDIA PTX.
#[derive(Parser)]
#[command(name = "ptxkit", bin_name = "ptxkit", version)]
#[command(
    after_help = "Exit status: 0 fine, 1 the input has errors, 2 wrong usage or a file that cannot be read or written."
)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

/// How a command ended. The worst one of a run is its exit status.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    #[default]
    Fine,
    InputHasErrors,
    CouldNotRun,
    /// That of a program which `run` has run.
    #[cfg_attr(not(all(target_os = "linux", target_env = "gnu")), expect(dead_code))]
    Program(u8),
}

impl Status {
    fn code(self) -> u8 {
        match self {
            Self::Fine => 0,
            Self::InputHasErrors => 1,
            Self::CouldNotRun => 2,
            Self::Program(code) => code,
        }
    }
}

/// Runs the command with these arguments, the program's name first, and returns its exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let cli = match parse(&Vec::from_iter(arguments)) {
        Ok(cli) => cli,
        Err(error) => {
            let _ = error.print();
            return if error.use_stderr() { Status::CouldNotRun } else { Status::Fine }.code();
        }
    };
    cli.command.run().unwrap_or_else(report).code()
}

fn parse(arguments: &[OsString]) -> Result<Cli, clap::Error> {
    let mut cli = Cli::try_parse_from(arguments)?;
    if let commands::Command::Run(run) = &mut cli.command {
        run.read_later_flags(&arguments[1..])?;
    }
    Ok(cli)
}

/// Any other I/O error has a context that names its file, so a bare one is from standard output.
fn report(error: anyhow::Error) -> Status {
    match (*error).downcast_ref::<io::Error>().map(io::Error::kind) {
        Some(io::ErrorKind::BrokenPipe) => return Status::Fine,
        Some(_) => output::error(&error.context("cannot write to standard output")),
        None => output::error(&error),
    }
    Status::CouldNotRun
}
