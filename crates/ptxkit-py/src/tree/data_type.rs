//! `Type`: what a data type holds.

use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::convert::{Interned, named};

/// What a data type holds. It is made from the string that the tree has, such as `f16x2`.
#[pyclass(frozen, eq, hash, module = "ptxkit")]
#[derive(PartialEq, Hash)]
pub struct Type(ptxkit::modifier::Type);

#[pymethods]
impl Type {
    #[new]
    fn new(name: &str) -> PyResult<Self> {
        named(name).map(Self)
    }

    #[getter]
    fn bits(&self) -> u32 {
        self.0.bits()
    }

    #[getter]
    fn is_signed(&self) -> bool {
        self.0.is_signed()
    }

    #[getter]
    fn is_float(&self) -> bool {
        self.0.is_float()
    }

    #[getter]
    fn lanes(&self) -> u32 {
        self.0.lanes()
    }

    #[getter]
    fn element(&self) -> Self {
        Self(self.0.element())
    }

    #[getter]
    fn exponent_bits(&self) -> Option<u32> {
        self.0.exponent_bits()
    }

    #[getter]
    fn mantissa_bits(&self) -> Option<u32> {
        self.0.mantissa_bits()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Interned,)) {
        (py.get_type::<Self>(), (self.__str__(),))
    }

    fn __str__(&self) -> Interned {
        Interned(self.0.as_str())
    }

    fn __repr__(&self) -> String {
        format!("Type({:?})", self.0.as_str())
    }
}
