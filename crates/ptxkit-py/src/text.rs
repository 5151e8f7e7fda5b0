//! The functions that take PTX text. Each releases the GIL while it works.

use std::path::{Path, PathBuf};

use ptxkit::Parser;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{PyBytes, PyString};

use crate::convert::type_error;
use crate::diagnostic::parse_error;
use crate::shared::Shared;
use crate::tree::module::Module;

pub const NO_PATH: &str = "<input>";

pub enum Text {
    Str(PyBackedStr),
    Bytes(PyBackedBytes),
}

impl FromPyObject<'_, '_> for Text {
    type Error = PyErr;

    fn extract(source: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if source.is_instance_of::<PyString>() {
            return source.extract().map(Self::Str);
        }
        source.extract().map(Self::Bytes).map_err(|_| type_error("PTX as str or bytes", &source))
    }
}

impl Text {
    pub fn copy(&self) -> ptxkit::Source {
        match self {
            Self::Str(text) => (&**text).into(),
            Self::Bytes(bytes) => (&**bytes).into(),
        }
    }
}

fn module_or_error(py: Python<'_>, parsed: ptxkit::Module, path: &str) -> PyResult<Module> {
    let shared = Shared::new(parsed, path);
    if shared.module().syntax_errors().is_empty() {
        Ok(Module(shared))
    } else {
        Err(parse_error(py, &shared))
    }
}

/// Parse a module. Only syntax errors raise `ParseError`; `Module.check` finds the rest.
#[pyfunction]
pub fn parse(py: Python<'_>, source: Text) -> PyResult<Module> {
    module_or_error(py, py.detach(|| Parser::new().parse(source.copy())), NO_PATH)
}

/// Parse statements with no header and undeclared names, as in inline `asm`.
#[pyfunction]
pub fn parse_fragment(py: Python<'_>, source: Text) -> PyResult<Module> {
    module_or_error(py, py.detach(|| Parser::new().parse_fragment(source.copy())), NO_PATH)
}

/// Parse a file.
#[pyfunction]
pub fn load(py: Python<'_>, path: PathBuf) -> PyResult<Module> {
    let bytes = read(py, &path)?;
    module_or_error(py, py.detach(|| Parser::new().parse(&*bytes)), &path.display().to_string())
}

/// Python opens the file, so that a failure is its usual `OSError`.
pub fn read(py: Python<'_>, path: &Path) -> PyResult<PyBackedBytes> {
    Ok(path.into_pyobject(py)?.call_method0("read_bytes")?.extract()?)
}

/// Unpickles a module, which may have syntax errors.
#[pyfunction]
pub fn _restore(py: Python<'_>, source: &[u8], is_fragment: bool, path: &str) -> Module {
    let parse = if is_fragment { Parser::parse_fragment } else { Parser::parse };
    Module(Shared::new(py.detach(|| parse(&Parser::new(), source)), path))
}

/// Format a module, keeping its comments. Raises `ParseError` on syntax errors.
#[pyfunction]
pub fn format(py: Python<'_>, source: Text) -> PyResult<Bound<'_, PyAny>> {
    let formatted = py.detach(|| ptxkit::format(source.copy()));
    let formatted =
        formatted.map_err(|error| parse_error(py, &Shared::new(error.into_module(), NO_PATH)))?;
    match source {
        Text::Str(_) => String::from_utf8_lossy(&formatted).into_bound_py_any(py),
        Text::Bytes(_) => PyBytes::new(py, &formatted).into_bound_py_any(py),
    }
}
