//! Reads the fields of a typed struct from a stored instruction.

use ptxkit_isa::table::MAX_OPERANDS;
use ptxkit_isa::{Modifier, Word};

use super::fields::Origin;
use crate::bind::Bound;
use crate::syntax::module::Place;
use crate::syntax::{Instruction, Operand};

pub(super) struct Reader<'a> {
    place: Place<'a>,
    pub bound: &'a Bound,
    roots: [u32; MAX_OPERANDS],
    pub origin: Origin<'a>,
}

impl<'a> Reader<'a> {
    /// `None` if the instruction matches no form.
    #[inline(always)]
    pub fn new(instruction: Instruction<'a>) -> Option<Self> {
        let (place, bound) = (instruction.0.place, instruction.bound()?);
        let mut roots = [0; MAX_OPERANDS];
        for (slot, root) in roots.iter_mut().zip(place.unit.roots(instruction.operand_nodes())) {
            *slot = root as u32;
        }
        Some(Self {
            place,
            bound,
            roots,
            origin: Origin::parsed(instruction.span(), bound.spelling.form),
        })
    }

    #[inline]
    pub fn word(&self, field: usize) -> Option<Word> {
        self.bound.words[field]
    }

    #[inline]
    pub fn modifier<M: Modifier>(&self, field: usize) -> Option<M> {
        M::from_word(self.word(field)?)
    }

    #[inline]
    pub fn operand(&self, field: usize) -> Option<Operand<'a>> {
        let root = self.roots.get(usize::from(*self.bound.positions.get(field)?))?;
        Some(Operand::parsed(self.place, *root as usize))
    }
}

#[cold]
pub(super) fn required_field_is_absent() -> ! {
    unreachable!("a field is required only if every form requires it")
}
