//! `Instruction`. Its modifiers and operands are attributes under their names in the spec.

use ptxkit::isa::Family;
use ptxkit::syntax;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyAttributeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::function::Function;
use crate::module::Shared;
use crate::offsets;
use crate::operand::Operand;

/// An instruction. Its modifiers and operands are attributes, named as in the spec.
#[pyclass(frozen, eq, hash, module = "ptxkit")]
#[derive(Clone, PartialEq, Hash)]
pub struct Instruction {
    #[pyo3(get)]
    pub function: Function,
    statement: usize,
}

impl Instruction {
    pub fn new(shared: &Shared, instruction: syntax::Instruction<'_>) -> Self {
        Self {
            function: Function::new(shared, instruction.function()),
            statement: instruction.statement().index(),
        }
    }

    /// `module` is the one that it was taken from.
    pub fn within<'a>(&self, module: &'a ptxkit::Module) -> syntax::Instruction<'a> {
        let statement = self.function.within(module).statement_at(self.statement);
        statement.and_then(syntax::Statement::instruction).expect("a module never changes")
    }

    pub fn get(&self) -> syntax::Instruction<'_> {
        self.within(self.function.shared.module())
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
    fn family(&self) -> Option<&str> {
        self.get().family().map(Family::name)
    }

    #[getter]
    fn class_(&self) -> Option<&str> {
        self.get().class().map(ptxkit::isa::Class::as_str)
    }

    #[getter]
    fn form(&self) -> Option<&str> {
        self.get().form().map(|form| form.syntax())
    }

    #[getter]
    fn guard(&self) -> Option<Operand> {
        self.get().guard().map(|_| Operand::guard(self))
    }

    #[getter]
    fn operands(&self) -> Vec<Operand> {
        (0..self.get().operands().count()).map(|index| Operand::at(self, index)).collect()
    }

    #[getter]
    fn named_operands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.get().named_operands().map(|named| named.name).zip(self.operands()).into_py_dict(py)
    }

    #[getter]
    fn modifiers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.get().modifiers().into_py_dict(py)
    }

    #[getter]
    fn defs(&self) -> Vec<String> {
        self.get().defs().map(|def| def.storage.to_string()).collect()
    }

    #[getter]
    fn uses(&self) -> Vec<String> {
        self.get().uses().map(|storage| storage.to_string()).collect()
    }

    #[getter]
    fn effects(&self) -> Vec<String> {
        self.get().effects().iter().map(ToString::to_string).collect()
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
    fn source_positions(&self) -> Vec<SourcePosition> {
        self.function.shared.with_source_map(|map| {
            let chain =
                std::iter::successors(map.position(self.get()), |position| position.inlined_at());
            let owned = chain.map(|position| SourcePosition {
                file: position.file().map(str::to_owned),
                line: position.line(),
                column: position.column(),
                function_name: position.function_name().map(str::to_owned),
            });
            owned.collect()
        })
    }

    fn __getattr__<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        let instruction = self.get();
        match self.get().family() {
            Some(family) if family.is_flag(name) => {
                instruction.modifier(name).is_some().into_bound_py_any(py)
            }
            Some(family) if family.modifier_names().any(|known| known == name) => {
                instruction.modifier(name).into_bound_py_any(py)
            }
            Some(family) if family.operand_names().any(|known| known == name) => {
                let index = instruction.named_operands().position(|named| named.name == name);
                index.map(|index| Operand::at(self, index)).into_bound_py_any(py)
            }
            _ => Err(PyAttributeError::new_err(format!(
                "`{}` has no modifier or operand called {name:?}",
                instruction.opcode()
            ))),
        }
    }

    fn __dir__(this: &Bound<'_, Self>) -> PyResult<Vec<String>> {
        let mut names: Vec<String> = this.get_type().dir()?.extract()?;
        let family = this.get().get().family();
        names.extend(
            family
                .into_iter()
                .flat_map(|family| family.modifier_names().chain(family.operand_names()))
                .map(str::to_owned),
        );
        Ok(names)
    }

    fn __str__(&self) -> String {
        self.get().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Instruction {} at line {}>", self.get(), self.line())
    }
}

/// A position in the file that the PTX was compiled from. They sort by file, line and column.
#[pyclass(frozen, get_all, eq, ord, hash, module = "ptxkit")]
#[derive(PartialEq, PartialOrd, Hash)]
pub struct SourcePosition {
    file: Option<String>,
    line: u32,
    column: u32,
    function_name: Option<String>,
}

#[pymethods]
impl SourcePosition {
    fn __str__(&self) -> String {
        format!("{}:{}:{}", self.file.as_deref().unwrap_or("?"), self.line, self.column)
    }

    fn __repr__(&self) -> String {
        format!("<SourcePosition {}>", self.__str__())
    }
}
