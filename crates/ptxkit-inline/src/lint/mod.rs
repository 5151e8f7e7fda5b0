//! The mistakes that compile. Each file has one code, and what finds it.

pub(crate) mod carry;
pub(crate) mod narrow_output;
pub(crate) mod operand_shift;
pub(crate) mod removable;
pub(crate) mod swallowed_text;
pub(crate) mod unscoped_name;
pub(crate) mod unset_output;
pub(crate) mod wait_clobber;
pub(crate) mod written_input;

use ptxkit::Diagnostic;
use ptxkit::syntax::Register;

use crate::constraint::Binding;
use crate::kernel::{Body, Template};
use crate::verdict::Pasted;

/// A statement, as the lints see it. They report at its places.
pub(crate) struct Subject<'s> {
    pub template: &'s Template<'s>,
    pub body: &'s Body,
    pub pasted: &'s Pasted,
    /// Whether all of it is known, and has no error.
    pub is_valid: bool,
}

pub(crate) fn run(subject: &Subject<'_>) -> Vec<Diagnostic> {
    let mut found = swallowed_text::check(subject);
    if subject.is_valid {
        found.extend(written_input::check(subject));
        found.extend(removable::check(subject));
        found.extend(operand_shift::check(subject));
        found.extend(wait_clobber::check(subject));
        found.extend(narrow_output::check(subject));
        // What a comment swallowed would have set it.
        if found.iter().all(|found| found.code != swallowed_text::CODE) {
            found.extend(unset_output::check(subject));
        }
    }
    found
}

impl Subject<'_> {
    /// The number of the operand that a register stands for.
    fn operand(&self, register: Register<'_>) -> Option<usize> {
        let place = self.pasted.places.origin(register.symbol().span());
        place.start().checked_sub(self.template.asm.constraint(0).start())
    }

    /// An operand as the template writes it.
    fn name(&self, operand: usize) -> String {
        format!("`{}`", self.template.written(operand))
    }

    /// Whether an output starts with no value.
    fn starts_unset(&self, operand: usize) -> bool {
        self.template.asm.operands[operand].constraint.starts_with('=')
            && self.template.bindings[operand] != Binding::Untyped
            && !self.template.bindings.contains(&Binding::Tied(operand))
    }
}
