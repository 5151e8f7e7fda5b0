//! `Cfg`: the control-flow graph of a function, with its dominators and loops.

use ptxkit::analysis::{self, Dominators, Loops};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::function::Function;
use crate::instruction::Instruction;

/// A control-flow graph. Blocks and loops are known by their indices; block 0 is the entry.
#[pyclass(frozen, get_all, module = "ptxkit")]
pub struct Cfg {
    blocks: Py<PyTuple>,
    loops: Py<PyTuple>,
}

/// A basic block.
#[pyclass(frozen, get_all, module = "ptxkit")]
pub struct Block {
    index: usize,
    label: Option<String>,
    instructions: Vec<Instruction>,
    successors: Vec<usize>,
    predecessors: Vec<usize>,
    fallthrough: Option<usize>,
    is_exit: bool,
    returns: bool,
    dominator: Option<usize>,
    post_dominator: Option<usize>,
    r#loop: Option<usize>,
}

/// A loop.
#[pyclass(frozen, get_all, module = "ptxkit")]
pub struct Loop {
    header: usize,
    latches: Vec<usize>,
    parent: Option<usize>,
    depth: usize,
    is_reducible: bool,
}

impl Cfg {
    pub fn new(py: Python<'_>, function: &Function) -> PyResult<Self> {
        let (blocks, loops) = py.detach(|| analyse(function));
        let (blocks, loops) = (PyTuple::new(py, blocks)?, PyTuple::new(py, loops)?);
        Ok(Self { blocks: blocks.unbind(), loops: loops.unbind() })
    }
}

fn analyse(function: &Function) -> (Vec<Block>, Vec<Loop>) {
    let cfg = analysis::Cfg::new(function.get());
    let (dominators, post_dominators, loops) =
        (Dominators::new(&cfg), Dominators::post(&cfg), Loops::new(&cfg));
    let blocks = cfg.blocks().iter().enumerate().map(|(index, block)| Block {
        index,
        label: block.label().map(str::to_owned),
        instructions: block
            .instructions()
            .map(|instruction| Instruction::new(&function.shared, instruction))
            .collect(),
        successors: block.successors().to_vec(),
        predecessors: block.predecessors().to_vec(),
        fallthrough: block.fallthrough(),
        is_exit: block.is_exit(),
        returns: block.returns(),
        dominator: dominators.immediate(index),
        post_dominator: post_dominators.immediate(index),
        r#loop: loops.innermost(index),
    });
    let all = loops.all().iter().map(|each| Loop {
        header: each.header,
        latches: each.latches.clone(),
        parent: each.parent,
        depth: each.depth,
        is_reducible: each.is_reducible,
    });
    (blocks.collect(), all.collect())
}

#[pymethods]
impl Cfg {
    fn __repr__(&self, py: Python<'_>) -> String {
        format!(
            "<Cfg blocks: {}, loops: {}>",
            self.blocks.bind(py).len(),
            self.loops.bind(py).len()
        )
    }
}

#[pymethods]
impl Block {
    fn __repr__(&self) -> String {
        let label = self.label.as_ref().map(|label| format!(" {label}")).unwrap_or_default();
        format!(
            "<Block {}{label}, instructions: {}, successors: {:?}>",
            self.index,
            self.instructions.len(),
            self.successors
        )
    }
}

#[pymethods]
impl Loop {
    fn __repr__(&self) -> String {
        format!("<Loop header: {}, depth: {}>", self.header, self.depth)
    }
}
