//! The flags `--output` and `--force` of the commands that make a module.

use std::path::PathBuf;

use anyhow::Result;
use ptxkit::Module;
use ptxkit_driver::input::is_stdin;

use super::{save, terminal};

#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file, instead of printing
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Let --output replace an input
    #[arg(long, requires = "output")]
    force: bool,
}

impl Destination {
    pub fn write(&self, module: &Module, inputs: &[PathBuf]) -> Result<()> {
        let bytes = module.source().bytes();
        if let Some(path) = self.output.as_ref().filter(|path| !is_stdin(path)) {
            return save::output(path, bytes, inputs, self.force);
        }
        Ok(terminal::print_input(bytes)?)
    }
}
