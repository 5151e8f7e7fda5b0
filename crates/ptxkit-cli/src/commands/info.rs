//! `ptxkit info`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use ptxkit::syntax::Function;
use serde_json::{Value, json};

use crate::{Status, input, output};

#[derive(clap::Args)]
pub struct Info {
    /// A PTX file, or - for standard input
    file: PathBuf,
    /// How to print it
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A table, for people
    Text,
    /// One object on one line
    Json,
}

impl Info {
    pub fn run(self) -> Result<Status> {
        let Some(module) = input::parse(&self.file)? else { return Ok(Status::InputHasErrors) };
        let mut out = output::stdout();
        let describe = |function: Function<'_>| json!({ "name": function.name(), "instructions": function.instructions().count() });
        match self.format {
            Format::Text => module
                .definitions()
                .try_for_each(|f| writeln!(out, "{:>8}  {}", f.instructions().count(), f.name()))?,
            Format::Json => {
                let (kernels, functions): (Value, Value) = (
                    module.kernels().map(describe).collect(),
                    module.functions().map(describe).collect(),
                );
                let info = json!({ "format_version": output::FORMAT_VERSION, "min_version": module.min_version(), "kernels": kernels, "functions": functions });
                writeln!(out, "{info}")?;
            }
        }
        out.flush()?;
        Ok(Status::Fine)
    }
}
