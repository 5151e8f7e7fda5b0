//! Runs all that follows the front end: the errors of `codegen`, and the lints that a caller adds.

mod body_pass;
mod comments;
mod context;
mod findings;
mod function;
mod run;

pub use body_pass::{Body, BodyPass};
pub(crate) use context::ModuleContext;
pub(crate) use findings::{Findings, IsAllowed};
pub(crate) use function::FunctionContext;
pub(crate) use run::run;

use crate::Code;
use crate::bind::Bound;
use crate::syntax::Instruction;

/// When a check looks, and at what.
pub(crate) enum Check {
    /// Once.
    Module(fn(&ModuleContext<'_>, &mut Findings<'_>)),
    /// At each body that the front end finds no fault with.
    Function(fn(&FunctionContext<'_, '_>, &mut Findings<'_>)),
    /// At each instruction whose form and modifiers the first function accepts. That one is asked
    /// once for each mnemonic, and cannot see the operands. They may have errors.
    Instruction(
        fn(&Bound) -> bool,
        fn(&FunctionContext<'_, '_>, Instruction<'_>, &mut Findings<'_>),
    ),
}

/// The checks that one folder has for a code.
pub(crate) type Registry = fn(Code) -> &'static [Check];
