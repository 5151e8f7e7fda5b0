//! Cutting, merging and comparing modules.

use ptxkit::transform::{self, Change};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;

use crate::convert::{Object, list, offsets, record, value_error};
use crate::shared::Shared;
use crate::tree::module::Module;

pyo3::import_exception!(ptxkit._errors, LinkError);

fn has(shared: &Shared, name: &str) -> bool {
    shared.with(|indexes| indexes.references().named(name).is_some())
}

pub fn slice<'py>(py: Python<'py>, shared: &Shared, names: &[String]) -> PyResult<Object<'py>> {
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    if let Some(&missing) = names.iter().find(|name| !has(shared, name)) {
        return Err(PyKeyError::new_err(missing.to_owned()));
    }
    let sliced = py.detach(|| transform::slice(shared.module(), &names));
    record(py, "Sliced", (Module(Shared::new(sliced.module, "<sliced>")), sliced.dropped_dwarf))
}

/// Merge modules into one. Raises `LinkError` if they disagree.
#[pyfunction]
pub fn link<'py>(py: Python<'py>, modules: Vec<Py<Module>>) -> PyResult<Object<'py>> {
    if modules.is_empty() {
        return Err(value_error("there is no module to link"));
    }
    let inputs: Vec<_> =
        modules.iter().map(|it| (it.get().0.path(), it.get().0.module())).collect();
    match py.detach(|| transform::link(&inputs.iter().map(|input| input.1).collect::<Vec<_>>())) {
        Ok(linked) => {
            let renamed = linked
                .renamed
                .iter()
                .map(|it| record(py, "Renamed", (it.module, &it.old, &it.new)));
            let (renamed, module) =
                (list(renamed)?, Module(Shared::new(linked.module, "<linked>")));
            record(py, "Linked", (module, renamed, linked.dropped_dwarf))
        }
        Err(error) => {
            let conflicts = error.conflicts.iter().map(|it| {
                let places: Vec<_> =
                    it.places.iter().map(|at| (at.module, offsets(at.span), &at.label)).collect();
                record(py, "Conflict", (&it.message, places, it.render(&inputs, false)))
                    .map(Bound::unbind)
            });
            Err(LinkError::new_err((list(conflicts)?,)))
        }
    }
}

/// What differs, apart from register numbers, label names, layout and debug information.
#[pyfunction]
#[pyo3(signature = (old, new, *, kernel = None, context = 3))]
pub fn diff<'py>(
    py: Python<'py>,
    old: &Module,
    new: &Module,
    kernel: Option<&str>,
    context: usize,
) -> PyResult<Vec<Object<'py>>> {
    if let Some(missing) = kernel.filter(|name| !has(&old.0, name) && !has(&new.0, name)) {
        return Err(PyKeyError::new_err(missing.to_owned()));
    }
    let (old, new) = (old.0.module(), new.0.module());
    let changes = py.detach(|| match kernel {
        Some(name) => transform::diff_reached((old, &[name]), (new, &[name]), context),
        None => transform::diff(old, new, context),
    });
    list(changes.iter().map(|it| change(py, it)))
}

fn change<'py>(py: Python<'py>, change: &Change) -> PyResult<Object<'py>> {
    let hunks = change.hunks.iter().map(|lines| {
        list(lines.iter().map(|it| record(py, "DiffLine", (it.old_line, it.new_line, &it.text))))
    });
    record(py, "Change", (change.kind.as_str(), &change.old_name, &change.new_name, list(hunks)?))
}
