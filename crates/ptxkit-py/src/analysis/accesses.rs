//! The memory that an instruction reads and writes.

use ptxkit::isa::Memory;
use pyo3::prelude::*;

use crate::convert::{Object, list, record};
use crate::tree::instruction::Instruction;
use crate::tree::operand::Operand;

pub fn accesses<'py>(py: Python<'py>, instruction: &Instruction) -> PyResult<Vec<Object<'py>>> {
    instruction.shared().with(|indexes| {
        let own = instruction.within(indexes.module);
        list(own.accesses().map(|it| {
            let address = it.address.and_then(|address| Operand::find(instruction, address));
            let is_generic = it.memory == Memory::Generic;
            // Most functions have no generic access, and need no analysis.
            let addresses = is_generic.then(|| indexes.flows(own.function()).addresses()).flatten();
            let space = addresses.map_or(it.memory, |known| known.memory(own, &it)).to_string();
            let fields =
                (address, space, is_generic, it.size, it.align, it.reads, it.writes, it.is_atomic);
            record(py, "Access", fields)
        }))
    })
}
