//! What `ptxas` refuses, with every error and its cause.
//!
//! The front end checks bodies in parallel (`body`), and the top level on one thread (`module::top`).
//! `passes` then runs `codegen`, for what only code generation refuses, and any lints that it is given.

mod body;
pub(crate) mod codegen;
mod context;
mod declarations;
mod explain;
mod gate;
mod instruction;
mod module;
mod options;
mod passes;
mod version;

/// What the file of each check in `codegen`, and of each lint, needs.
pub(crate) mod prelude {
    pub(crate) use super::passes::{Check, Findings, FunctionContext, ModuleContext};
    pub(crate) use crate::bind::Bound;
    pub(crate) use crate::diagnostic::wording::{plural, quote, quote_name};
    pub(crate) use crate::isa::Operation;
    pub(crate) use crate::syntax::{Function, Instruction};
    pub(crate) use crate::{Code, Diagnostic, Severity, Span};
}

use ptxkit_isa::{Target, Version};

use crate::diagnostic::sort_by_place;
use crate::{Diagnostic, Module, jobs};
use body::BodyChecker;
use context::{Checker, Context};
pub(crate) use declarations::opaque::SAMPLING_FIELDS;
use explain::cascade;
pub use options::{CheckOptions, Checked, Incomplete};
pub use passes::{Body, BodyPass};
pub(crate) use passes::{Check, Registry, run};
pub use version::UnknownVersion;

/// What the front end makes of a module under some header.
struct FrontEnd {
    /// In source order. If there are more than the limit, it has one more than the limit, or over.
    errors: Vec<Diagnostic>,
    /// The oldest version that the gates which were met allow.
    needed: Version,
}

/// `version` and `target` stand in for those of the module's header.
fn front_end(module: &Module, version: Option<Version>, target: Option<Target>) -> FrontEnd {
    if module.is_unread() {
        return FrontEnd { errors: module.syntax_errors.clone(), needed: Version::FIRST };
    }
    let context = Context::new(module, version, target);
    let functions: Vec<_> = module.definitions().collect();
    let bodies = jobs::run(module.jobs, functions.len(), |_, queue| {
        let mut checker = BodyChecker::new(&context);
        while let Some(index) = queue.take() {
            checker.check(functions[index]);
        }
        checker
    });
    let mut top = Checker::new(&context);
    top.top_level();
    top.unplaced_calls(bodies.iter().flat_map(|body| body.positions.unplaced.clone()).collect());

    let (mut needed, mut errors) = (top.gates.needed, module.syntax_errors.clone());
    errors.extend(module.findings.diagnostics.iter().filter(|it| it.is_error()).cloned());
    errors.extend(top.report.diagnostics);
    for body in bodies {
        needed = needed.max(body.instructions.gates.needed).max(body.checker.gates.needed);
        errors.extend(body.finished.diagnostics);
    }
    sort_by_place(&mut errors);
    FrontEnd { errors: cascade::keep_first_of_misread_lines(module, errors), needed }
}
