//! `Module`.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use ptxkit::syntax::StatementKind;
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyList};

use super::fields::Pattern;
use super::function::Function;
use super::instruction::Instruction;
use super::operand::{Operand, OperandPlace};
use super::statement::{Place, Statement};
use super::symbol::{Symbol, SymbolPlace};
use super::variable::Variable;
use crate::convert::{Object, named, value_error};
use crate::edit::Edit;
use crate::shared::Shared;

/// A parsed module, which never changes. It iterates over its kernels and functions.
#[pyclass(frozen, module = "ptxkit")]
pub struct Module(pub Shared);

#[pymethods]
impl Module {
    #[getter]
    fn text(&self) -> &str {
        self.0.module().source().text()
    }

    #[getter]
    fn version(&self) -> Option<String> {
        self.0.module().version().map(|version| version.to_string())
    }

    #[getter]
    fn target(&self) -> Option<&str> {
        self.0.module().target().map(ptxkit::Target::as_str)
    }

    #[getter]
    fn address_size(&self) -> u64 {
        self.0.module().address_size()
    }

    #[getter]
    fn min_version(&self, py: Python<'_>) -> Option<String> {
        self.min_version_for(py, None).ok()
    }

    #[getter]
    fn statements(&self) -> Vec<Statement> {
        Statement::all(&self.0, self.0.module().statements())
    }

    #[getter]
    fn kernels(&self) -> Vec<Function> {
        Function::all(&self.0, self.0.module().kernels())
    }

    #[getter]
    fn functions(&self) -> Vec<Function> {
        Function::all(&self.0, self.0.module().functions())
    }

    #[getter]
    fn prototypes(&self) -> Vec<Function> {
        let all = self.0.module().statements().filter_map(|statement| match statement.kind() {
            StatementKind::Function(function) if !function.has_body() => Some(function),
            _ => None,
        });
        Function::all(&self.0, all)
    }

    #[getter]
    fn reachable(&self) -> Vec<Function> {
        self.0.with(|indexes| Function::all(&self.0, indexes.calls().reachable()))
    }

    #[getter]
    fn variables(&self) -> Vec<Variable> {
        Variable::all(self.0.module().variables())
    }

    #[getter]
    fn symbols(&self) -> Vec<Symbol> {
        Symbol::distinct(&self.0, self.0.module().symbols())
    }

    #[getter]
    fn undefined(&self) -> Vec<Symbol> {
        Symbol::distinct(&self.0, self.0.module().undefined().iter().map(|it| it.symbol))
    }

    #[getter]
    fn files(&self) -> BTreeMap<u32, &str> {
        self.0.module().files().map(|file| (file.index, file.name.as_str())).collect()
    }

    #[getter]
    fn instructions(&self) -> Vec<Instruction> {
        Instruction::all(&self.0, self.0.module().instructions())
    }

    #[pyo3(signature = (family = None, /, **modifiers))]
    fn find(
        &self,
        family: Option<&str>,
        modifiers: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Vec<Instruction>> {
        let pattern = Pattern::new(family, modifiers)?;
        Ok(Instruction::all(
            &self.0,
            self.0.module().instructions().filter(|&it| pattern.matches(it)),
        ))
    }

    pub fn symbol(&self, name: &str) -> PyResult<Symbol> {
        let found = self.0.with(|it| Some(Symbol::new(&self.0, it.references().named(name)?)));
        found.ok_or_else(|| PyKeyError::new_err(name.to_owned()))
    }

    #[pyo3(signature = (target = None))]
    fn min_version_for(&self, py: Python<'_>, target: Option<&str>) -> PyResult<String> {
        let target = target.map(named).transpose()?;
        let version = py.detach(|| self.0.module().try_min_version(target));
        version.map(|version| version.to_string()).map_err(value_error)
    }

    #[pyo3(signature = (*, version = None, header_target = None, arch = None, **options))]
    fn check<'py>(
        &self,
        py: Python<'py>,
        version: Option<&str>,
        header_target: Option<&str>,
        arch: Option<Object<'py>>,
        options: Option<Bound<'py, PyDict>>,
    ) -> PyResult<Vec<Object<'py>>> {
        let header = (version.map(named).transpose()?, header_target.map(named).transpose()?);
        let options = options.unwrap_or_else(|| PyDict::new(py));
        if let Some(arch) = arch {
            if options.get_item("target")?.is_some_and(|it| !it.is_none()) {
                return Err(pyo3::exceptions::PyTypeError::new_err(
                    "`arch` is another name for `target`; give one",
                ));
            }
            options.set_item("target", arch)?;
        }
        crate::check::check_module(&self.0, header, options)
    }

    #[pyo3(signature = (*names))]
    fn slice<'py>(&self, py: Python<'py>, names: Vec<String>) -> PyResult<Object<'py>> {
        crate::transform::slice(py, &self.0, &names)
    }

    fn edit(&self) -> Edit {
        Edit::new(self.0.clone())
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, Function::all(&self.0, self.0.module().definitions()))?.try_iter()
    }

    fn __getitem__(&self, name: &str) -> PyResult<Function> {
        let found = self.0.module().function(name).map(|function| Function::new(&self.0, function));
        found.ok_or_else(|| PyKeyError::new_err(name.to_owned()))
    }

    fn __contains__(&self, name: &str) -> bool {
        self.0.module().function(name).is_some()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0 == other.0 || self.0.module() == other.0.module()
    }

    fn __hash__(&self) -> u64 {
        let outline = self.0.module().definitions().map(|it| (it.name(), it.statements().len()));
        BuildHasherDefault::<DefaultHasher>::new().hash_one(outline.collect::<Vec<_>>())
    }

    fn __str__(&self) -> &str {
        self.text()
    }

    fn __bytes__(&self) -> &[u8] {
        self.0.module().source().bytes()
    }

    fn __repr__(&self) -> String {
        let module = self.0.module();
        let (version, target) =
            (self.version().unwrap_or_else(|| "?".to_owned()), self.target().unwrap_or("?"));
        format!(
            "<Module PTX {version} for {target}, kernels: {}, functions: {}>",
            module.kernels().count(),
            module.functions().count()
        )
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (Object<'py>,))> {
        Ok((py.get_type::<Self>().getattr("_itself")?, (self.0.pickled(py)?,)))
    }

    // The rest find again what was pickled.

    fn _itself(this: Py<Self>) -> Py<Self> {
        this
    }

    fn _statement(&self, place: Place) -> Option<Statement> {
        Statement::at(&self.0, place)
    }

    fn _function(&self, place: Place) -> Option<Function> {
        self._statement(place)?.declared_function()
    }

    fn _instruction(&self, place: Place) -> Option<Instruction> {
        self._statement(place)?.instruction()
    }

    fn _operand(&self, place: OperandPlace) -> Option<Operand> {
        let (instruction, (_, index, path)) = (self._instruction(place.0)?, place);
        let whole =
            index.map_or(instruction.guard(), |it| instruction.operands().into_iter().nth(it))?;
        path.into_iter().try_fold(whole, |operand, part| operand.parts().into_iter().nth(part))
    }

    fn symbol_of(&self, variable: &Variable) -> Option<Symbol> {
        self.0.module().symbol_of(&variable.variable).map(|symbol| Symbol::new(&self.0, symbol))
    }

    fn _symbol(&self, place: SymbolPlace) -> Option<Symbol> {
        Symbol::at(&self.0, place)
    }
}
