//! The lints, and the check that runs them after the front end.

mod bug;
mod codegen;
mod comments;
mod context;
mod findings;
mod function;
mod options;
mod performance;
mod run;
mod suspicious;
mod watch;

/// What the file of every lint needs.
mod prelude {
    pub(super) use super::watch::{NO_BLOCK, Reports, Scene, Watcher};
    pub(super) use super::{Check, Findings, FunctionContext, ModuleContext};
    pub(super) use crate::analysis::simulation::Event;
    pub(super) use crate::bind::Bound;
    pub(super) use crate::diagnostic::wording::{plural, quote};
    pub(super) use crate::isa::Operation;
    pub(super) use crate::syntax::{Function, Instruction};
    pub(super) use crate::{Code, Diagnostic, Severity, Span};
}

use context::ModuleContext;
use findings::Findings;
use function::FunctionContext;
pub use options::{CheckOptions, Checked, Incomplete};

use crate::Code;
use crate::bind::Bound;
use crate::syntax::Instruction;

fn checks(code: Code) -> impl Iterator<Item = &'static Check> {
    let groups = [codegen::checks, bug::checks, suspicious::checks, performance::checks];
    groups.into_iter().flat_map(move |checks| checks(code))
}

/// When a lint looks, and at what.
enum Check {
    /// Once.
    Module(fn(&ModuleContext<'_>, &mut Findings<'_>)),
    /// At each body that the front end finds no fault with.
    Function(fn(&FunctionContext<'_, '_>, &mut Findings<'_>)),
    /// While a block of each valid body is run. It gives no watcher for a body that cannot have the fault.
    Watch(for<'a> fn(&FunctionContext<'_, 'a>) -> Option<Box<dyn watch::Watcher<'a> + 'a>>),
    /// At each instruction whose form and modifiers the first function accepts. That one is asked
    /// once for each mnemonic, and cannot see the operands. They may have errors.
    Instruction(
        fn(&Bound) -> bool,
        fn(&FunctionContext<'_, '_>, Instruction<'_>, &mut Findings<'_>),
    ),
}
