//! `Function`: a kernel, a function, or a prototype of one.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::num::NonZeroUsize;

use ptxkit::analysis::RegisterCount;
use ptxkit::syntax::{self, StatementKind};
use ptxkit_machine::Launch;
use ptxkit_machine::limits::DEFAULT_BUDGET;
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::directive::{properties, signature};
use super::fields::Pattern;
use super::instruction::{Instruction, Instructions};
use super::module::Module;
use super::resolved::scalar_register;
use super::statement::{Place, Statement};
use super::symbol::Symbol;
use super::variable::Variable;
use crate::analysis::liveness::Liveness;
use crate::analysis::{cfg, resources, scopes};
use crate::convert::{Object, named, offsets};
use crate::run::{self, Extent};
use crate::shared::{Reduced, Shared};

/// A kernel, a function or a prototype. It iterates over its instructions.
#[pyclass(frozen, eq, hash, from_py_object, module = "ptxkit")]
#[derive(Clone)]
pub struct Function {
    #[pyo3(get)]
    pub statement: Statement,
}

impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        self.statement == other.statement || self.get() == other.get()
    }
}

impl Hash for Function {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl Function {
    pub fn new(shared: &Shared, function: syntax::Function<'_>) -> Self {
        Self { statement: Statement::new(shared, function.statement()) }
    }

    pub fn all<'a>(shared: &Shared, all: impl Iterator<Item = syntax::Function<'a>>) -> Vec<Self> {
        all.map(|function| Self::new(shared, function)).collect()
    }

    pub fn shared(&self) -> &Shared {
        &self.statement.shared
    }

    /// `module` has the text of the one that it was taken from.
    pub fn within<'a>(&self, module: &'a ptxkit::Module) -> syntax::Function<'a> {
        match self.statement.within(module).kind() {
            StatementKind::Function(function) => function,
            _ => unreachable!("a module never changes"),
        }
    }

    pub fn get(&self) -> syntax::Function<'_> {
        self.within(self.shared().module())
    }
}

#[pymethods]
impl Function {
    #[getter]
    fn name(&self) -> &str {
        self.get().name()
    }

    #[getter]
    fn demangled_name(&self) -> String {
        ptxkit_driver::display::demangle(self.name()).unwrap_or_else(|| self.name().to_owned())
    }

    #[getter]
    fn is_kernel(&self) -> bool {
        self.get().is_kernel()
    }

    #[getter]
    fn has_body(&self) -> bool {
        self.get().has_body()
    }

    #[getter]
    fn linkage(&self) -> Option<&str> {
        self.get().signature().linkage.map(syntax::Linkage::as_str)
    }

    #[getter]
    fn signature<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        signature(py, self.get().signature())
    }

    #[getter]
    fn params(&self) -> Vec<Variable> {
        resources::params(self.get())
    }

    #[getter]
    fn results(&self) -> Vec<Variable> {
        Variable::all(&self.get().signature().results)
    }

    #[getter]
    fn properties(&self) -> BTreeMap<&str, Vec<u64>> {
        properties(self.get().signature())
    }

    #[getter]
    fn statements(&self) -> Vec<Statement> {
        Statement::all(self.shared(), self.get().statements())
    }

    #[getter]
    pub fn instructions(&self) -> Vec<Instruction> {
        Instruction::all(self.shared(), self.get().instructions())
    }

    #[getter]
    fn variables(&self) -> Vec<Variable> {
        Variable::all(self.get().variables())
    }

    #[getter]
    fn registers<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        self.get().registers().map(|it| scalar_register(py, self.shared(), it)).collect()
    }

    #[getter]
    fn symbols(&self) -> Vec<Symbol> {
        Symbol::distinct(self.shared(), self.get().symbols())
    }

    #[getter]
    fn scopes<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        scopes::scopes(py, self)
    }

    #[getter]
    fn callees(&self) -> Vec<Self> {
        self.shared().with(|it| Self::all(self.shared(), it.calls().callees(self.get())))
    }

    #[getter]
    fn callers(&self) -> Vec<Self> {
        self.shared().with(|it| Self::all(self.shared(), it.calls().callers(self.get())))
    }

    #[getter]
    fn has_unknown_callees(&self) -> bool {
        self.shared().with(|it| it.calls().has_unknown_callees(self.get()))
    }

    #[getter]
    fn is_recursive(&self) -> bool {
        self.shared().with(|it| it.calls().is_recursive(self.get()))
    }

    #[getter]
    fn is_address_taken(&self) -> bool {
        self.shared().with(|it| it.calls().is_address_taken(self.get()))
    }

    #[getter]
    fn memory<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        resources::memory(py, self.shared().with(|it| it.memory().of(self.get())))
    }

    #[getter]
    fn declared_registers<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        resources::registers(py, RegisterCount::declared(self.get()))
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
        Module(self.shared().clone())
    }

    #[pyo3(signature = (family = None, /, **modifiers))]
    fn find(
        &self,
        family: Option<&str>,
        modifiers: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Vec<Instruction>> {
        let pattern = Pattern::new(family, modifiers)?;
        Ok(Instruction::all(
            self.shared(),
            self.get().instructions().filter(|&it| pattern.matches(it)),
        ))
    }

    pub fn symbol(&self, name: &str) -> PyResult<Symbol> {
        Symbol::first_called(self.shared(), name, self.get().symbols())
    }

    fn param(&self, name: &str) -> PyResult<Variable> {
        let found = self.params().into_iter().find(|param| param.variable.name == name);
        found.ok_or_else(|| PyKeyError::new_err(name.to_owned()))
    }

    #[pyo3(signature = (target = None))]
    fn param_layout<'py>(&self, py: Python<'py>, target: Option<&str>) -> PyResult<Object<'py>> {
        resources::param_layout(py, self.get(), target)
    }

    #[pyo3(signature = (target = None))]
    fn launch_bounds<'py>(&self, py: Python<'py>, target: Option<&str>) -> PyResult<Object<'py>> {
        resources::launch_bounds(py, self.get(), target)
    }

    fn cfg<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        cfg::cfg(py, self)
    }

    fn liveness(&self, py: Python<'_>) -> Liveness {
        py.detach(|| Liveness::new(self))
    }

    #[pyo3(signature = (
        grid = Extent([1; 3]), block = None, args = Vec::new(), *, cluster = None, shared_bytes = 0,
        cooperative = false, variables = None, gpu = None, seed = 0, jobs = None, budget = None,
        checks = true, **options
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn run(
        &self,
        py: Python<'_>,
        grid: Extent,
        block: Option<Extent>,
        args: Vec<Object<'_>>,
        cluster: Option<Extent>,
        shared_bytes: u64,
        cooperative: bool,
        variables: Option<BTreeMap<String, Object<'_>>>,
        gpu: Option<&str>,
        seed: u64,
        jobs: Option<NonZeroUsize>,
        budget: Option<u64>,
        checks: bool,
        options: Option<Bound<'_, pyo3::types::PyDict>>,
    ) -> PyResult<()> {
        let block = block.map_or_else(|| run::required_block(self), Ok)?;
        let launch = Launch::new(grid.0, block.0)
            .shared_bytes(shared_bytes)
            .cooperative(cooperative)
            .seed(seed)
            .jobs(jobs.map_or(0, NonZeroUsize::get))
            .budget(budget.unwrap_or(DEFAULT_BUDGET))
            .checks(checks);
        let launch = cluster.into_iter().fold(launch, |launch, it| launch.cluster(it.0));
        let levels = crate::check::levels(options)?;
        run::run(
            py,
            self,
            (launch, levels),
            gpu.map(named).transpose()?,
            &args,
            &variables.unwrap_or_default(),
        )
    }

    fn __iter__(&self) -> Instructions {
        Instructions { function: self.clone(), next: 0 }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, Place> {
        self.shared().reduce(py, "_function", self.statement.place())
    }

    fn __str__(&self) -> &str {
        &self.shared().module().source().text()[self.get().span().range()]
    }

    fn __repr__(&self) -> String {
        let params: Vec<&str> =
            self.get().params().iter().map(|param| param.name.as_str()).collect();
        let keyword = if self.is_kernel() { ".entry" } else { ".func" };
        format!("<Function {keyword} {}({})>", self.name(), params.join(", "))
    }
}
