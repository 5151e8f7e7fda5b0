//! `Edit`: changes to a module, which take effect together.

use pyo3::exceptions::{PyKeyError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict};

use crate::diagnostic::edit_error;
use crate::function::Function;
use crate::instruction::Instruction;
use crate::module::{Module, Shared};
use crate::named;
use crate::operand::Operand;
use crate::variable::Variable;

/// `None` once it is finished.
type Open<'a> = Option<ptxkit::edit::Edit<'a>>;

self_cell::self_cell!(
    struct Editing {
        owner: Shared,
        #[not_covariant]
        dependent: Open,
    }
);

/// Changes to a module, which take effect together in `finish`. Code is taken with `str`.
#[pyclass(module = "ptxkit")]
pub struct Edit(Editing);

fn finished() -> PyErr {
    PyValueError::new_err("this edit is finished")
}

impl Edit {
    pub fn new(shared: Shared) -> Self {
        Self(Editing::new(shared, |shared| Some(shared.module().edit())))
    }

    /// `subject` is the function that the change is in, if any.
    fn change<T>(
        &mut self,
        subject: Option<&Function>,
        change: impl for<'a> FnOnce(&mut ptxkit::edit::Edit<'a>, &'a ptxkit::Module) -> T,
    ) -> PyResult<T> {
        self.0.with_dependent_mut(|shared, edit| {
            if subject.is_some_and(|subject| subject.shared != *shared) {
                return Err(PyValueError::new_err("that is part of another module"));
            }
            Ok(change(edit.as_mut().ok_or_else(finished)?, shared.module()))
        })
    }
}

fn printed(code: &Bound<'_, PyAny>) -> PyResult<String> {
    code.str()?.extract()
}

/// The library sets a flag by its name.
fn modifier_word(
    instruction: &Instruction,
    name: &str,
    value: &Bound<'_, PyAny>,
) -> PyResult<Option<String>> {
    let takes_word = instruction.get().family().is_some_and(|family| {
        !family.is_flag(name) && family.modifier_names().any(|known| known == name)
    });
    match value.cast::<PyBool>() {
        Ok(flag) if !(takes_word && flag.is_true()) => Ok(flag.is_true().then(|| name.to_owned())),
        _ => value.extract().map_err(|_| {
            let expected = if takes_word { "a str or None" } else { "a bool" };
            PyTypeError::new_err(format!("{name} must be {expected}, not {value:?}"))
        }),
    }
}

#[pymethods]
impl Edit {
    fn insert_before(
        &mut self,
        instruction: &Instruction,
        code: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        let code = printed(code)?;
        self.change(Some(&instruction.function), |edit, module| {
            edit.insert_before(instruction.within(module), code)
        })
    }

    fn insert_after(&mut self, instruction: &Instruction, code: &Bound<'_, PyAny>) -> PyResult<()> {
        let code = printed(code)?;
        self.change(Some(&instruction.function), |edit, module| {
            edit.insert_after(instruction.within(module), code)
        })
    }

    fn replace(&mut self, instruction: &Instruction, code: &Bound<'_, PyAny>) -> PyResult<()> {
        let code = printed(code)?;
        self.change(Some(&instruction.function), |edit, module| {
            edit.replace(instruction.within(module), code)
        })
    }

    fn remove(&mut self, instruction: &Instruction) -> PyResult<()> {
        self.change(Some(&instruction.function), |edit, module| {
            edit.remove(instruction.within(module))
        })
    }

    fn replace_operand(&mut self, operand: &Operand, code: &Bound<'_, PyAny>) -> PyResult<()> {
        let code = printed(code)?;
        self.change(Some(&operand.instruction.function), |edit, module| {
            edit.replace_operand(operand.within(module), code)
        })
    }

    #[pyo3(signature = (instruction, /, **modifiers))]
    fn set_modifiers(
        &mut self,
        instruction: &Instruction,
        modifiers: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<()> {
        let pairs = modifiers.into_iter().flatten().map(|(name, value)| {
            let name: String = name.extract()?;
            modifier_word(instruction, &name, &value).map(|word| (name, word))
        });
        let owned: Vec<(String, Option<String>)> = pairs.collect::<PyResult<_>>()?;
        let changes: Vec<_> =
            owned.iter().map(|(name, word)| (name.as_str(), word.as_deref())).collect();
        self.change(Some(&instruction.function), |edit, module| {
            edit.set_modifiers(instruction.within(module), &changes)
        })
    }

    fn add_register(&mut self, function: &Function, r#type: &str) -> PyResult<String> {
        let ty = named(r#type)?;
        self.change(Some(function), |edit, module| edit.add_register(function.within(module), ty))
    }

    fn add_label(&mut self, instruction: &Instruction) -> PyResult<String> {
        self.change(Some(&instruction.function), |edit, module| {
            edit.add_label(instruction.within(module))
        })
    }

    fn add_variable(&mut self, variable: &Variable) -> PyResult<()> {
        self.change(None, |edit, _| edit.add_variable(&variable.variable))
    }

    fn add_local_variable(&mut self, function: &Function, variable: &Variable) -> PyResult<()> {
        self.change(Some(function), |edit, module| {
            edit.add_local_variable(function.within(module), &variable.variable)
        })
    }

    fn add_param(&mut self, function: &Function, param: &Variable) -> PyResult<()> {
        self.change(Some(function), |edit, module| {
            edit.add_param(function.within(module), &param.variable)
        })
    }

    fn add_function(&mut self, code: &Bound<'_, PyAny>) -> PyResult<()> {
        let code = printed(code)?;
        self.change(None, |edit, _| edit.add_function(code))
    }

    #[pyo3(signature = (old, new, *, within = None))]
    fn rename(&mut self, old: &str, new: &str, within: Option<&Function>) -> PyResult<()> {
        let renamed = self.change(within, |edit, module| {
            let mut symbols: Box<dyn Iterator<Item = _>> = match within {
                Some(function) => Box::new(function.within(module).symbols()),
                None => Box::new(module.symbols()),
            };
            symbols.find(|symbol| symbol.name() == old).map(|symbol| edit.rename(symbol, new))
        });
        renamed?.ok_or_else(|| PyKeyError::new_err(old.to_owned()))
    }

    fn set_version(&mut self, version: &str) -> PyResult<()> {
        let version = named(version)?;
        self.change(None, |edit, _| edit.set_version(version))
    }

    fn set_target(&mut self, target: &str) -> PyResult<()> {
        let target = named(target)?;
        self.change(None, |edit, _| edit.set_target(target))
    }

    fn finish(&mut self, py: Python<'_>) -> PyResult<Module> {
        py.detach(|| {
            self.0.with_dependent_mut(|shared, edit| {
                match edit.take().ok_or_else(finished)?.finish() {
                    Ok(module) => Ok(Module(Shared::new(module, &shared.path))),
                    Err(error) => Err(edit_error(&error, &shared.path)),
                }
            })
        })
    }
}
