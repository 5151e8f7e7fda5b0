//! The subcommands, one in each file.

mod check;
mod info;
mod parse;

use crate::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Report every error and warning, with the verdict of ptxas
    Check(check::Check),
    /// Print the syntax tree
    Parse(parse::Parse),
    /// Describe the kernels, functions and variables
    Info(info::Info),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Check(command) => command.run(),
            Self::Parse(command) => command.run(),
            Self::Info(command) => command.run(),
        }
    }
}
