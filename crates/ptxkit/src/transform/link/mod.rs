//! Merges modules into one.

mod error;
mod header;
mod output;
mod pragmas;
mod resolve;
mod rules;

pub use self::error::{Conflict, LinkError, Place};
use self::output::Output;
use self::pragmas::Pragmas;
use self::resolve::Resolution;
use super::items::Items;
use super::writer::{Origin, Writer, has_dwarf};
use crate::{Diagnostic, Module};

/// The result of [`link`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Linked {
    /// The new module.
    pub module: Module,
    /// The private names that had to change.
    pub renamed: Vec<Renamed>,
    /// Whether DWARF was left out, because that of several modules cannot be merged.
    pub dropped_dwarf: bool,
}

/// A private function or variable whose name another module uses too.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Renamed {
    /// The index of its module among the inputs.
    pub module: usize,
    /// Its name there.
    pub old: String,
    /// Its name in the result.
    pub new: String,
}

/// Merges modules.
///
/// Names resolve as with `nvlink`. An `.extern` declaration meets its definition, or stays if there is
/// none, and a `.visible` definition beats a `.weak` one. Identical functions merge, unless each uses a
/// private variable of its own. Private names that clash are renamed, so each module keeps its own
/// private variables; but [slices](super::slice()) of one module share theirs again. The result has the
/// newest `.version` and `.target`.
///
/// # Errors
///
/// If two modules define or declare one name differently, or no header suits them all.
pub fn link(modules: &[&Module]) -> Result<Linked, LinkError> {
    let linked = merge(modules)?;
    let first_error = |module: &Module| module.check().into_iter().find(Diagnostic::is_error);
    if let Some(error) = first_error(&linked.module)
        && modules.iter().all(|module| first_error(module).is_none())
    {
        let message = format!("the modules are valid apart, but not together: {error}");
        return Err(Conflict { message, places: Vec::new() }.into());
    }
    Ok(linked)
}

fn merge(modules: &[&Module]) -> Result<Linked, LinkError> {
    let header = header::common(modules)?;
    let items: Vec<_> = modules.iter().map(|module| Items::new(module)).collect();
    let resolution = Resolution::new(&items)?;
    let has_dwarf = modules.iter().any(|module| has_dwarf(module));
    let keeps_dwarf = has_dwarf && modules.len() == 1;
    let taken = items.iter().flat_map(|items| &items.all).map(|item| item.name).collect();
    let pragmas = Pragmas::new(modules);
    let mut output = Output::new(Writer::new(keeps_dwarf, taken), &resolution, &pragmas);
    output.writer.line(header.text(keeps_dwarf));
    for (index, module) in modules.iter().enumerate() {
        let origin = Origin::new(module);
        module.statements().for_each(|statement| output.add(index, &origin, statement));
    }
    let Output { writer, mut conflicts, .. } = output;
    if !conflicts.is_empty() {
        conflicts.truncate(resolve::MAX_CONFLICTS);
        return Err(LinkError { conflicts });
    }
    let renamed = resolution.renamed();
    // The result is as large as all the inputs, so their tables go first.
    drop(resolution);
    drop(items);
    Ok(Linked { module: writer.finish(""), renamed, dropped_dwarf: has_dwarf && !keeps_dwarf })
}
