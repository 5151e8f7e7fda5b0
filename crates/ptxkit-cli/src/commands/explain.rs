//! `ptxkit explain`.

use std::io::Write;

use anyhow::Result;

use crate::{Status, output};

#[derive(clap::Args)]
pub struct Explain {
    /// An opcode or its start (ld, mbarrier), a full spelling (ld.global.v4.f32), a special register
    /// (%tid) or a diagnostic code (operand-type)
    query: String,
}

impl Explain {
    pub fn run(self) -> Result<Status> {
        match ptxkit::explain(&self.query) {
            Ok(explanation) => {
                let mut out = output::stdout();
                writeln!(out, "{explanation}")?;
                out.flush()?;
                Ok(Status::Fine)
            }
            Err(error) => {
                output::status(format_args!("error: {error}"));
                Ok(Status::InputHasErrors)
            }
        }
    }
}
