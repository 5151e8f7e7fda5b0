//! Conversions between Rust's values and errors and Python's.

use std::str::FromStr;
use std::sync::{LazyLock, Mutex, PoisonError};

use foldhash::HashMap;
use ptxkit::syntax::Constant;
use pyo3::IntoPyObjectExt;
use pyo3::call::PyCallArgs;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyString;

pub type Object<'py> = Bound<'py, PyAny>;

/// With the causes of an `anyhow` error.
pub fn value_error(error: impl std::fmt::Display) -> PyErr {
    PyValueError::new_err(format!("{error:#}"))
}

/// The error of a derived conversion would describe a Rust enum.
pub fn type_error(expected: &str, given: &Object<'_>) -> PyErr {
    match given.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {expected}, not {name}")),
        Err(error) => error,
    }
}

/// A version, a target or a modifier from its spelling.
pub fn named<T: FromStr<Err = ptxkit::UnknownName>>(text: &str) -> PyResult<T> {
    text.parse().map_err(value_error)
}

pub fn offsets(span: ptxkit::Span) -> (usize, usize) {
    (span.start(), span.end())
}

pub fn printed(code: &Object<'_>) -> PyResult<String> {
    code.str()?.extract()
}

pub fn strings(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

pub fn number(py: Python<'_>, constant: Constant) -> PyResult<Object<'_>> {
    match constant {
        Constant::F32(value) => value.into_bound_py_any(py),
        Constant::F64(value) => value.into_bound_py_any(py),
        other => (other.to_bits() as i64).into_bound_py_any(py),
    }
}

/// An instance of one of the package's dataclasses, from its fields in order.
pub fn record<'py>(
    py: Python<'py>,
    class: &'static str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Object<'py>> {
    self::class(py, class)?.call1(fields)
}

pub fn class<'py>(py: Python<'py>, name: &'static str) -> PyResult<Object<'py>> {
    static PACKAGE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let package = PACKAGE.get_or_try_init(py, || py.import("ptxkit").map(Bound::unbind))?;
    package.bind(py).getattr(Interned(name))
}

/// Collects what may fail, such as records.
pub fn list<T>(items: impl IntoIterator<Item = PyResult<T>>) -> PyResult<Vec<T>> {
    items.into_iter().collect()
}

/// A word of the spec. Python gets the same `str` each time, which is quick to make and to compare.
pub struct Interned(pub &'static str);

impl<'py> IntoPyObject<'py> for Interned {
    type Target = PyString;
    type Output = Bound<'py, PyString>;
    type Error = std::convert::Infallible;

    fn into_pyobject(self, py: Python<'py>) -> Result<Self::Output, Self::Error> {
        type ByAddress = HashMap<(usize, usize), Py<PyString>>;
        static KNOWN: LazyLock<Mutex<ByAddress>> = LazyLock::new(Mutex::default);
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = known.entry((self.0.as_ptr().addr(), self.0.len()));
        Ok(entry.or_insert_with(|| PyString::intern(py, self.0).unbind()).bind(py).clone())
    }
}
