//! The modifiers and operands of an instruction, as attributes under their names in the spec.

use std::collections::BTreeSet;

use ptxkit::isa::Family;
use ptxkit::syntax;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyAttributeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::instruction::Instruction;
use super::operand::Operand;
use crate::convert::{Interned, Object, type_error, value_error};

/// A descriptor for one name. `__getattr__` would make an exception before each answer, which costs
/// more than all the rest.
#[pyclass(frozen, module = "ptxkit", name = "_Field")]
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Field {
    name: &'static str,
    /// Whether it is the attribute `NAME_or_default`.
    has_default: bool,
}

impl Field {
    fn all_of(family: Family) -> impl Iterator<Item = Self> {
        let written = family.modifier_names().chain(family.operand_names());
        let defaults = family.modifier_names().filter(move |name| family.has_default(name));
        let field = |has_default| move |name| Self { name, has_default };
        written.map(field(false)).chain(defaults.map(field(true)))
    }

    fn attribute(&self) -> String {
        format!("{}{}", self.name, if self.has_default { "_or_default" } else { "" })
    }
}

pub fn names(family: Family) -> impl Iterator<Item = String> {
    Field::all_of(family).map(|field| field.attribute())
}

pub fn all_names() -> BTreeSet<String> {
    Family::all().flat_map(names).collect()
}

pub fn install(py: Python<'_>) -> PyResult<()> {
    let class = py.get_type::<Instruction>();
    let fields: BTreeSet<Field> = Family::all().flat_map(Field::all_of).collect();
    fields.into_iter().try_for_each(|field| class.setattr(field.attribute(), field))
}

#[pymethods]
impl Field {
    fn __set__(&self, _instance: &Object<'_>, _value: &Object<'_>) -> PyResult<()> {
        Err(PyAttributeError::new_err("a module never changes; use `Module.edit`"))
    }

    fn __get__<'py>(
        this: &Bound<'py, Self>,
        instance: &Object<'py>,
        _class: &Object<'py>,
    ) -> PyResult<Object<'py>> {
        let Ok(owner) = instance.cast::<Instruction>() else { return Ok(this.clone().into_any()) };
        let (py, name, instruction) = (this.py(), this.get().name, owner.get().get());
        let has_default = this.get().has_default;
        match instruction.family().filter(|family| !has_default || family.has_default(name)) {
            Some(_) if has_default => {
                instruction.modifier_or_default(name).map(Interned).into_bound_py_any(py)
            }
            Some(family) if family.is_flag(name) => {
                instruction.modifier(name).is_some().into_bound_py_any(py)
            }
            Some(family) if family.modifier_names().any(|known| known == name) => {
                instruction.modifier(name).map(Interned).into_bound_py_any(py)
            }
            Some(family) if family.operand_names().any(|known| known == name) => {
                let index = instruction.named_operands().position(|named| named.name == name);
                index.map(|index| Operand::at(owner.get(), index)).into_bound_py_any(py)
            }
            _ => Err(PyAttributeError::new_err(format!(
                "`{}` has no modifier or operand called {:?}",
                instruction.opcode(),
                this.get().attribute()
            ))),
        }
    }
}

/// The arguments of `find`.
pub struct Pattern {
    family: Option<Family>,
    modifiers: Vec<(String, Wanted)>,
}

enum Wanted {
    Word(&'static str),
    IsWritten(bool),
}

/// Newcomers write the opcode, so the error names the family that is spelt most like it.
fn family_named(text: &str) -> PyResult<Family> {
    text.parse().map_err(|error| {
        let letters = text.to_lowercase().replace(['.', '_'], "");
        let alike = Family::all().filter(|it| letters.starts_with(&it.name().to_lowercase()));
        match alike.max_by_key(|family| family.name().len()) {
            Some(family) => value_error(format!("{error}; did you mean `{family}`?")),
            None => value_error(error),
        }
    })
}

impl Pattern {
    pub fn new(family: Option<&str>, modifiers: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let whose = family.unwrap_or("any instruction");
        let mut pattern =
            Self { family: family.map(family_named).transpose()?, modifiers: Vec::new() };
        for (name, value) in modifiers.into_iter().flatten() {
            let name: String = name.extract()?;
            let families = Family::all().filter(|&it| pattern.family.is_none_or(|own| own == it));
            let words: BTreeSet<_> = families.flat_map(|it| it.modifier_words(&name)).collect();
            if words.is_empty() {
                return Err(value_error(format!("{name:?} is not a modifier of {whose}")));
            }
            let wanted = match (value.extract::<Option<bool>>(), value.extract::<String>()) {
                (Ok(flag), _) => Wanted::IsWritten(flag == Some(true)),
                (_, Ok(word)) => match words.get(word.trim_start_matches('.')) {
                    Some(word) => Wanted::Word(word),
                    None => {
                        let words = Vec::from_iter(words).join(", ");
                        return Err(value_error(format!(
                            "the {name} of {whose} is never {word:?}; it can be {words}"
                        )));
                    }
                },
                _ => return Err(type_error("a str, a bool or None", &value)),
            };
            pattern.modifiers.push((name, wanted));
        }
        Ok(pattern)
    }

    pub fn matches(&self, instruction: syntax::Instruction<'_>) -> bool {
        self.family.is_none_or(|family| instruction.family() == Some(family))
            && self.modifiers.iter().all(|(name, wanted)| match wanted {
                Wanted::Word(word) => instruction.modifier(name) == Some(*word),
                Wanted::IsWritten(is) => instruction.modifier(name).is_some() == *is,
            })
    }
}
