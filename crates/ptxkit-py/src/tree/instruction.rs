//! `Instruction`. `fields.rs` adds its modifiers and operands as attributes.

use ptxkit::syntax;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use super::fields;
use super::function::Function;
use super::operand::Operand;
use super::register::{def, storages};
use super::resolved::call_site;
use super::statement::{Place, Statement};
use crate::analysis::accesses::accesses;
use crate::analysis::dataflow;
use crate::convert::{Interned, Object, list, offsets, record, strings};
use crate::mapping::Mapping;
use crate::shared::{Reduced, Shared};

/// An instruction. Its modifiers and operands are attributes, named as in the spec.
#[pyclass(frozen, eq, hash, module = "ptxkit")]
#[derive(Clone, PartialEq, Hash)]
pub struct Instruction {
    #[pyo3(get)]
    pub statement: Statement,
}

impl Instruction {
    pub fn new(shared: &Shared, instruction: syntax::Instruction<'_>) -> Self {
        Self { statement: Statement::new(shared, instruction.statement()) }
    }

    pub fn all<'a>(
        shared: &Shared,
        all: impl Iterator<Item = syntax::Instruction<'a>>,
    ) -> Vec<Self> {
        all.map(|instruction| Self::new(shared, instruction)).collect()
    }

    pub fn shared(&self) -> &Shared {
        &self.statement.shared
    }

    /// `module` has the text of the one that it was taken from.
    pub fn within<'a>(&self, module: &'a ptxkit::Module) -> syntax::Instruction<'a> {
        self.statement.within(module).instruction().expect("a module never changes")
    }

    pub fn get(&self) -> syntax::Instruction<'_> {
        self.within(self.shared().module())
    }
}

/// Makes each object only when it is asked for, so that a pass holds one at a time.
#[pyclass(module = "ptxkit", name = "_Instructions")]
pub struct Instructions {
    pub function: Function,
    pub next: usize,
}

#[pymethods]
impl Instructions {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self) -> Option<Instruction> {
        let function = self.function.get();
        let mut rest = (self.next..).map_while(|index| function.statement_at(index));
        let found = rest.find_map(syntax::Statement::instruction)?;
        self.next = found.statement().index() + 1;
        Some(Instruction::new(self.function.shared(), found))
    }
}

#[pymethods]
impl Instruction {
    #[getter]
    fn mnemonic(&self) -> &str {
        self.get().mnemonic()
    }

    #[getter]
    fn opcode(&self) -> &str {
        self.get().opcode()
    }

    #[getter]
    fn family(&self) -> Option<Interned> {
        self.get().family().map(|family| Interned(family.name()))
    }

    #[getter]
    fn class_(&self) -> Option<Interned> {
        self.get().class().map(|class| Interned(class.as_str()))
    }

    #[getter]
    fn operation(&self) -> Option<Interned> {
        self.get().operation().map(|operation| Interned(operation.as_str()))
    }

    #[getter]
    fn form(&self) -> Option<Interned> {
        self.get().form().map(|form| Interned(form.syntax()))
    }

    #[getter]
    pub fn guard(&self) -> Option<Operand> {
        self.get().guard().map(|_| Operand::guard(self))
    }

    #[getter]
    pub fn operands(&self) -> Vec<Operand> {
        (0..self.get().operands().count()).map(|index| Operand::at(self, index)).collect()
    }

    #[getter]
    fn named_operands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let names = self.get().named_operands().map(|named| Interned(named.name));
        names.zip(self.operands()).into_py_dict(py)
    }

    #[getter]
    fn modifiers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.get().modifiers().map(|(name, word)| (Interned(name), Interned(word))).into_py_dict(py)
    }

    #[getter]
    fn defs<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        list(self.get().defs().map(|it| def(py, self.shared(), it)))
    }

    #[getter]
    fn uses<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        storages(py, self.shared(), self.get().uses())
    }

    #[getter]
    fn call_site<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.get().call_site().map(|site| call_site(py, self, site)).transpose()
    }

    fn map_operands(&self, map: &Object<'_>) -> PyResult<String> {
        let mapping = Mapping::new(std::iter::once(self.clone()), Some(map))?;
        Ok(self.get().map_operands(|operand| mapping.get(operand)))
    }

    #[getter]
    fn effects(&self) -> Vec<String> {
        strings(self.get().effects())
    }

    #[getter]
    fn accesses<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        accesses(py, self)
    }

    #[getter]
    pub fn function(&self) -> Function {
        Function::new(self.shared(), self.get().function())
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
    fn column(&self) -> usize {
        self.get().location().column
    }

    #[getter]
    fn source_positions<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        self.shared().with(|indexes| {
            let own = indexes.source_map().position(self.get());
            list(std::iter::successors(own, |position| position.inlined_at()).map(|it| {
                record(
                    py,
                    "SourcePosition",
                    (it.file(), it.line(), it.column(), it.function_name()),
                )
            }))
        })
    }

    #[getter]
    fn pending_work<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        dataflow::pending_work(py, self)
    }

    fn __dir__(this: &Bound<'_, Self>) -> PyResult<Vec<String>> {
        let mut absent = fields::all_names();
        for own in this.get().get().family().into_iter().flat_map(fields::names) {
            absent.remove(&own);
        }
        let mut names: Vec<String> = this.get_type().dir()?.extract()?;
        names.retain(|name| !absent.contains(name.as_str()));
        Ok(names)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, Place> {
        self.shared().reduce(py, "_instruction", self.statement.place())
    }

    fn __str__(&self) -> String {
        self.get().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Instruction {} at line {}>", self.get(), self.line())
    }
}
