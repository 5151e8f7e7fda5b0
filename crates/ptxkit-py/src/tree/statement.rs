//! `Statement`, which is also how functions and instructions know their places.

use std::hash::{Hash, Hasher};

use ptxkit::syntax::{self, StatementKind};
use pyo3::prelude::*;

use super::directive::directive;
use super::function::Function;
use super::instruction::Instruction;
use super::symbol::Symbol;
use super::variable::Variable;
use crate::convert::{Interned, Object, offsets, type_error};
use crate::shared::{Reduced, Shared};

/// The index of the function that a statement is in, if any, and its own index.
pub type Place = (Option<u32>, u32);

/// A statement at the top level or in a body. The braces of a scope are statements too.
#[pyclass(frozen, eq, hash, module = "ptxkit")]
#[derive(Clone, PartialEq)]
pub struct Statement {
    place: Place,
    pub shared: Shared,
}

impl Hash for Statement {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.place.hash(state);
    }
}

fn find(module: &ptxkit::Module, (outer, index): Place) -> Option<syntax::Statement<'_>> {
    let Some(outer) = outer else { return module.statement_at(index as usize) };
    match module.statement_at(outer as usize)?.kind() {
        StatementKind::Function(function) => function.statement_at(index as usize),
        _ => None,
    }
}

impl Statement {
    pub fn new(shared: &Shared, statement: syntax::Statement<'_>) -> Self {
        let outer = statement.function().map(|function| function.statement().index() as u32);
        Self { shared: shared.clone(), place: (outer, statement.index() as u32) }
    }

    pub fn all<'a>(shared: &Shared, all: impl Iterator<Item = syntax::Statement<'a>>) -> Vec<Self> {
        all.map(|statement| Self::new(shared, statement)).collect()
    }

    pub fn at(shared: &Shared, place: Place) -> Option<Self> {
        find(shared.module(), place).map(|_| Self { shared: shared.clone(), place })
    }

    /// The statement that an argument is.
    pub fn behind(item: &Object<'_>) -> PyResult<Self> {
        if let Ok(instruction) = item.cast::<Instruction>() {
            Ok(instruction.get().statement.clone())
        } else if let Ok(function) = item.cast::<Function>() {
            Ok(function.get().statement.clone())
        } else if let Ok(statement) = item.cast::<Self>() {
            Ok(statement.get().clone())
        } else {
            Err(type_error("an Instruction, a Function or a Statement", item))
        }
    }

    pub fn place(&self) -> Place {
        self.place
    }

    /// `module` has the text of the one that it was taken from.
    pub fn within<'a>(&self, module: &'a ptxkit::Module) -> syntax::Statement<'a> {
        find(module, self.place).expect("a module never changes")
    }

    pub fn get(&self) -> syntax::Statement<'_> {
        self.within(self.shared.module())
    }
}

#[pymethods]
impl Statement {
    #[getter]
    fn kind(&self) -> Interned {
        Interned(match self.get().kind() {
            StatementKind::Instruction(_) => "instruction",
            StatementKind::Label(_) => "label",
            StatementKind::Variables(_) => "variables",
            StatementKind::Function(_) => "function",
            StatementKind::Directive(_) => "directive",
            StatementKind::Open => "open",
            StatementKind::Close => "close",
            _ => "invalid",
        })
    }

    #[getter]
    pub fn instruction(&self) -> Option<Instruction> {
        self.get().instruction().map(|_| Instruction { statement: self.clone() })
    }

    #[getter]
    fn label(&self) -> Option<&str> {
        if let StatementKind::Label(name) = self.get().kind() { Some(name) } else { None }
    }

    #[getter]
    fn variables(&self) -> Vec<Variable> {
        let StatementKind::Variables(all) = self.get().kind() else { return Vec::new() };
        Variable::all(all.iter().filter(|variable| !variable.name.as_str().is_empty()))
    }

    #[getter]
    pub fn declared_function(&self) -> Option<Function> {
        let is_function = matches!(self.get().kind(), StatementKind::Function(_));
        is_function.then(|| Function { statement: self.clone() })
    }

    #[getter]
    fn directive<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let StatementKind::Directive(it) = self.get().kind() else { return Ok(None) };
        directive(py, it).map(Some)
    }

    #[getter]
    fn symbols(&self) -> Vec<Symbol> {
        Symbol::distinct(&self.shared, self.get().symbols())
    }

    #[getter]
    fn used_symbols(&self) -> Vec<Symbol> {
        self.get().names().filter_map(|name| Symbol::named_by(&self.shared, name)).collect()
    }

    #[getter]
    fn function(&self) -> Option<Function> {
        self.get().function().map(|function| Function::new(&self.shared, function))
    }

    #[getter]
    fn index(&self) -> u32 {
        self.place.1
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

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, Place> {
        self.shared.reduce(py, "_statement", self.place)
    }

    fn __str__(&self) -> String {
        self.get().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Statement {} at line {}>", self.kind().0, self.line())
    }
}
