//! `extract`: the PTX in a binary, one entry at a time.

use std::io::{Cursor, Read, Seek};
use std::path::PathBuf;

use ptxkit_fatbin::{Container, EntryKind, ErrorKind};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::convert::{Object, record, type_error, value_error};

trait Input: Read + Seek + Send + Sync {}

impl<T: Read + Seek + Send + Sync> Input for T {}

#[pyclass(module = "ptxkit", name = "_Entries")]
pub struct Entries(std::sync::Mutex<Container<Box<dyn Input>>>);

fn container_error(error: ptxkit_fatbin::Error) -> PyErr {
    if error.kind() == ErrorKind::Io {
        PyOSError::new_err(error.to_string())
    } else {
        value_error(error)
    }
}

/// The PTX in a fatbin, object, library or executable, given as its bytes or its path.
#[pyfunction]
pub fn extract(binary: &Bound<'_, PyAny>) -> PyResult<Entries> {
    let input: Box<dyn Input> = match binary.extract::<PyBackedBytes>() {
        Ok(bytes) => Box::new(Cursor::new(bytes)),
        Err(_) => {
            let path: PathBuf =
                binary.extract().map_err(|_| type_error("bytes or a path", binary))?;
            let named = |error: std::io::Error| {
                std::io::Error::new(
                    error.kind(),
                    format!("cannot read {}: {error}", path.display()),
                )
            };
            Box::new(std::fs::File::open(&path).map_err(named)?)
        }
    };
    Ok(Entries(Container::new(input).map_err(container_error)?.into()))
}

#[pymethods]
impl Entries {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let next = py.detach(|| {
            let container = self.0.get_mut().unwrap_or_else(std::sync::PoisonError::into_inner);
            while let Some(entry) = container.next_entry()? {
                if entry.kind == EntryKind::Ptx {
                    return Ok(Some((container.read_ptx(&entry)?, entry)));
                }
            }
            Ok(None)
        });
        let entry = next.map_err(container_error)?.map(|(ptx, it)| {
            let version = format!("{}.{}", it.version.0, it.version.1);
            record(py, "Entry", (ptx, it.target, version, it.member, it.source, it.in_data))
        });
        entry.transpose()
    }
}
