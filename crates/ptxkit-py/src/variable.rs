//! `Variable`: a variable or a parameter, read from a module or made to add to one.

use std::hash::{Hash, Hasher};

use ptxkit::analysis::ParamSlot;
use ptxkit::syntax::{self, Linkage};
use pyo3::prelude::*;

use crate::named;

/// A variable or a parameter. Spaces and types are spelt without their dots.
#[pyclass(frozen, eq, hash, module = "ptxkit")]
#[derive(Clone, PartialEq)]
pub struct Variable {
    pub variable: syntax::Variable,
    #[pyo3(get)]
    size: u64,
    #[pyo3(get)]
    align: u64,
    #[pyo3(get)]
    offset: Option<u64>,
}

/// What a parameter marked `.ptr` points to.
#[pyclass(frozen, get_all, eq, hash, module = "ptxkit")]
#[derive(PartialEq, Hash)]
pub struct Pointer {
    space: Option<&'static str>,
    align: Option<u64>,
}

#[pymethods]
impl Pointer {
    fn __repr__(&self) -> String {
        let align = self.align.map(|align| format!(", align: {align}")).unwrap_or_default();
        format!("<Pointer to {}{align}>", self.space.unwrap_or("generic"))
    }
}

impl Hash for Variable {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.variable.name.hash(state);
    }
}

impl Variable {
    pub fn of(variable: &syntax::Variable) -> Self {
        Self {
            variable: variable.clone(),
            size: variable.size(),
            align: variable.alignment(),
            offset: None,
        }
    }

    pub fn placed(slot: &ParamSlot<'_>) -> Self {
        Self {
            variable: slot.variable.clone(),
            size: slot.size,
            align: slot.align,
            offset: Some(slot.offset),
        }
    }
}

#[pymethods]
impl Variable {
    #[new]
    #[pyo3(signature = (space, r#type, name, *, dimensions = None, align = None, linkage = None))]
    fn new(
        space: &str,
        r#type: &str,
        name: &str,
        dimensions: Option<Vec<Option<u64>>>,
        align: Option<u64>,
        linkage: Option<&str>,
    ) -> PyResult<Self> {
        let mut variable = syntax::Variable::new(named(space)?, named(r#type)?, name);
        (variable.dimensions, variable.align, variable.linkage) =
            (dimensions.unwrap_or_default(), align, linkage.map(named).transpose()?);
        Ok(Self::of(&variable))
    }

    #[getter]
    fn name(&self) -> &str {
        self.variable.name.as_str()
    }

    #[getter]
    fn space(&self) -> &str {
        self.variable.space.as_str()
    }

    #[getter]
    fn r#type(&self) -> &str {
        self.variable.ty.as_str()
    }

    #[getter]
    fn vec(&self) -> Option<&str> {
        self.variable.vec.map(|vec| vec.as_str())
    }

    #[getter]
    fn linkage(&self) -> Option<&str> {
        self.variable.linkage.map(Linkage::as_str)
    }

    #[getter]
    fn dimensions(&self) -> Vec<Option<u64>> {
        self.variable.dimensions.clone()
    }

    #[getter]
    fn pointer(&self) -> Option<Pointer> {
        let pointer = self.variable.pointer?;
        Some(Pointer { space: pointer.space.map(|space| space.as_str()), align: pointer.align })
    }

    fn initial_bytes(&self) -> Option<Vec<u8>> {
        self.variable.initial_bytes()
    }

    fn __str__(&self) -> String {
        self.variable.to_string()
    }

    fn __repr__(&self) -> String {
        let declaration = syntax::Variable::new(self.variable.space, self.variable.ty, self.name());
        let offset = self.offset.map(|offset| format!(", offset: {offset}")).unwrap_or_default();
        format!("<Variable {declaration}, size: {}{offset}>", self.size)
    }
}
