//! `ptxkit slice`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use ptxkit::transform;

use crate::input::{self, selection};
use crate::output::destination::Destination;
use crate::output::phrases::{list, plural};
use crate::{Status, output};

const MAX_LISTED_ENTRIES: usize = 20;

#[derive(clap::Args)]
pub struct Slice {
    /// A PTX file, a binary that holds PTX, or - for standard input
    file: PathBuf,
    /// The kernel or function of this name or, if there is none, the kernels whose mangled or
    /// demangled name contains it; * stands for any text; may be repeated
    #[arg(long, short, value_name = "PATTERN", required = true)]
    kernel: Vec<String>,
    /// The module to cut from, by its number in `ptxkit extract --list`, if several in a binary match
    #[arg(long, value_name = "N")]
    entry: Option<usize>,
    #[command(flatten)]
    destination: Destination,
}

impl Slice {
    pub fn run(self) -> Result<Status> {
        let (mut first, mut entries) = (None, Vec::new());
        let (mut unmatched, mut has_entry) = (Vec::from_iter(&self.kernel), false);
        let status = input::for_each_module(&self.file, |origin, module| {
            if self.entry.is_some() && self.entry != origin.entry {
                return Ok(());
            }
            has_entry = true;
            let mut names = Vec::new();
            for pattern in &self.kernel {
                let roots = selection::roots(&module, pattern);
                unmatched.retain(|&other| other != pattern || roots.is_empty());
                names.extend(roots);
            }
            if !names.is_empty() {
                let target = module.target().map_or("an unknown target", |it| it.as_str());
                entries.push(format!("{} for {target}", origin.entry.unwrap_or_default()));
                first.get_or_insert_with(|| transform::slice(&module, &names));
            }
            Ok(())
        })?;
        if status != Status::Fine {
            return Ok(status);
        }
        if let Some(entry) = self.entry.filter(|_| !has_entry) {
            bail!(
                "there is no PTX entry {entry}; `ptxkit extract --list` lists the entries of a binary"
            );
        }
        let Some(sliced) = first.filter(|_| unmatched.is_empty()) else {
            return Err(selection::no_match(unmatched.first().map_or("", |it| it.as_str())));
        };
        if entries.len() > 1 {
            let more = if entries.len() > MAX_LISTED_ENTRIES { ", …" } else { "" };
            let listed = list(entries.iter().take(MAX_LISTED_ENTRIES));
            bail!("{} modules match; choose one with --entry: {listed}{more}", entries.len());
        }
        self.destination.write(&sliced.module, &[self.file])?;
        if sliced.dropped_dwarf {
            output::warning(
                "the DWARF described what was cut, so it is left out; source lines are kept",
            );
        }
        output::status(format_args!(
            "kept {}, {} and {}",
            plural(sliced.module.kernels().count(), "kernel"),
            plural(sliced.module.functions().count(), "function"),
            plural(sliced.module.variables().count(), "variable"),
        ));
        Ok(Status::Fine)
    }
}
