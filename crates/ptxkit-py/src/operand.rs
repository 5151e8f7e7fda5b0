//! `Operand`: an operand, a guard, or an element of a vector or list.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use ptxkit::syntax::{self, Constant, OperandKind, Operands};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::instruction::Instruction;
use crate::offsets;

/// An operand, a guard, or an element of a vector or list.
#[pyclass(frozen, module = "ptxkit")]
pub struct Operand {
    pub instruction: Instruction,
    /// `None` for the guard.
    index: Option<usize>,
    element: Option<usize>,
}

fn elements(operand: syntax::Operand<'_>) -> Option<Operands<'_>> {
    match operand.kind() {
        OperandKind::Vector(elements) | OperandKind::List(elements) => Some(elements),
        _ => None,
    }
}

impl Operand {
    pub fn guard(instruction: &Instruction) -> Self {
        Self { instruction: instruction.clone(), index: None, element: None }
    }

    pub fn at(instruction: &Instruction, index: usize) -> Self {
        Self { index: Some(index), ..Self::guard(instruction) }
    }

    /// `module` is the one that it was taken from.
    pub fn within<'a>(&self, module: &'a ptxkit::Module) -> syntax::Operand<'a> {
        let instruction = self.instruction.within(module);
        let whole = self
            .index
            .map_or_else(|| instruction.guard(), |index| instruction.operands().nth(index));
        self.element
            .map_or(whole, |element| elements(whole?)?.nth(element))
            .expect("a module never changes")
    }

    fn get(&self) -> syntax::Operand<'_> {
        self.within(self.instruction.function.shared.module())
    }
}

#[pymethods]
impl Operand {
    #[getter]
    fn kind(&self) -> &str {
        match self.get().kind() {
            OperandKind::Name(_) => "name",
            OperandKind::Constant(_) => "constant",
            OperandKind::Address(_) => "address",
            OperandKind::Element(_) => "element",
            OperandKind::Vector(_) => "vector",
            OperandKind::List(_) => "list",
            OperandKind::Sink => "sink",
            _ => "other",
        }
    }

    #[getter]
    fn name(&self) -> Option<&str> {
        match self.get().kind() {
            OperandKind::Name(name) => Some(name.name),
            OperandKind::Address(address) => address.base,
            OperandKind::Element(element) => Some(element.array),
            _ => None,
        }
    }

    #[getter]
    fn register(&self) -> Option<String> {
        self.get().register().map(|register| register.to_string())
    }

    #[getter]
    fn selector(&self) -> Option<&str> {
        match self.get().kind() {
            OperandKind::Name(name) => name.selector,
            OperandKind::Address(address) => address.selector,
            _ => None,
        }
    }

    #[getter]
    fn offset(&self) -> Option<i64> {
        match self.get().kind() {
            OperandKind::Name(name) => name.offset,
            OperandKind::Address(address) => Some(address.offset),
            OperandKind::Element(element) => Some(element.offset),
            _ => None,
        }
    }

    #[getter]
    fn inverted(&self) -> bool {
        matches!(self.get().kind(), OperandKind::Name(name) if name.inverted)
    }

    #[getter]
    fn negated(&self) -> bool {
        matches!(self.get().kind(), OperandKind::Name(name) if name.negated)
    }

    #[getter]
    fn value<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        match self.get().kind() {
            OperandKind::Constant(Constant::F32(value)) => value.into_bound_py_any(py),
            OperandKind::Constant(Constant::F64(value)) => value.into_bound_py_any(py),
            _ => self.get().integer().into_bound_py_any(py),
        }
    }

    #[getter]
    fn elements(&self) -> Vec<Self> {
        let element = |element| Self {
            instruction: self.instruction.clone(),
            index: self.index,
            element: Some(element),
        };
        (0..elements(self.get()).map_or(0, Iterator::count)).map(element).collect()
    }

    #[getter]
    fn span(&self) -> (usize, usize) {
        offsets(self.get().span())
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.get() == other.get()
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self.get())
    }

    fn __str__(&self) -> String {
        self.get().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Operand {}>", self.get())
    }
}
