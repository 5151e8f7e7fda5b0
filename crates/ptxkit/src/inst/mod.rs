//! A typed struct for each family of instructions, generated from the spec.
//!
//! [`Instruction::decode`] makes one from a parsed instruction. The same struct can be built by hand
//! and printed, with no module: `new` takes what every form needs, and the other fields are assigned.
//!
//! ```
//! use ptxkit::inst::Atom;
//! use ptxkit::modifier::{AtomOp, Scope, Type};
//! use ptxkit::syntax::Operand;
//!
//! let mut atom = Atom::new(AtomOp::Add, Type::U32, "%r1", Operand::address("%rd1", 8), 1);
//! atom.scope = Some(Scope::Gpu);
//! assert_eq!(atom.to_string(), "atom.gpu.add.u32 %r1, [%rd1+8], 1;");
//! ```
//!
//! A constant is printed in the type of its operand, so `1` in an `add.f32` becomes `0f3F800000`. A decoded struct
//! can reach its `guard()`, but neither prints nor compares it. Equality ignores spans.

#[macro_use]
mod macros;

mod constants;
pub(crate) mod fields;
#[rustfmt::skip]
mod generated;
mod reader;

pub use generated::*;

use std::fmt;

use crate::Span;
use crate::isa::Form;
use crate::syntax::{Instruction, Operand};

/// What the generated files need in scope.
mod prelude {
    pub(super) use crate::isa::Memory;
    pub(super) use crate::modifier;
}

impl<'a> Inst<'a> {
    /// The guard of the instruction that it was decoded from. It displays without that.
    pub fn guard(&self) -> Option<Operand<'a>> {
        self.instruction()?.guard()
    }

    /// The syntax line that its fields fit; `None` if they are no legal combination.
    pub fn form(&self) -> Option<Form> {
        self.fields().ok()?.form()
    }

    /// Where the instruction stands; an empty span if it was built by hand.
    pub fn span(&self) -> Span {
        self.instruction().map_or_else(Span::default, Instruction::span)
    }
}

impl PartialEq for Inst<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.fields() == other.fields()
    }
}

impl Eq for Inst<'_> {}

impl fmt::Debug for Inst<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fields() {
            Ok(fields) => fields.fmt(f),
            Err(instruction) => f.debug_tuple("Unknown").field(&instruction).finish(),
        }
    }
}

/// Without a guard, even for an unknown instruction.
impl fmt::Display for Inst<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fields() {
            Ok(fields) => fields.fmt(f),
            Err(instruction) => crate::print::write_unguarded(f, instruction),
        }
    }
}
