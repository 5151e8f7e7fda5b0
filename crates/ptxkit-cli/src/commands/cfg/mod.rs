//! `ptxkit cfg`.

mod dot;
mod mermaid;
mod picture;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use ptxkit::analysis::SourceMap;

use self::picture::{Notation, Picture};
use crate::input::selection::Selection;
use crate::output::json;
use crate::{Status, output};

#[derive(clap::Args)]
pub struct Cfg {
    /// A PTX file, a binary that holds PTX, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// How to print the graphs
    #[arg(long, value_enum, default_value_t = Format::Dot)]
    format: Format,
    /// The most instructions to draw in a basic block
    #[arg(long, value_name = "N", default_value_t = 20)]
    max_instructions: usize,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For Graphviz
    Dot,
    /// A Mermaid flowchart
    Mermaid,
    /// One object on one line for each module
    Json,
}

impl Cfg {
    pub fn run(self) -> Result<Status> {
        let notation: Option<&dyn Notation> = match self.format {
            Format::Dot => Some(&dot::Dot),
            Format::Mermaid => Some(&mermaid::Mermaid),
            Format::Json => None,
        };
        let mut picture = notation.map(|notation| Picture::new(notation, self.max_instructions));
        let mut out = output::stdout();
        let status = self.selection.for_each_module(&self.file, |origin, module, functions| {
            let sources = SourceMap::new(module);
            Ok(match &mut picture {
                Some(picture) => picture.add(&mut out, origin, functions, &sources),
                None => json::write_line(&mut out, &json::cfg(origin, functions, &sources)),
            }?)
        })?;
        if let Some(picture) = picture {
            picture.finish(&mut out)?;
        }
        out.flush()?;
        Ok(status)
    }
}
