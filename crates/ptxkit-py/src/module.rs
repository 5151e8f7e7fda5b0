//! `Module`, and the handle that keeps it alive for every object taken from it.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use ptxkit::analysis::SourceMap;
use pyo3::exceptions::{PyKeyError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList};

use crate::diagnostic::Diagnostic;
use crate::edit::Edit;
use crate::function::Function;
use crate::instruction::Instruction;
use crate::named;
use crate::variable::Variable;

/// What is worked out on first use, so that a loop in Python does not work it out again each time.
#[derive(Default)]
pub struct Indexes<'a> {
    source_map: OnceLock<SourceMap<'a>>,
    by_name: OnceLock<HashMap<&'a str, ptxkit::syntax::Function<'a>>>,
}

self_cell::self_cell!(
    struct Indexed {
        owner: ptxkit::Module,
        #[not_covariant]
        dependent: Indexes,
    }
);

#[derive(Clone)]
pub struct Shared {
    indexed: Arc<Indexed>,
    pub path: Arc<str>,
}

impl Shared {
    pub fn new(module: ptxkit::Module, path: &str) -> Self {
        Self { indexed: Arc::new(Indexed::new(module, |_| Indexes::default())), path: path.into() }
    }

    pub fn module(&self) -> &ptxkit::Module {
        self.indexed.borrow_owner()
    }

    pub fn with_source_map<T>(&self, look: impl FnOnce(&SourceMap<'_>) -> T) -> T {
        self.indexed.with_dependent(|module, indexes| {
            look(indexes.source_map.get_or_init(|| SourceMap::new(module)))
        })
    }

    fn function(&self, name: &str) -> Option<Function> {
        self.indexed.with_dependent(|module, indexes| {
            let by_name = indexes.by_name.get_or_init(|| {
                module.definitions().rev().map(|each| (each.name(), each)).collect()
            });
            by_name.get(name).map(|&function| Function::new(self, function))
        })
    }
}

/// Identity, not content.
impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.indexed, &other.indexed)
    }
}

impl std::hash::Hash for Shared {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.indexed).hash(state);
    }
}

pub fn iterate<'py, T: IntoPyObject<'py>>(
    py: Python<'py>,
    items: Vec<T>,
) -> PyResult<Bound<'py, PyIterator>> {
    PyList::new(py, items)?.try_iter()
}

/// A parsed module, which never changes. It iterates over its kernels and functions.
#[pyclass(frozen, module = "ptxkit")]
pub struct Module(pub Shared);

impl Module {
    fn wrap<'a>(
        &self,
        functions: impl Iterator<Item = ptxkit::syntax::Function<'a>>,
    ) -> Vec<Function> {
        functions.map(|function| Function::new(&self.0, function)).collect()
    }
}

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
    fn min_version(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.module().min_version().to_string())
    }

    #[getter]
    fn kernels(&self) -> Vec<Function> {
        self.wrap(self.0.module().kernels())
    }

    #[getter]
    fn functions(&self) -> Vec<Function> {
        self.wrap(self.0.module().functions())
    }

    #[getter]
    fn variables(&self) -> Vec<Variable> {
        self.0.module().variables().map(Variable::of).collect()
    }

    #[getter]
    fn instructions(&self) -> Vec<Instruction> {
        self.0
            .module()
            .instructions()
            .map(|instruction| Instruction::new(&self.0, instruction))
            .collect()
    }

    #[pyo3(signature = (*, version = None, target = None))]
    fn check(
        &self,
        py: Python<'_>,
        version: Option<&str>,
        target: Option<&str>,
    ) -> PyResult<Vec<Diagnostic>> {
        let module = self.0.module();
        if version.is_none() && target.is_none() {
            return Ok(Diagnostic::all(&self.0, py.detach(|| module.check())));
        }
        let version = version
            .map(named)
            .transpose()?
            .or(module.version())
            .unwrap_or_else(ptxkit::Version::latest);
        let target = target.map(named).transpose()?.or(module.target());
        let target = target.ok_or_else(|| {
            PyValueError::new_err("the module has no target, so give one with the version")
        })?;
        Ok(Diagnostic::all(&self.0, py.detach(|| module.check_for(version, target))))
    }

    fn edit(&self) -> Edit {
        Edit::new(self.0.clone())
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        iterate(py, self.wrap(self.0.module().definitions()))
    }

    fn __getitem__(&self, name: &str) -> PyResult<Function> {
        self.0.function(name).ok_or_else(|| PyKeyError::new_err(name.to_owned()))
    }

    fn __contains__(&self, name: &str) -> bool {
        self.0.function(name).is_some()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0.module() == other.0.module()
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
}
