//! `ptxkit explain`.

use std::io::Write;

use anyhow::Result;

use crate::{Status, output};

#[derive(clap::Args)]
pub struct Explain {
    /// An opcode or its start (ld, mbarrier), a whole instruction, a directive (.reqntid), a target
    /// (sm_90a), a special register (%tid), a common word (tma), a diagnostic code (operand-type), or
    /// a descriptor of wgmma or tcgen05 (0x4000004000010040, kind::f16 0x8400010)
    #[arg(required = true, allow_negative_numbers = true)]
    query: Vec<String>,
}

impl Explain {
    pub fn run(self) -> Result<Status> {
        match ptxkit_driver::check::explain(&self.query.join(" ")) {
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
