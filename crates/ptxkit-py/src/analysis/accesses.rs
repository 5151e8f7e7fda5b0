//! The memory that an instruction reads and writes.

use pyo3::prelude::*;

use crate::convert::{Object, list, record};
use crate::tree::instruction::Instruction;
use crate::tree::operand::Operand;

pub fn accesses<'py>(py: Python<'py>, instruction: &Instruction) -> PyResult<Vec<Object<'py>>> {
    list(instruction.get().accesses().map(|it| {
        let address = it.address.and_then(|address| Operand::find(instruction, address));
        let is_generic = it.memory == ptxkit::isa::Memory::Generic;
        let space = it.memory.to_string();
        let fields = (address, space, is_generic, it.size, it.align, it.reads, it.writes, it.is_atomic);
        record(py, "Access", fields)
    }))
}
