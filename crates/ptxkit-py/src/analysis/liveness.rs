//! `Liveness`: the registers whose values are still needed.

use ptxkit::analysis::{self, Cfg, Storage};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

use super::resources::registers;
use crate::convert::{Object, value_error};
use crate::tree::function::Function;
use crate::tree::instruction::Instruction;
use crate::tree::register::storages;

struct Solved<'a> {
    liveness: analysis::Liveness<'a>,
    blocks: usize,
}

self_cell::self_cell!(
    struct Cell {
        owner: Function,
        #[not_covariant]
        dependent: Solved,
    }
);

/// The live registers of a function. Basic blocks are numbered as in `Function.cfg`.
#[pyclass(frozen, module = "ptxkit")]
pub struct Liveness(Cell);

fn sorted<'py, 'a>(
    py: Python<'py>,
    function: &Function,
    live: impl Iterator<Item = Storage<'a>>,
) -> Registers<'py> {
    let mut all: Vec<_> = live.collect();
    all.sort_by_cached_key(Storage::to_string);
    storages(py, function.shared(), all)
}

type Registers<'py> = PyResult<Vec<Object<'py>>>;

/// `instruction` as part of the very module that `function` is in.
fn own<'a>(
    function: &'a Function,
    instruction: &Instruction,
) -> PyResult<ptxkit::syntax::Instruction<'a>> {
    if instruction.function().statement == function.statement {
        Ok(instruction.within(function.shared().module()))
    } else {
        Err(value_error("that is part of another function"))
    }
}

impl Liveness {
    pub fn new(function: &Function) -> Self {
        Self(Cell::new(function.clone(), |function| {
            let cfg = Cfg::new(function.get());
            Solved { liveness: analysis::Liveness::new(&cfg), blocks: cfg.blocks().len() }
        }))
    }

    fn require(&self, block: usize) -> PyResult<()> {
        let exists = self.0.with_dependent(|_, solved| block < solved.blocks);
        exists
            .then_some(())
            .ok_or_else(|| PyIndexError::new_err(format!("there is no basic block {block}")))
    }
}

#[pymethods]
impl Liveness {
    #[getter]
    fn peak<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        registers(py, self.0.with_dependent(|_, it| it.liveness.peak()))
    }

    fn live_in<'py>(&self, py: Python<'py>, block: usize) -> Registers<'py> {
        self.require(block)?;
        self.0.with_dependent(|function, it| sorted(py, function, it.liveness.live_in(block)))
    }

    fn live_out<'py>(&self, py: Python<'py>, block: usize) -> Registers<'py> {
        self.require(block)?;
        self.0.with_dependent(|function, it| sorted(py, function, it.liveness.live_out(block)))
    }

    fn live_after<'py>(&self, py: Python<'py>, instruction: &Instruction) -> Registers<'py> {
        self.0.with_dependent(|function, it| {
            sorted(py, function, it.liveness.live_after(own(function, instruction)?))
        })
    }
}
