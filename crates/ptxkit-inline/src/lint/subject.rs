//! What every lint is given.

use ptxkit::syntax::Register;

use crate::constraint::Binding;
use crate::kernel::{Body, Template};
use crate::pasted::Pasted;

/// A statement, as the lints see it. They report at its places.
pub(crate) struct Subject<'s> {
    pub template: &'s Template<'s>,
    pub body: &'s Body,
    pub pasted: &'s Pasted,
    /// Whether all of it is known, and has no error.
    pub is_valid: bool,
}

impl Subject<'_> {
    /// The number of the operand that a register stands for.
    pub(super) fn operand(&self, register: Register<'_>) -> Option<usize> {
        let place = self.pasted.places.origin(register.symbol().span());
        place.start().checked_sub(self.template.asm.constraint(0).start())
    }

    /// An operand as the template writes it.
    pub(super) fn name(&self, operand: usize) -> String {
        format!("`{}`", self.template.written(operand))
    }

    /// Whether an output starts with no value.
    pub(super) fn starts_uninitialized(&self, operand: usize) -> bool {
        self.template.asm.operands[operand].constraint.starts_with('=')
            && self.template.bindings[operand] != Binding::Untyped
            && !self.template.bindings.contains(&Binding::Tied(operand))
    }
}
