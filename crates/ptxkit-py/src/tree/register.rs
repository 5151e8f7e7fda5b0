//! Makes `Register`s, which are strings and so are classes of the Python package.

use ptxkit::analysis::{self, Storage};
use ptxkit::syntax;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyString;

use super::symbol::Symbol;
use crate::convert::{Object, class};
use crate::shared::Shared;

/// Goes round the `__new__` of the class, which would take several times as long.
fn named<'py>(
    py: Python<'py>,
    kind: &'static str,
    shared: &Shared,
    storage: Storage<'_>,
) -> PyResult<Object<'py>> {
    static NEW: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let new = || py.get_type::<PyString>().getattr("__new__").map(Bound::unbind);
    let made =
        NEW.get_or_try_init(py, new)?.bind(py).call1((class(py, kind)?, storage.to_string()))?;
    let symbol = storage.register().map(|it| Symbol::used(shared, it.symbol()));
    made.setattr(intern!(py, "symbol"), symbol)?;
    Ok(made)
}

pub fn register<'py>(
    py: Python<'py>,
    shared: &Shared,
    register: syntax::Register<'_>,
) -> PyResult<Object<'py>> {
    named(py, "Register", shared, Storage::Register(register))
}

pub fn storages<'py, 'a>(
    py: Python<'py>,
    shared: &Shared,
    all: impl IntoIterator<Item = Storage<'a>>,
) -> PyResult<Vec<Object<'py>>> {
    all.into_iter().map(|storage| named(py, "Register", shared, storage)).collect()
}

pub fn def<'py>(py: Python<'py>, shared: &Shared, def: analysis::Def<'_>) -> PyResult<Object<'py>> {
    let made = named(py, "Def", shared, def.storage)?;
    made.setattr(intern!(py, "is_partial"), def.is_partial)?;
    Ok(made)
}
