//! The Python package. Nothing here knows any instruction.
//!
//! A view into a module is a class of this crate, which holds the module and a place in it. A plain
//! result is a dataclass in `python/ptxkit`, which gives it equality, hashing and pickling.
//!
//! `python/ptxkit/_native.pyi` documents it. A test holds the docstrings here, which `help` shows, to those.

mod analysis;
mod build;
mod check;
mod compose;
mod convert;
mod diagnostic;
mod edit;
mod extract;
mod mapping;
mod run;
mod shared;
mod text;
mod transform;
mod tree;
mod triton;

use std::ffi::OsString;

use pyo3::prelude::*;

/// Describe an opcode, a full mnemonic, a special register or a diagnostic code.
#[pyfunction]
fn explain(query: &str) -> PyResult<String> {
    ptxkit_driver::check::explain(query).map(|page| page.to_string()).map_err(convert::value_error)
}

#[pyfunction]
fn _run(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| ptxkit_cli::run(arguments))
}

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        _run,
        analysis::liveness::Liveness,
        build::{FunctionBuilder, ModuleBuilder, guarded},
        check::{check, check_file, check_source},
        compose::instruction,
        edit::{BodyCopy, Edit},
        explain,
        extract::{Entries, extract},
        text::{_restore, format, load, parse, parse_fragment},
        transform::{diff, link},
        tree::data_type::Type,
        tree::function::Function,
        tree::instruction::Instruction,
        tree::module::Module,
        tree::operand::Operand,
        tree::statement::Statement,
        tree::symbol::Symbol,
        tree::variable::Variable,
        triton::{_tensor_map, Kernel, Session},
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        super::tree::fields::install(module.py())
    }
}
