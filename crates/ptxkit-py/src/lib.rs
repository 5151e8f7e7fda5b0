//! The Python package. Nothing here knows any instruction.
//!
//! `python/ptxkit/_native.pyi` documents it. A test holds the docstrings here, which `help` shows, to those.

mod cfg;
mod diagnostic;
mod edit;
mod extract;
mod function;
mod instruction;
mod layout;
mod module;
mod operand;
mod text;
mod variable;

use std::ffi::OsString;
use std::str::FromStr;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

fn value_error(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// The error of a derived conversion would describe a Rust enum.
fn type_error(expected: &str, given: &Bound<'_, PyAny>) -> PyErr {
    match given.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {expected}, not {name}")),
        Err(error) => error,
    }
}

/// A version, a target or a modifier from its spelling.
fn named<T: FromStr<Err = ptxkit::UnknownName>>(text: &str) -> PyResult<T> {
    text.parse().map_err(value_error)
}

fn offsets(span: ptxkit::Span) -> (usize, usize) {
    (span.start(), span.end())
}

/// Describe an opcode, a full mnemonic, a special register or a diagnostic code.
#[pyfunction]
fn explain(query: &str) -> PyResult<String> {
    ptxkit::explain(query).map(|explanation| explanation.to_string()).map_err(value_error)
}

#[pyfunction]
fn _run(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| ptxkit_cli::run(arguments))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        _run,
        cfg::{Block, Cfg, Loop},
        diagnostic::{Diagnostic, Label, Suggestion},
        edit::Edit,
        explain,
        extract::{Entries, Entry, extract},
        function::Function,
        instruction::{Instruction, SourcePosition},
        layout::ParamLayout,
        module::Module,
        operand::Operand,
        text::{check, format, load, parse, parse_fragment},
        variable::{Pointer, Variable},
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
