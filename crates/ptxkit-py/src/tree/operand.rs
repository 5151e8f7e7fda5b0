//! `Operand`: an operand, a guard, or a part of one.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use ptxkit::syntax::{self, OperandKind, Operands};
use pyo3::prelude::*;

use super::instruction::Instruction;
use super::register::register;
use super::resolved::resolved;
use super::symbol::Symbol;
use crate::analysis::dataflow;
use crate::convert::{Interned, Object, number, offsets};
use crate::shared::Reduced;

/// An operand, a guard, or a part of one, such as an element of a vector.
#[pyclass(frozen, module = "ptxkit")]
pub struct Operand {
    #[pyo3(get)]
    pub instruction: Instruction,
    /// `None` for the guard.
    index: Option<usize>,
    path: Path,
}

/// The way from a whole operand down to a part: at each step, its index among the parts.
type Path = Vec<usize>;

pub type OperandPlace = (super::statement::Place, Option<usize>, Path);

fn elements(operand: syntax::Operand<'_>) -> Option<Operands<'_>> {
    match operand.kind() {
        OperandKind::Vector(elements) | OperandKind::List(elements) => Some(elements),
        _ => None,
    }
}

impl Operand {
    pub fn guard(instruction: &Instruction) -> Self {
        Self { instruction: instruction.clone(), index: None, path: Path::default() }
    }

    pub fn at(instruction: &Instruction, index: usize) -> Self {
        Self { index: Some(index), ..Self::guard(instruction) }
    }

    /// `None` unless `operand` is a whole operand of the instruction.
    pub fn find(instruction: &Instruction, operand: syntax::Operand<'_>) -> Option<Self> {
        let index = instruction.get().operands().position(|it| it.span() == operand.span())?;
        Some(Self::at(instruction, index))
    }

    /// `module` is the one that it was taken from.
    pub fn within<'a>(&self, module: &'a ptxkit::Module) -> syntax::Operand<'a> {
        let instruction = self.instruction.within(module);
        let whole = self
            .index
            .map_or_else(|| instruction.guard(), |index| instruction.operands().nth(index));
        let step = |operand: syntax::Operand<'a>, &index: &usize| operand.parts().nth(index);
        whole
            .and_then(|whole| self.path.iter().try_fold(whole, step))
            .expect("a module never changes")
    }

    /// The part that `index` leads to.
    pub fn part(&self, index: usize) -> Self {
        let path = [&self.path[..], &[index]].concat();
        Self { instruction: self.instruction.clone(), index: self.index, path }
    }

    pub fn get(&self) -> syntax::Operand<'_> {
        self.within(self.instruction.shared().module())
    }
}

#[pymethods]
impl Operand {
    #[getter]
    fn kind(&self) -> Interned {
        Interned(match self.get().kind() {
            OperandKind::Name(_) => "name",
            OperandKind::Constant(_) => "constant",
            OperandKind::Address(_) => "address",
            OperandKind::Element(_) => "element",
            OperandKind::Vector(_) => "vector",
            OperandKind::List(_) => "list",
            OperandKind::Sink => "sink",
            _ => "other",
        })
    }

    #[getter]
    fn role(&self) -> Option<Interned> {
        self.get().role().map(|role| Interned(role.as_str()))
    }

    #[getter]
    fn r#type(&self) -> Option<Interned> {
        self.get().ty().map(|ty| Interned(ty.as_str()))
    }

    #[getter]
    fn symbol(&self) -> Option<Symbol> {
        let operand = self.get();
        let name = operand.names().next().filter(|_| elements(operand).is_none())?;
        Symbol::named_by(self.instruction.shared(), name)
    }

    #[getter]
    fn index(&self) -> Option<&str> {
        if let OperandKind::Element(element) = self.get().kind() { element.index } else { None }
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
    fn register<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let shared = self.instruction.shared();
        self.get().register().map(|it| register(py, shared, it)).transpose()
    }

    fn resolve<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        resolved(py, self.instruction.shared(), self.get())
    }

    #[getter]
    pub fn parts(&self) -> Vec<Self> {
        (0..self.get().parts().count()).map(|index| self.part(index)).collect()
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
    fn value<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let OperandKind::Constant(constant) = self.get().kind() else { return Ok(None) };
        number(py, constant).map(Some)
    }

    #[getter]
    pub fn elements(&self) -> Vec<Self> {
        if elements(self.get()).is_some() { self.parts() } else { Vec::new() }
    }

    #[getter]
    fn span(&self) -> (usize, usize) {
        offsets(self.get().span())
    }

    #[getter]
    fn writers(&self) -> Option<Vec<Instruction>> {
        dataflow::writers(self)
    }

    #[getter]
    fn readers(&self) -> Option<Vec<Instruction>> {
        dataflow::readers(self)
    }

    #[getter]
    fn may_be_initial(&self) -> Option<bool> {
        dataflow::may_be_initial(self)
    }

    #[getter]
    fn uniformity(&self) -> Option<Interned> {
        dataflow::uniformity(self)
    }

    #[getter]
    fn known_value<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        dataflow::known_value(py, self)
    }

    #[getter]
    fn pointee<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        dataflow::pointee(py, self)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.get() == other.get()
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self.get())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, OperandPlace> {
        let place = (self.instruction.statement.place(), self.index, self.path.clone());
        self.instruction.shared().reduce(py, "_operand", place)
    }

    fn __str__(&self) -> String {
        self.get().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Operand {}>", self.get())
    }
}
