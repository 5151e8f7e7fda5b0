//! `Edit`: changes to a module, which take effect together.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict};

use crate::convert::{Object, named, printed, type_error, value_error};
use crate::diagnostic::edit_error;
use crate::mapping::Mapping;
use crate::shared::Shared;
use crate::tree::function::Function;
use crate::tree::instruction::Instruction;
use crate::tree::module::Module;
use crate::tree::operand::Operand;
use crate::tree::statement::Statement;
use crate::tree::symbol::Symbol;
use crate::tree::variable::Variable;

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

/// A copy of a body under fresh names. `str` gives its statements, in a scope of their own.
#[pyclass(frozen, module = "ptxkit")]
pub struct BodyCopy(ptxkit::edit::BodyCopy);

#[pymethods]
impl BodyCopy {
    fn name(&self, old: &str) -> String {
        self.0.name(old)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}

fn finished() -> PyErr {
    PyValueError::new_err("this edit is finished")
}

impl Edit {
    pub fn new(shared: Shared) -> Self {
        Self(Editing::new(shared, |shared| Some(shared.module().edit())))
    }

    /// `subject` is the module that the thing to change was taken from, if any.
    fn change<T>(
        &mut self,
        subject: Option<&Shared>,
        change: impl for<'a> FnOnce(&mut ptxkit::edit::Edit<'a>, &'a ptxkit::Module) -> T,
    ) -> PyResult<T> {
        self.0.with_dependent_mut(|shared, edit| {
            if subject.is_some_and(|subject| subject != shared) {
                return Err(PyValueError::new_err("that is part of another module"));
            }
            Ok(change(edit.as_mut().ok_or_else(finished)?, shared.module()))
        })
    }
}

/// A function brings the `.file`s of its `.loc`s.
fn function_text(code: &Object<'_>) -> PyResult<String> {
    match code.cast::<Function>() {
        Ok(function) => Ok(format!("{:#}", function.get().get())),
        Err(_) => printed(code),
    }
}

/// The library sets a flag by its name.
pub fn modifier_word(
    family: Option<ptxkit::isa::Family>,
    name: &str,
    value: &Object<'_>,
) -> PyResult<Option<String>> {
    let takes_word = family.is_some_and(|family| {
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
    fn insert_before(&mut self, instruction: &Object<'_>, code: &Object<'_>) -> PyResult<()> {
        let (at, code) = (Statement::behind(instruction)?, printed(code)?);
        self.change(Some(&at.shared), |edit, module| edit.insert_before(at.within(module), code))
    }

    fn insert_after(&mut self, instruction: &Object<'_>, code: &Object<'_>) -> PyResult<()> {
        let (at, code) = (Statement::behind(instruction)?, printed(code)?);
        self.change(Some(&at.shared), |edit, module| edit.insert_after(at.within(module), code))
    }

    fn insert_at_entry(&mut self, function: &Function, code: &Object<'_>) -> PyResult<()> {
        let code = printed(code)?;
        self.change(Some(function.shared()), |edit, module| {
            edit.insert_at_entry(function.within(module), code)
        })
    }

    fn insert_at_exits(&mut self, function: &Function, code: &Object<'_>) -> PyResult<()> {
        let code = printed(code)?;
        self.change(Some(function.shared()), |edit, module| {
            edit.insert_at_exits(function.within(module), code)
        })
    }

    fn replace(&mut self, instruction: &Object<'_>, code: &Object<'_>) -> PyResult<()> {
        let (at, code) = (Statement::behind(instruction)?, printed(code)?);
        self.change(Some(&at.shared), |edit, module| edit.replace(at.within(module), code))
    }

    fn remove(&mut self, instruction: &Object<'_>) -> PyResult<()> {
        let at = Statement::behind(instruction)?;
        self.change(Some(&at.shared), |edit, module| edit.remove(at.within(module)))
    }

    fn replace_operand(&mut self, operand: &Operand, code: &Object<'_>) -> PyResult<()> {
        let code = printed(code)?;
        self.change(Some(operand.instruction.shared()), |edit, module| {
            edit.replace_operand(operand.within(module), code)
        })
    }

    fn map_operands(
        this: &Bound<'_, Self>,
        subject: &Object<'_>,
        map: &Object<'_>,
    ) -> PyResult<()> {
        let at = Statement::behind(subject)?;
        let function = at.declared_function();
        let instructions = function.iter().flat_map(Function::instructions).chain(at.instruction());
        let mapping = Mapping::new(instructions, Some(map))?;
        this.try_borrow_mut()?.change(Some(&at.shared), |edit, module| {
            edit.map_operands(at.within(module), |operand| mapping.get(operand));
        })
    }

    #[pyo3(signature = (function, map = None))]
    fn clone_body(
        this: &Bound<'_, Self>,
        function: &Function,
        map: Option<&Object<'_>>,
    ) -> PyResult<BodyCopy> {
        let mapping = Mapping::new(function.instructions().into_iter(), map)?;
        this.try_borrow_mut()?.change(Some(function.shared()), |edit, module| {
            BodyCopy(edit.clone_body(function.within(module), |operand| mapping.get(operand)))
        })
    }

    fn inline_call(&mut self, call: &Instruction) -> PyResult<()> {
        self.change(Some(call.shared()), |edit, module| edit.inline_call(call.within(module)))
    }

    fn can_inline(&mut self, call: &Instruction) -> PyResult<bool> {
        self.change(Some(call.shared()), |edit, module| edit.can_inline(call.within(module)))
    }

    #[pyo3(signature = (instruction, /, **modifiers))]
    fn set_modifiers(
        &mut self,
        instruction: &Instruction,
        modifiers: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<()> {
        let pairs = modifiers.into_iter().flatten().map(|(name, value)| {
            let name: String = name.extract()?;
            modifier_word(instruction.get().family(), &name, &value).map(|word| (name, word))
        });
        let owned: Vec<(String, Option<String>)> = pairs.collect::<PyResult<_>>()?;
        let changes: Vec<_> =
            owned.iter().map(|(name, word)| (name.as_str(), word.as_deref())).collect();
        self.change(Some(instruction.shared()), |edit, module| {
            edit.set_modifiers(instruction.within(module), &changes)
        })
    }

    fn add_register(&mut self, function: &Function, r#type: &str) -> PyResult<String> {
        let ty = named(r#type)?;
        self.change(Some(function.shared()), |edit, module| {
            edit.add_register(function.within(module), ty)
        })
    }

    fn add_label(&mut self, instruction: &Object<'_>) -> PyResult<String> {
        let at = Statement::behind(instruction)?;
        self.change(Some(&at.shared), |edit, module| edit.add_label(at.within(module)))
    }

    fn add_variable(&mut self, variable: &Variable) -> PyResult<()> {
        self.change(None, |edit, _| edit.add_variable(&variable.variable))
    }

    fn add_local_variable(&mut self, function: &Function, variable: &Variable) -> PyResult<()> {
        self.change(Some(function.shared()), |edit, module| {
            edit.add_local_variable(function.within(module), &variable.variable)
        })
    }

    fn add_param(&mut self, function: &Function, param: &Variable) -> PyResult<()> {
        self.change(Some(function.shared()), |edit, module| {
            edit.add_param(function.within(module), &param.variable)
        })
    }

    fn add_param_to_call_tree(
        &mut self,
        roots: Vec<Function>,
        param: &Variable,
    ) -> PyResult<String> {
        roots.iter().try_for_each(|root| self.change(Some(root.shared()), |_, _| ()))?;
        self.change(None, |edit, module| {
            edit.add_param_to_call_tree(roots.iter().map(|it| it.within(module)), &param.variable)
        })
    }

    fn add_function(&mut self, code: &Object<'_>) -> PyResult<()> {
        let code = function_text(code)?;
        self.change(None, |edit, _| edit.add_function(code))
    }

    #[pyo3(signature = (old, new, *, within = None))]
    fn rename(&mut self, old: &Object<'_>, new: &str, within: Option<&Function>) -> PyResult<()> {
        let symbol = match old.cast::<Symbol>() {
            Ok(symbol) => symbol.get().clone(),
            Err(_) => {
                let name: String =
                    old.extract().map_err(|_| type_error("a Symbol or a str", old))?;
                match within {
                    Some(function) => function.symbol(&name)?,
                    None => Module(self.0.borrow_owner().clone()).symbol(&name)?,
                }
            }
        };
        let renamed = self.change(Some(&symbol.shared), |edit, module| {
            symbol.within(module).map(|symbol| edit.rename(symbol, new))
        });
        renamed?.ok_or_else(|| value_error("a special register cannot be renamed"))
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
        let outcome =
            py.detach(|| self.0.with_dependent_mut(|_, edit| Some(edit.take()?.finish())));
        let path = self.0.borrow_owner().path();
        let module = outcome.ok_or_else(finished)?.map_err(|error| edit_error(py, &error, path))?;
        Ok(Module(Shared::new(module, path)))
    }
}
