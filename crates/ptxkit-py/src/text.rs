//! The functions that take PTX text. Each releases the GIL while it works.

use std::path::PathBuf;

use ptxkit::Parser;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::PyBytes;

use crate::diagnostic::{Diagnostic, parse_error};
use crate::module::{Module, Shared};

const NO_PATH: &str = "<input>";

#[derive(FromPyObject)]
pub enum Text {
    #[pyo3(annotation = "str")]
    Str(PyBackedStr),
    #[pyo3(annotation = "bytes")]
    Bytes(PyBackedBytes),
}

impl Text {
    fn copy(&self) -> ptxkit::Source {
        match self {
            Self::Str(text) => (&**text).into(),
            Self::Bytes(bytes) => (&**bytes).into(),
        }
    }
}

fn module_or_error(parsed: ptxkit::Module, path: &str) -> PyResult<Module> {
    let shared = Shared::new(parsed, path);
    if shared.module().syntax_errors().is_empty() {
        Ok(Module(shared))
    } else {
        Err(parse_error(&shared))
    }
}

#[pyfunction]
pub fn parse(py: Python<'_>, source: Text) -> PyResult<Module> {
    module_or_error(py.detach(|| Parser::new().parse(source.copy())), NO_PATH)
}

#[pyfunction]
pub fn parse_fragment(py: Python<'_>, source: Text) -> PyResult<Module> {
    module_or_error(py.detach(|| Parser::new().parse_fragment(source.copy())), NO_PATH)
}

/// Python opens the file, so that a failure is its usual `OSError`.
#[pyfunction]
pub fn load(py: Python<'_>, path: PathBuf) -> PyResult<Module> {
    let name = path.display().to_string();
    let bytes: PyBackedBytes = path.into_pyobject(py)?.call_method0("read_bytes")?.extract()?;
    module_or_error(py.detach(|| Parser::new().parse(&*bytes)), &name)
}

#[pyfunction]
pub fn check(py: Python<'_>, source: Text) -> Vec<Diagnostic> {
    py.detach(|| {
        let shared = Shared::new(Parser::new().parse(source.copy()), NO_PATH);
        Diagnostic::all(&shared, shared.module().check())
    })
}

#[pyfunction]
pub fn format(py: Python<'_>, source: Text) -> PyResult<Bound<'_, PyAny>> {
    let formatted = py.detach(|| ptxkit::format(source.copy()));
    let formatted =
        formatted.map_err(|error| parse_error(&Shared::new(error.into_module(), NO_PATH)))?;
    match source {
        Text::Str(_) => String::from_utf8_lossy(&formatted).into_bound_py_any(py),
        Text::Bytes(_) => PyBytes::new(py, &formatted).into_bound_py_any(py),
    }
}
