//! `extract`: the PTX in a binary, one entry at a time.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use ptxkit_driver::input::{Found, Input, Origin, Reopenable};
use ptxkit_fatbin::ErrorKind;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::convert::{Object, record, type_error, value_error};
use crate::text::NO_PATH;

#[pyclass(module = "ptxkit", name = "_Entries")]
pub struct Entries(Mutex<Box<dyn Iterator<Item = anyhow::Result<Found>> + Send>>);

/// An `OSError` if the system failed, and a `ValueError` if the input is at fault.
fn input_error(error: anyhow::Error) -> PyErr {
    let message = format!("{error:#}");
    if error.downcast_ref().map(ptxkit_fatbin::Error::kind) == Some(ErrorKind::Io) {
        return PyOSError::new_err(message);
    }
    match error.downcast_ref::<io::Error>().filter(|it| it.raw_os_error().is_some()) {
        Some(cause) => io::Error::new(cause.kind(), message).into(),
        None => value_error(message),
    }
}

/// The PTX in a fatbin, object, library, executable or wheel, given as its bytes or its path.
#[pyfunction]
pub fn extract(binary: &Bound<'_, PyAny>) -> PyResult<Entries> {
    let (origin, source) = match binary.extract::<PyBackedBytes>() {
        Ok(bytes) => (Origin::of(Path::new(NO_PATH)), Reopenable::Bytes(Arc::new(bytes))),
        Err(_) => {
            let path: PathBuf =
                binary.extract().map_err(|_| type_error("bytes or a path", binary))?;
            (Origin::of(&path), Reopenable::File(path))
        }
    };
    let entries = Input::container(origin, source).and_then(Input::entries);
    Ok(Entries(entries.map_err(input_error)?.into()))
}

#[pymethods]
impl Entries {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let next = py.detach(|| {
            let entries = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
            let found = entries.find(|found| found.as_ref().map_or(true, Found::is_ptx))?;
            Some(found.and_then(|found| Ok((found.read_ptx()?, found))))
        });
        let entry = next.transpose().map_err(input_error)?.map(|(ptx, found)| {
            let (version, inner_file, it) =
                (found.version(), found.origin().inner_file, found.entry);
            let fields = (ptx, it.target, version, it.member, it.source, it.in_data, inner_file);
            record(py, "Entry", fields)
        });
        entry.transpose()
    }
}
