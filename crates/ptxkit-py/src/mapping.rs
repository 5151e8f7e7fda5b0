//! Asks a Python function about operands, before the library rewrites them.

use foldhash::HashMap;
use ptxkit::{Span, syntax};
use pyo3::prelude::*;

use crate::convert::{Object, printed};
use crate::tree::instruction::Instruction;
use crate::tree::operand::Operand;

/// All its answers. The function may raise, or use the edit, so it is not called while that is borrowed.
#[derive(Default)]
pub struct Mapping(HashMap<(Span, usize), String>);

/// The head of `[tex, {x}]` has the span of its own base, but one part more.
fn key(operand: syntax::Operand<'_>) -> (Span, usize) {
    (operand.span(), operand.parts().take(1).count())
}

impl Mapping {
    pub fn new(
        instructions: impl Iterator<Item = Instruction>,
        map: Option<&Object<'_>>,
    ) -> PyResult<Self> {
        let mut mapping = Self::default();
        let Some(map) = map else { return Ok(mapping) };
        for instruction in instructions {
            for operand in instruction.guard().into_iter().chain(instruction.operands()) {
                mapping.ask(operand, map)?;
            }
        }
        Ok(mapping)
    }

    fn ask(&mut self, operand: Operand, map: &Object<'_>) -> PyResult<()> {
        let operand = Bound::new(map.py(), operand)?;
        let answer = map.call1((&operand,))?;
        if answer.is_none() {
            return operand.get().parts().into_iter().try_for_each(|part| self.ask(part, map));
        }
        self.0.insert(key(operand.get().get()), printed(&answer)?);
        Ok(())
    }

    pub fn get(&self, operand: syntax::Operand<'_>) -> Option<&str> {
        self.0.get(&key(operand)).map(String::as_str)
    }
}
