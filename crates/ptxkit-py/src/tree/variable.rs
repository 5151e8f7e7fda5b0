//! `Variable`: a variable or a parameter, read from a module or made to add to one.

use std::hash::{Hash, Hasher};

use ptxkit::analysis::ParamSlot;
use ptxkit::syntax::{self, Linkage, StatementKind};
use pyo3::prelude::*;

use super::data::data;
use crate::convert::{Object, named, record, value_error};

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

/// The size, the alignment and the offset.
type Placement = (u64, u64, Option<u64>);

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

    pub fn all<'a>(variables: impl IntoIterator<Item = &'a syntax::Variable>) -> Vec<Self> {
        variables.into_iter().map(Self::of).collect()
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
    #[pyo3(signature = (space, r#type, name, *, dimensions = None, align = None, linkage = None, vec = None))]
    fn new(
        space: &str,
        r#type: &str,
        name: &str,
        dimensions: Option<Vec<Option<u64>>>,
        align: Option<u64>,
        linkage: Option<&str>,
        vec: Option<&str>,
    ) -> PyResult<Self> {
        let mut variable = syntax::Variable::new(named(space)?, named(r#type)?, name);
        (variable.dimensions, variable.align, variable.linkage) =
            (dimensions.unwrap_or_default(), align, linkage.map(named).transpose()?);
        variable.vec = vec.map(named).transpose()?;
        Ok(Self::of(&variable))
    }

    #[staticmethod]
    fn parse(declaration: &str) -> PyResult<Self> {
        let text = declaration.trim_end().trim_end_matches(';');
        // Only a parameter can have `.ptr`, or `_` for a name.
        let readings =
            [format!("{text};"), format!(".entry k({text});"), format!(".func f({text});")];
        let found = readings.into_iter().find_map(|text| {
            let module = ptxkit::parse(text).ok().filter(|it| it.statements().len() == 1)?;
            match module.statement_at(0)?.kind() {
                StatementKind::Variables([variable]) => Some(Self::of(variable)),
                StatementKind::Function(it) if it.params().len() == 1 => {
                    it.params().first().map(Self::of)
                }
                _ => None,
            }
        });
        found.ok_or_else(|| value_error(format!("{text:?} does not declare one variable")))
    }

    #[staticmethod]
    fn _restore(declaration: &str, place: Placement) -> PyResult<Self> {
        let (size, align, offset) = place;
        Ok(Self { size, align, offset, ..Self::parse(declaration)? })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (String, Placement))> {
        let restore = py.get_type::<Self>().getattr("_restore")?;
        Ok((restore, (self.__str__(), (self.size, self.align, self.offset))))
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
    fn count(&self) -> Option<u32> {
        self.variable.count
    }

    #[getter]
    fn attributes(&self) -> Vec<String> {
        self.variable
            .attributes
            .iter()
            .map(|it| it.to_string().trim_start_matches('.').into())
            .collect()
    }

    #[getter]
    fn pointer<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let Some(pointer) = self.variable.pointer else { return Ok(None) };
        record(py, "Pointer", (pointer.space.map(|space| space.as_str()), pointer.align)).map(Some)
    }

    #[getter]
    fn initializer<'py>(&self, py: Python<'py>) -> PyResult<Option<Vec<Object<'py>>>> {
        self.variable.initializer.as_ref().map(|values| data(py, values)).transpose()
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
