//! Reads the fields of a typed struct from a stored instruction.

use ptxkit_isa::Modifier;
use ptxkit_isa::table::MAX_OPERANDS;

use super::fields::{OptionalModifier, Origin};
use crate::bind::Bound;
use crate::syntax::module::ArenaRef;
use crate::syntax::{Instruction, Operand};

const REQUIRED: &str = "a field is required only if every form requires it";

pub(super) struct Reader<'a> {
    place: ArenaRef<'a>,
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
        for (slot, root) in roots.iter_mut().zip(instruction.operand_roots()) {
            *slot = root as u32;
        }
        Some(Self {
            place,
            bound,
            roots,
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
        Some(Operand::parsed(self.place, self.root(field)?))
    }

    #[inline(never)]
    pub fn required_operand(&self, field: usize) -> Operand<'a> {
        Operand::parsed(self.place, self.root(field).expect(REQUIRED))
    }

    fn root(&self, field: usize) -> Option<usize> {
        Some(*self.roots.get(usize::from(*self.bound.positions.get(field)?))? as usize)
    }
}
