//! `ptxkit link`.

use std::path::PathBuf;

use anyhow::Result;
use ptxkit::transform::{self, Renamed};

use crate::output::destination::Destination;
use crate::output::phrases::plural;
use crate::{Status, input, output};

#[derive(clap::Args)]
pub struct Link {
    /// PTX files, binaries that hold PTX, or - for standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    destination: Destination,
}

impl Link {
    pub fn run(self) -> Result<Status> {
        let (mut inputs, mut status) = (Vec::new(), Status::Fine);
        for file in &self.files {
            status = status.max(input::for_each_module(file, |origin, module| {
                inputs.push((origin.to_string(), module));
                Ok(())
            })?);
        }
        if status != Status::Fine {
            return Ok(status);
        }
        let modules: Vec<_> = inputs.iter().map(|(_, module)| module).collect();
        let linked = match transform::link(&modules) {
            Ok(linked) => linked,
            Err(error) => {
                let named: Vec<_> = inputs.iter().map(|(name, it)| (name.as_str(), it)).collect();
                for conflict in &error.conflicts {
                    output::status(format_args!("{}\n", conflict.render(&named, true)));
                }
                let count = plural(error.conflicts.len(), "conflict");
                output::status(format_args!("cannot link: {count}"));
                return Ok(Status::InputHasErrors);
            }
        };
        self.destination.write(&linked.module, &self.files)?;
        for Renamed { module, old, new, .. } in &linked.renamed {
            output::status(format_args!(
                "{}: the private `{old}` is now `{new}`",
                inputs[*module].0
            ));
        }
        if linked.dropped_dwarf {
            output::warning("DWARF cannot be merged, so it is left out; source lines are kept");
        }
        for undefined in linked.module.undefined() {
            if undefined.first_use.is_some() && !undefined.is_system_call() {
                output::warning(format_args!("no module defines `{}`", undefined.symbol.name()));
            }
        }
        Ok(Status::Fine)
    }
}
