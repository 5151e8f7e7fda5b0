//! `ptxkit completions`.

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;

use crate::{Cli, Status};

#[derive(clap::Args)]
pub struct Completions {
    /// The shell to complete for
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> Result<Status> {
        // The generator panics if it cannot write, as to a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "ptxkit", &mut script);
        std::io::stdout().write_all(&script)?;
        Ok(Status::Fine)
    }
}
