//! `Function`: a kernel or a function with a body.

use std::collections::BTreeMap;

use ptxkit::syntax::{self, StatementKind};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::PyIterator;

use crate::cfg::Cfg;
use crate::instruction::Instruction;
use crate::layout::ParamLayout;
use crate::module::{Module, Shared, iterate};
use crate::variable::Variable;
use crate::{named, offsets, value_error};

/// A kernel or a function with a body. It iterates over its instructions.
#[pyclass(frozen, eq, hash, module = "ptxkit")]
#[derive(Clone, PartialEq, Hash)]
pub struct Function {
    pub shared: Shared,
    statement: usize,
}

impl Function {
    pub fn new(shared: &Shared, function: syntax::Function<'_>) -> Self {
        Self { shared: shared.clone(), statement: function.statement().index() }
    }

    /// `module` is the one that it was taken from.
    pub fn within<'a>(&self, module: &'a ptxkit::Module) -> syntax::Function<'a> {
        match module.statement_at(self.statement).map(syntax::Statement::kind) {
            Some(StatementKind::Function(function)) => function,
            _ => unreachable!("a module never changes"),
        }
    }

    pub fn get(&self) -> syntax::Function<'_> {
        self.within(self.shared.module())
    }
}

#[pymethods]
impl Function {
    #[getter]
    fn name(&self) -> &str {
        self.get().name()
    }

    #[getter]
    fn is_kernel(&self) -> bool {
        self.get().is_kernel()
    }

    #[getter]
    fn linkage(&self) -> Option<&str> {
        self.get().signature().linkage.map(syntax::Linkage::as_str)
    }

    #[getter]
    fn params(&self) -> Vec<Variable> {
        match ptxkit::analysis::ParamLayout::default_target(self.get().module()) {
            Ok(target) if self.is_kernel() => ParamLayout::new(self.get(), target).params,
            _ => self.get().params().iter().map(Variable::of).collect(),
        }
    }

    #[getter]
    fn results(&self) -> Vec<Variable> {
        self.get().signature().results.iter().map(Variable::of).collect()
    }

    #[getter]
    fn properties(&self) -> BTreeMap<&str, Vec<u64>> {
        self.get()
            .signature()
            .properties
            .iter()
            .map(|property| (property.kind.as_str(), property.values.clone()))
            .collect()
    }

    #[getter]
    fn instructions(&self) -> Vec<Instruction> {
        self.get()
            .instructions()
            .map(|instruction| Instruction::new(&self.shared, instruction))
            .collect()
    }

    #[getter]
    fn span(&self) -> (usize, usize) {
        offsets(self.get().span())
    }

    #[getter]
    fn line(&self) -> usize {
        self.get().location().line
    }

    #[getter]
    fn module(&self) -> Module {
        Module(self.shared.clone())
    }

    fn param(&self, name: &str) -> PyResult<Variable> {
        let found = self.params().into_iter().find(|param| param.variable.name == name);
        found.ok_or_else(|| PyKeyError::new_err(name.to_owned()))
    }

    #[pyo3(signature = (target = None))]
    fn param_layout(&self, target: Option<&str>) -> PyResult<ParamLayout> {
        if !self.is_kernel() {
            return Err(value_error(format!(
                "`{}` is not a kernel, so it has no layout",
                self.name()
            )));
        }
        let target = match target {
            Some(name) => named(name)?,
            None => ptxkit::analysis::ParamLayout::default_target(self.get().module())
                .map_err(|unknown| value_error(unknown.to_string()))?,
        };
        Ok(ParamLayout::new(self.get(), target))
    }

    fn cfg(&self, py: Python<'_>) -> PyResult<Cfg> {
        Cfg::new(py, self)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        iterate(py, self.instructions())
    }

    fn __str__(&self) -> &str {
        &self.shared.module().source().text()[self.get().span().range()]
    }

    fn __repr__(&self) -> String {
        let params: Vec<&str> =
            self.get().params().iter().map(|param| param.name.as_str()).collect();
        format!(
            "<Function {} {}({})>",
            if self.is_kernel() { ".entry" } else { ".func" },
            self.name(),
            params.join(", ")
        )
    }
}
