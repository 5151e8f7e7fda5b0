//! `ptxkit lsp`.

use anyhow::{Context, Result};

use crate::Status;

#[derive(clap::Args)]
pub struct Lsp {
    /// Accepted because many editors pass it: standard input and output are the only transport
    #[arg(long)]
    stdio: bool,
    /// Accepted because VS Code passes it: the server ends when its input closes
    #[arg(long = "clientProcessId", value_name = "PID")]
    client_process_id: Option<u32>,
}

impl Lsp {
    /// The protocol asks for status 1 if the client leaves without a `shutdown`.
    pub fn run(self) -> Result<Status> {
        let was_shut_down = ptxkit_lsp::serve(std::io::stdin(), std::io::stdout())
            .context("the language server stopped")?;
        Ok(if was_shut_down { Status::Fine } else { Status::InputHasErrors })
    }
}
