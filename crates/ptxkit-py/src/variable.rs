//! `Variable`: a variable or a parameter, read from a module or made to add to one.

use ptxkit::analysis::ParamSlot;
use ptxkit::syntax::{self, Linkage};
use pyo3::prelude::*;

use crate::{named, value_error};

#[pyclass(frozen, eq, module = "ptxkit")]
#[derive(PartialEq)]
pub struct Variable {
    pub variable: syntax::Variable,
    #[pyo3(get)]
    size: u64,
    #[pyo3(get)]
    align: u64,
    #[pyo3(get)]
    offset: Option<u64>,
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
        let find = |text: &str| {
            let known = [Linkage::Extern, Linkage::Visible, Linkage::Weak, Linkage::Common];
            known
                .into_iter()
                .find(|known| known.as_str() == text)
                .ok_or_else(|| value_error(format!("{text:?} is not a linkage")))
        };
        (variable.dimensions, variable.align, variable.linkage) =
            (dimensions.unwrap_or_default(), align, linkage.map(find).transpose()?);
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
