//! The control-flow graph of a function, with its dominators and loops.

use ptxkit::analysis::{Cfg, Dominators, Loops};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::convert::{Object, list, record};
use crate::tree::function::Function;
use crate::tree::instruction::Instruction;

pub fn cfg<'py>(py: Python<'py>, function: &Function) -> PyResult<Object<'py>> {
    let cfg = py.detach(|| Cfg::new(function.get()));
    let (dominators, post_dominators, loops) =
        py.detach(|| (Dominators::new(&cfg), Dominators::post(&cfg), Loops::new(&cfg)));
    let blocks = cfg.blocks().iter().enumerate().map(|(index, block)| {
        let fields = (
            index,
            block.label(),
            Instruction::all(function.shared(), block.instructions()),
            block.successors(),
            block.predecessors(),
            block.fallthrough(),
            block.is_exit(),
            block.returns(),
            dominators.immediate(index),
            post_dominators.immediate(index),
            loops.innermost(index),
        );
        record(py, "Block", fields)
    });
    let all = loops.all().iter();
    let all = all.map(|it| {
        record(py, "Loop", (it.header, &it.latches, it.parent, it.depth, it.is_reducible))
    });
    record(py, "Cfg", (PyTuple::new(py, list(blocks)?)?, PyTuple::new(py, list(all)?)?))
}
