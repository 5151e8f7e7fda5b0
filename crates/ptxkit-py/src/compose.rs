//! `instruction`: the text of an instruction from the names of its fields.

use ptxkit::isa::Family;
use ptxkit::syntax::{Constant, Operand};
use ptxkit::{Module, build};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyDict, PyFloat, PyInt, PyList, PyTuple};

use crate::convert::{Object, list, named, value_error};
use crate::diagnostic::build_error;
use crate::edit::modifier_word;

/// The text of an instruction of a family, from its modifiers and operands by name.
#[pyfunction]
#[pyo3(signature = (family, /, **fields))]
pub fn instruction(
    py: Python<'_>,
    family: &str,
    fields: Option<Bound<'_, PyDict>>,
) -> PyResult<String> {
    let family: Family = named(family)?;
    let (mut words, mut given) = (Vec::new(), Vec::with_capacity(8));
    for (name, value) in fields.iter().flatten().filter(|(_, value)| !value.is_none()) {
        let name: PyBackedStr = name.extract()?;
        if family.modifier_names().any(|known| known == &*name) {
            words.extend(modifier_word(Some(family), &name, &value)?.map(|word| (name, word)));
        } else {
            given.push((name, Given::new(&value)?));
        }
    }
    let members: Vec<Vec<_>> = given.iter().map(|(_, it)| it.members()).collect();
    let operands = given.iter().zip(&members).map(|((name, it), members)| {
        let operand = match it {
            Given::Scalar(scalar) => scalar.operand(),
            Given::Vector(_) => Operand::vector(members),
            Given::List(_) => Operand::list(members),
        };
        (&**name, operand)
    });
    let words: Vec<_> = words.iter().map(|(name, word)| (&**name, word.as_str())).collect();
    build::instruction(family, &words, &operands.collect::<Vec<_>>())
        .map_err(|error| build_error(py, &error))
}

/// A Python list is a vector in braces, and a tuple the parentheses of a call.
enum Given {
    Scalar(Scalar),
    Vector(Vec<Scalar>),
    List(Vec<Scalar>),
}

enum Scalar {
    Constant(Constant),
    /// What [`simple`] takes.
    Simple(PyBackedStr),
    /// A fragment with one operand.
    Parsed(Box<Module>),
}

impl Given {
    fn new(value: &Object<'_>) -> PyResult<Self> {
        let members = || list(value.try_iter()?.map(|member| Scalar::new(&member?)));
        if value.is_instance_of::<PyList>() {
            members().map(Self::Vector)
        } else if value.is_instance_of::<PyTuple>() {
            members().map(Self::List)
        } else {
            Scalar::new(value).map(Self::Scalar)
        }
    }

    fn members(&self) -> Vec<Operand<'_>> {
        match self {
            Self::Scalar(_) => Vec::new(),
            Self::Vector(all) | Self::List(all) => all.iter().map(Scalar::operand).collect(),
        }
    }
}

impl Scalar {
    fn new(value: &Object<'_>) -> PyResult<Self> {
        if let Ok(float) = value.cast::<PyFloat>() {
            return Ok(Self::Constant(Constant::F64(float.value())));
        }
        if value.is_instance_of::<PyInt>() {
            let bits =
                value.extract::<i64>().or_else(|_| value.extract::<u64>().map(|it| it as i64));
            let too_wide = |_| value_error(format!("{value} does not fit in 64 bits"));
            return bits.map(|bits| Self::Constant(Constant::Integer(bits))).map_err(too_wide);
        }
        let text = PyBackedStr::try_from(value.str()?)?;
        if simple(&text).is_some() {
            return Ok(Self::Simple(text));
        }
        let fragment = ptxkit::Parser::new().parse_fragment(format!("any {text};"));
        let count = fragment.instructions().flat_map(|it| it.operands()).count();
        if count != 1 || !fragment.syntax_errors().is_empty() || text.contains(';') {
            return Err(value_error(format!("{:?} is not one operand", &*text)));
        }
        Ok(Self::Parsed(Box::new(fragment)))
    }

    fn operand(&self) -> Operand<'_> {
        let operand = match self {
            Self::Constant(constant) => Some(Operand::from(*constant)),
            Self::Simple(text) => simple(text),
            Self::Parsed(fragment) => fragment.instructions().flat_map(|it| it.operands()).next(),
        };
        operand.expect("`new` has found it")
    }
}

/// A name or an address, as nearly every operand is. The parser would take longer to start than all the rest takes.
fn simple(text: &str) -> Option<Operand<'_>> {
    let is_name = |text: &str| {
        let is_inner = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$');
        let rest = text.strip_prefix('%').unwrap_or(text);
        !rest.is_empty()
            && rest.bytes().all(is_inner)
            && !text.starts_with(|it: char| it.is_ascii_digit())
    };
    let Some(inside) = text.strip_prefix('[') else {
        let bare = text.strip_prefix('!').unwrap_or(text);
        let (name, selector) = bare.split_once('.').unwrap_or((bare, "x"));
        return (is_name(name) && is_name(selector)).then(|| text.into());
    };
    let inside = inside.strip_suffix(']')?;
    let (base, digits) = inside.split_once('+').unwrap_or((inside, ""));
    // A leading 0 makes a number octal, and `+0` is kept as it is written.
    let is_decimal = !digits.trim_start_matches('-').starts_with(['0', '+']);
    let offset = if base == inside { 0 } else { digits.parse().ok().filter(|_| is_decimal)? };
    is_name(base).then(|| Operand::address(base, offset))
}
