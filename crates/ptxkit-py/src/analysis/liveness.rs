//! `Liveness`: the registers whose values are still needed.

use ptxkit::analysis::{self, Cfg, Storage};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

use super::resources::registers;
use crate::convert::{Object, value_error};
use crate::tree::function::Function;
use crate::tree::instruction::Instruction;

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

/// The live registers of a function. Blocks have the indices that `Function.cfg` gives them.
#[pyclass(frozen, module = "ptxkit")]
pub struct Liveness(Cell);

fn sorted<'a>(live: impl Iterator<Item = Storage<'a>>) -> Vec<String> {
    let mut names = crate::convert::strings(live);
    names.sort_unstable();
    names
}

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
            .ok_or_else(|| PyIndexError::new_err(format!("there is no block {block}")))
    }
}

#[pymethods]
impl Liveness {
    #[getter]
    fn peak<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        registers(py, self.0.with_dependent(|_, it| it.liveness.peak()))
    }

    fn live_in(&self, block: usize) -> PyResult<Vec<String>> {
        self.require(block)?;
        Ok(self.0.with_dependent(|_, it| sorted(it.liveness.live_in(block))))
    }

    fn live_out(&self, block: usize) -> PyResult<Vec<String>> {
        self.require(block)?;
        Ok(self.0.with_dependent(|_, it| sorted(it.liveness.live_out(block))))
    }

    fn live_after(&self, instruction: &Instruction) -> PyResult<Vec<String>> {
        self.0.with_dependent(|function, it| {
            Ok(sorted(it.liveness.live_after(own(function, instruction)?)))
        })
    }
}
