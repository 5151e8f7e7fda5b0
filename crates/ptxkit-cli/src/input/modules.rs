//! Reads modules for the commands that only syntax errors stop, and shows why some cannot be read.

use std::path::Path;

use anyhow::{Result, bail};
use ptxkit::Module;
use ptxkit_driver::input::{self, Input, Origin};

use crate::{Status, output};

/// Gives `visit` each module of a file in turn. One that is damaged or has syntax errors is
/// reported and passed over.
pub fn for_each_module(
    path: &Path,
    mut visit: impl FnMut(Origin, Module) -> Result<()>,
) -> Result<Status> {
    let mut modules = match Input::open(path) {
        Ok(input) => input.modules().peekable(),
        Err(error) => return Ok(report(&error)),
    };
    if modules.peek().is_none() {
        output::warning(format_args!("{} holds no PTX", Origin::of(path)));
    }
    let mut status = Status::Fine;
    for module in modules {
        match module.map(|(origin, text)| (parse_text(&origin, text), origin)) {
            Ok((Some(module), origin)) => visit(origin, module)?,
            Ok((None, _)) => status = status.max(Status::InputHasErrors),
            Err(error) => status = status.max(report(&error)),
        }
    }
    Ok(status)
}

/// Shows why some input could not be read.
pub fn report(error: &anyhow::Error) -> Status {
    output::error(error);
    if is_damage(error) { Status::InputHasErrors } else { Status::CouldNotRun }
}

/// Parses a PTX file. It shows any syntax errors, and then returns `None`.
pub fn parse(path: &Path) -> Result<Option<Module>> {
    Ok(parse_text(&Origin::of(path), read(path)?))
}

fn parse_text(origin: &Origin, text: Vec<u8>) -> Option<Module> {
    ptxkit::parse(text)
        .inspect_err(|error| output::diagnostics(origin, error.module(), error.diagnostics()))
        .ok()
}

/// Reads a PTX file, or standard input for `-`.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    match Input::open(path)? {
        Input::Text(text) => text.read(),
        _ => bail!(
            "{} is a binary or a listing of one, not a PTX module; `ptxkit extract` gets the PTX out of it",
            input::name(path)
        ),
    }
}

/// Whether an error is about a damaged binary, which is input with errors and not a failure to run.
fn is_damage(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref().map(ptxkit_fatbin::Error::kind);
    kind == Some(ptxkit_fatbin::ErrorKind::Malformed)
}
