//! Formatting, editing and building, through the public API.

mod build;
mod constants;
mod declare;
mod edit;
mod format;
mod inline;
mod instrument;
mod meaning;
mod modifiers;
mod operands;
mod rename;

use ptxkit::Module;
use ptxkit::edit::{Edit, EditError};
use ptxkit::syntax::{Function, Statement};

const HEADER: &str = ".version 8.0\n.target sm_80\n.address_size 64\n";

/// Edits a module that has `text` after its header, and returns what then follows the header.
fn edited(
    text: &str,
    change: impl for<'a> FnOnce(&'a Module, &mut Edit<'a>),
) -> Result<String, EditError> {
    let module = ptxkit::parse(format!("{HEADER}{text}")).unwrap();
    let mut edit = module.edit();
    change(&module, &mut edit);
    Ok(edit.finish()?.source().text().strip_prefix(HEADER).unwrap().to_owned())
}

/// The first statement in a body whose text starts so.
fn statement<'a>(module: &'a Module, start: &str) -> Statement<'a> {
    let mut statements = module.definitions().flat_map(Function::statements);
    statements
        .find(|statement| module.source().text()[statement.span().range()].starts_with(start))
        .unwrap()
}
