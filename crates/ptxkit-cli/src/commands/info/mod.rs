//! `ptxkit info`.

mod details;
mod facts;
mod json;
mod overview;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use ptxkit::Target;

use self::facts::Analyses;
use self::overview::Overview;
use crate::names::Selection;
use crate::{Status, input, output};

#[derive(clap::Args)]
pub struct Info {
    /// A PTX file, a binary that holds PTX, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// The GPU that parameter offsets are for [default: the module's, or sm_75 if that is older]
    #[arg(long, value_name = "SM")]
    target: Option<Target>,
    /// List every kernel and function, not only the largest
    #[arg(long, short)]
    all: bool,
    /// With --format json, give the initial bytes of each variable
    #[arg(long)]
    data: bool,
    /// How to print it
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// A table, or the details of what --kernel selects, for people
    Text,
    /// One object on one line for each module
    Json,
}

impl Info {
    pub fn run(self) -> Result<Status> {
        ensure!(!self.data || self.format == Format::Json, "--data needs --format json");
        let (mut out, mut overview, mut selected) = (output::stdout(), Overview::default(), 0);
        let status = input::for_each_module(&self.file, |origin, module| {
            let functions = self.selection.of(module);
            if functions.is_empty() && !self.selection.is_everything() {
                return Ok(());
            }
            let analyses = Analyses::new(module, self.target);
            match self.format {
                Format::Json => json::write(&mut out, origin, &analyses, &functions, self.data)?,
                Format::Text if self.selection.is_everything() => {
                    overview.add(origin, &analyses)?
                }
                Format::Text => {
                    for (index, &function) in functions.iter().enumerate() {
                        let gap = if selected + index > 0 { "\n" } else { "" };
                        write!(
                            out,
                            "{gap}{}",
                            details::render(origin, &analyses.facts(function))?
                        )?;
                    }
                }
            }
            selected += functions.len();
            Ok(())
        })?;
        overview.write(&mut out, self.all)?;
        out.flush()?;
        if status == Status::Fine {
            self.selection.require_match(selected)?;
        }
        Ok(status)
    }
}
