//! Builders of modules and functions.

use ptxkit::build::{self, Guarded};
use ptxkit::syntax::StatementKind;
use pyo3::prelude::*;

use crate::convert::{Object, named, printed, value_error};
use crate::diagnostic::build_error;
use crate::shared::Shared;
use crate::tree::function::Function;
use crate::tree::module::Module;
use crate::tree::variable::Variable;

/// A module with 64-bit addresses under construction.
#[pyclass(module = "ptxkit")]
pub struct ModuleBuilder(build::ModuleBuilder);

#[pymethods]
impl ModuleBuilder {
    #[new]
    fn new(version: &str, target: &str) -> PyResult<Self> {
        Ok(Self(build::ModuleBuilder::new(named(version)?, named(target)?)))
    }

    fn add_variable(&mut self, py: Python<'_>, variable: &Variable) -> PyResult<()> {
        self.0.add_variable(&variable.variable).map_err(|error| build_error(py, &error))
    }

    fn add_function(&mut self, code: &Object<'_>) -> PyResult<()> {
        match code.cast::<Function>() {
            Ok(function) => self.0.add_function(function.get().get()),
            Err(_) => self.0.add_function(printed(code)?),
        }
        Ok(())
    }

    fn finish(&self, py: Python<'_>) -> PyResult<Module> {
        let module =
            py.detach(|| self.0.clone().finish()).map_err(|error| build_error(py, &error))?;
        Ok(Module(Shared::new(module, "<built>")))
    }
}

/// A `.visible .entry`, or a `.func`, under construction. `str` gives its definition.
#[pyclass(module = "ptxkit")]
pub struct FunctionBuilder(build::FunctionBuilder);

#[pymethods]
impl FunctionBuilder {
    #[new]
    #[pyo3(signature = (name, *, kernel = false))]
    fn new(py: Python<'_>, name: &str, kernel: bool) -> PyResult<Self> {
        let new =
            if kernel { build::FunctionBuilder::kernel } else { build::FunctionBuilder::function };
        new(name).map(Self).map_err(|error| build_error(py, &error))
    }

    fn set_linkage(&mut self, linkage: Option<&str>) -> PyResult<()> {
        linkage.map(named).transpose().map(|linkage| self.0.set_linkage(linkage))
    }

    #[pyo3(signature = (name, *values))]
    fn add_property(&mut self, name: &str, values: Vec<u64>) -> PyResult<()> {
        let values = crate::convert::strings(values).join(", ");
        let text = format!(".{} {values}", name.trim_start_matches('.'));
        let parsed = ptxkit::parse(format!(".entry k() {text} {{}}")).ok();
        let property = parsed.and_then(|module| match module.statement_at(0)?.kind() {
            StatementKind::Function(function) => function.signature().properties.first().cloned(),
            _ => None,
        });
        let unknown = || value_error(format!("{text:?} is not a directive of a function"));
        property.map(|property| self.0.add_property(property)).ok_or_else(unknown)
    }

    fn add_param(&mut self, py: Python<'_>, param: &Variable) -> PyResult<()> {
        self.0.add_param(&param.variable).map_err(|error| build_error(py, &error))
    }

    fn add_result(&mut self, py: Python<'_>, result: &Variable) -> PyResult<()> {
        self.0.add_result(&result.variable).map_err(|error| build_error(py, &error))
    }

    fn add_variable(&mut self, py: Python<'_>, variable: &Variable) -> PyResult<()> {
        self.0.add_variable(&variable.variable).map_err(|error| build_error(py, &error))
    }

    fn add_register(&mut self, r#type: &str) -> PyResult<String> {
        Ok(self.0.add_register(named(r#type)?))
    }

    fn new_label(&mut self) -> String {
        self.0.new_label()
    }

    fn push_label(&mut self, py: Python<'_>, name: &str) -> PyResult<()> {
        self.0.push_label(name).map_err(|error| build_error(py, &error))
    }

    fn push(&mut self, code: &Object<'_>) -> PyResult<()> {
        code.str()?.to_str().map(|code| self.0.push(code))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}

/// The code with `guard` on each instruction that has none, if there is a guard.
#[pyfunction]
pub fn guarded(guard: Option<Object<'_>>, code: &Object<'_>) -> PyResult<String> {
    let code = printed(code)?;
    let Some(guard) = guard else { return Ok(code) };
    Ok(Guarded::new(&printed(&guard)?, code).to_string())
}
