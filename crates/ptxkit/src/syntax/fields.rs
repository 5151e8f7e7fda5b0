//! The modifiers and operands of an instruction, by names that the compiler checks.

use ptxkit_isa::{Modifier, ModifierName, OperandName, Word};

use super::{Instruction, Operand};

impl<'a> Instruction<'a> {
    /// The word in that modifier field; `None` if it is empty, or the family has no such field.
    pub(crate) fn word(self, name: ModifierName) -> Option<Word> {
        self.bound()?.word(name)
    }

    /// The same word as a variant of the field's enum.
    pub(crate) fn modifier_as<M: Modifier>(self, name: ModifierName) -> Option<M> {
        self.word(name).and_then(M::from_word)
    }

    /// The operand of that name, if it is written.
    pub(crate) fn field(self, name: OperandName) -> Option<Operand<'a>> {
        self.operands().nth(self.bound()?.position(name)?)
    }
}
