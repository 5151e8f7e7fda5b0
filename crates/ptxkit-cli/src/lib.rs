//! The `ptxkit` command. It is a library only so that the Python package can install it too; the
//! command line is the stable interface.

mod commands;
mod input;
mod names;
mod ordered;
mod output;
mod replace;

use std::ffi::OsString;
use std::io::ErrorKind;

use clap::Parser;

/// Check, format, inspect and extract NVIDIA PTX.
#[derive(Parser)]
#[command(name = "ptxkit", bin_name = "ptxkit", version)]
#[command(
    after_help = "Exit status: 0 fine, 1 the input has errors, 2 wrong usage or an unreadable file."
)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

/// How a command ended. The worst one of a run is its exit status.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    #[default]
    Fine = 0,
    InputHasErrors = 1,
    CouldNotRun = 2,
}

/// Runs the command with these arguments, the program's name first, and returns its exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(error) => {
            let _ = error.print();
            return if error.use_stderr() { Status::CouldNotRun } else { Status::Fine } as u8;
        }
    };
    let status = cli.command.run().unwrap_or_else(|error| {
        if error
            .downcast_ref::<std::io::Error>()
            .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
        {
            return Status::Fine;
        }
        output::error(&error);
        Status::CouldNotRun
    });
    status as u8
}
