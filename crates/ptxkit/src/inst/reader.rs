//! Reads the fields of a typed struct from a stored instruction.

use ptxkit_isa::Modifier;

use super::fields::{OptionalModifier, Origin};
use crate::bind::Bound;
use crate::syntax::{Instruction, Operand, OperandTable};

const REQUIRED: &str = "a field is required only if every form requires it";

pub(super) struct Reader<'a> {
    pub bound: &'a Bound,
    operands: OperandTable<'a>,
    pub origin: Origin<'a>,
}

impl<'a> Reader<'a> {
    /// `None` if the instruction matches no form.
    #[inline(always)]
    pub fn new(instruction: Instruction<'a>) -> Option<Self> {
        let bound = instruction.bound()?;
        Some(Self {
            bound,
            operands: OperandTable::new(instruction),
            origin: Origin(Some(instruction)),
        })
    }

    // These stay out of line: two hundred structs call them for each field.
    #[inline(never)]
    pub fn optional_modifier<M: OptionalModifier>(&self, field: usize) -> M {
        M::read(self.bound.words[field])
    }

    #[inline(never)]
    pub fn required_modifier<M: Modifier>(&self, field: usize) -> M {
        self.bound.words[field].and_then(M::from_word).expect(REQUIRED)
    }

    #[inline(never)]
    pub fn operand(&self, field: usize) -> Option<Operand<'a>> {
        self.find(field)
    }

    #[inline(never)]
    pub fn required_operand(&self, field: usize) -> Operand<'a> {
        self.find(field).expect(REQUIRED)
    }

    #[inline(always)]
    fn find(&self, field: usize) -> Option<Operand<'a>> {
        self.operands.get(*self.bound.positions.get(field)?)
    }
}
