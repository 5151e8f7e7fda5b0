//! `ptxkit cfg`.

mod dot;
mod json;
mod mermaid;
mod picture;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use ptxkit::analysis::{SourceMap, SourcePosition};

use self::picture::{Notation, Picture};
use crate::selection::Selection;
use crate::{Status, output};

/// Longer `inlined_at` chains are cut, so that the work stays linear.
const MAX_INLINING: usize = 64;

#[derive(clap::Args)]
pub struct Cfg {
    /// A PTX file, a binary that holds PTX, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// How to print the graphs
    #[arg(long, value_enum, default_value_t = Format::Dot)]
    format: Format,
    /// The most instructions to draw in a block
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
                None => json::write(&mut out, origin, functions, &sources),
            }?)
        })?;
        if let Some(picture) = picture {
            picture.finish(&mut out)?;
        }
        out.flush()?;
        Ok(status)
    }
}

/// The calls that a position was inlined at, innermost first.
fn inlined_calls(position: SourcePosition<'_>) -> impl Iterator<Item = SourcePosition<'_>> {
    std::iter::successors(position.inlined_at(), |call| call.inlined_at()).take(MAX_INLINING)
}
