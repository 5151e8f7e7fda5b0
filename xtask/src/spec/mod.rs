//! Reads `isa/` into a resolved model. `docs/spec-language.md` describes the language.

mod ast;
pub mod eval;
mod lexer;
mod lints;
mod lower;
mod mistake;
pub mod model;
pub mod names;
mod parser;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::Result;

use crate::files;
use mistake::Mistakes;
use model::Spec;

/// Reads every `.isa` file under `root/isa`.
pub fn load(root: &Path) -> Result<Spec> {
    let mut sources = files::read_tree(root, "isa")?;
    sources.retain(|path, _| path.ends_with(".isa"));
    Ok(from_sources(sources.iter().map(|(path, text)| (path.as_str(), text.as_str())))?)
}

/// Takes the path and the text of each file.
fn from_sources<'a>(sources: impl Iterator<Item = (&'a str, &'a str)>) -> Result<Spec, Mistakes> {
    let mut mistakes = Mistakes::default();
    let mut written = ast::Spec::default();
    for (path, text) in sources {
        parser::parse_file(path, text, &mut written, &mut mistakes);
    }
    let spec = lower::lower(&written, &mut mistakes);
    lints::run(&spec, &mut mistakes);
    if mistakes.is_empty() { Ok(spec) } else { Err(mistakes) }
}
