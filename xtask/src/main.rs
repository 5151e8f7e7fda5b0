//! Maintenance commands, run as `cargo xtask`.

mod certify;
mod codegen;
mod files;
mod spec;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Generates code from the instruction spec in `isa/`, and certifies it against ptxas.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Arguments {
    /// The repository to work on.
    #[arg(long, global = true, default_value = files::root().as_os_str(), hide_default_value = true)]
    root: PathBuf,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Report the mistakes in the spec.
    Lint,
    /// Write the tables and the typed structs.
    Codegen {
        /// Write nothing, and fail if a generated file is stale.
        #[arg(long)]
        check: bool,
    },
    /// Have ptxas and ptxkit judge statements made from the spec, and list where they disagree.
    Certify(certify::Options),
}

fn run(Arguments { root, command }: Arguments) -> Result<()> {
    let spec = spec::load(&root)?;
    match command {
        Command::Lint => {
            let forms: usize = spec.families.iter().map(|family| family.forms.len()).sum();
            println!("no mistakes in {} families with {forms} forms", spec.families.len());
            Ok(())
        }
        Command::Codegen { check: true } => codegen::check(&root, &spec),
        Command::Codegen { check: false } => codegen::write(&root, &spec),
        Command::Certify(options) => certify::run(&root, &spec, &options),
    }
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}
