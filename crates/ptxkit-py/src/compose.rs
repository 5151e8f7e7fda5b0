//! `instruction`: the text of an instruction from the names of its fields.

use ptxkit::isa::Family;
use ptxkit::syntax::Operand;
use ptxkit::{Module, build};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyDict, PyFloat, PyList, PyString, PyTuple};
use smallvec::SmallVec;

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
    let (mut words, mut given) = (SmallVec::<[_; 8]>::new(), SmallVec::<[_; 8]>::new());
    for (name, value) in fields.iter().flatten().filter(|(_, value)| !value.is_none()) {
        let name: PyBackedStr = name.extract()?;
        if family.modifier_names().any(|known| known == &*name) {
            words.extend(modifier_word(Some(family), &name, &value)?.map(|word| (name, word)));
        } else {
            given.push((name, Given::new(&value)?));
        }
    }
    let members: SmallVec<[Vec<_>; 8]> = given.iter().map(|(_, it)| it.members()).collect();
    let operands = given.iter().zip(&members).map(|((name, it), members)| {
        let operand = match it {
            Given::Scalar(scalar) => scalar.operand(),
            Given::Vector(_) => Operand::vector(members),
            Given::List(_) => Operand::list(members),
        };
        (&**name, operand)
    });
    let words: SmallVec<[_; 8]> =
        words.iter().map(|(name, word)| (&**name, word.as_str())).collect();
    build::instruction(family, &words, &operands.collect::<SmallVec<[_; 8]>>())
        .map_err(|error| build_error(py, &error))
}

/// A Python list is a vector in braces, and a tuple the parentheses of a call.
enum Given {
    Scalar(Scalar),
    Vector(Vec<Scalar>),
    List(Vec<Scalar>),
}

enum Scalar {
    Number(Operand<'static>),
    Name(PyBackedStr),
    /// With the length of the base, which follows the `[`, and the offset.
    Address(PyBackedStr, usize, i64),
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
            return Ok(Self::Number(float.value().into()));
        }
        if !value.is_instance_of::<PyString>() && value.hasattr(intern!(value.py(), "__index__"))? {
            let signed = value.extract::<i64>().map(Operand::from);
            let number = signed.or_else(|_| value.extract::<u64>().map(Operand::from));
            let too_wide = |_| value_error(format!("{value} is no integer of 64 bits"));
            return number.map(Self::Number).map_err(too_wide);
        }
        let text = PyBackedStr::try_from(value.str()?)?;
        // Nearly every operand is one of these two, and the parser would take longer to start than all the rest takes.
        if is_plain_name(text.as_bytes()) {
            return Ok(Self::Name(text));
        }
        if let Some((length, offset)) = plain_address(&text) {
            return Ok(Self::Address(text, length, offset));
        }
        let fragment = ptxkit::Parser::new().parse_fragment(format!("any {text};"));
        let count = fragment.instructions().flat_map(|it| it.operands()).count();
        if count != 1 || !fragment.syntax_errors().is_empty() || text.contains(';') {
            return Err(value_error(format!("{:?} is not one operand", &*text)));
        }
        Ok(Self::Parsed(Box::new(fragment)))
    }

    fn operand(&self) -> Operand<'_> {
        match self {
            Self::Number(number) => *number,
            Self::Name(text) => Operand::from(&**text),
            Self::Address(text, length, offset) => Operand::address(&text[1..=*length], *offset),
            Self::Parsed(fragment) => {
                let only = fragment.instructions().flat_map(|it| it.operands()).next();
                only.expect("`new` has counted them")
            }
        }
    }
}

fn is_identifier(text: &[u8]) -> bool {
    let is_inner = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$');
    match text {
        [b'%', rest @ ..] => !rest.is_empty() && rest.iter().all(is_inner),
        [first, ..] => !first.is_ascii_digit() && text.iter().all(is_inner),
        [] => false,
    }
}

/// With any `!` and selector.
fn is_plain_name(text: &[u8]) -> bool {
    text.strip_prefix(b"!").unwrap_or(text).splitn(2, |&byte| byte == b'.').all(is_identifier)
}

/// The length of the base of `[base]` or `[base+decimal]`, and its offset.
fn plain_address(text: &str) -> Option<(usize, i64)> {
    let inside = text.strip_prefix('[')?.strip_suffix(']')?;
    let (base, offset) = match inside.split_once('+') {
        // A leading 0 makes a number octal, and `+0` is kept as it is written.
        Some((_, digits)) if digits.trim_start_matches('-').starts_with(['0', '+']) => return None,
        Some((base, digits)) => (base, digits.parse().ok()?),
        None => (inside, 0),
    };
    is_identifier(base.as_bytes()).then_some((base.len(), offset))
}
