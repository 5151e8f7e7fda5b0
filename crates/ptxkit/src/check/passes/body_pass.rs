//! Lets a crate above this one add lints to a check, as the machine does.

use std::fmt;

use ptxkit_isa::Target;

use super::{IsAllowed, ModuleContext};
use crate::diagnostic::Report;
use crate::syntax::Function;
use crate::{Code, Diagnostic, Incomplete, Level, Span};

/// Looks at each body that the front end finds no fault with, on any thread.
pub trait BodyPass: Sync {
    /// The lints that it looks for. It is not run if all are allowed.
    fn codes(&self) -> &[Code];

    /// Its findings may lie in other functions. Those that several bodies lead to are told once.
    fn run(&self, body: &mut Body<'_, '_>);
}

/// One function, what is known of its module, and where the findings go.
pub struct Body<'c, 'a> {
    pub(super) context: &'c ModuleContext<'a>,
    pub(super) function: Function<'a>,
    pub(super) is_allowed: IsAllowed<'c>,
    pub(super) report: Report,
    pub(super) incomplete: Vec<Incomplete>,
}

impl<'a> Body<'_, 'a> {
    /// The function to look at.
    pub fn function(&self) -> Function<'a> {
        self.function
    }

    /// The first GPU that the module is compiled for.
    pub fn architecture(&self) -> Option<Target> {
        self.context.architectures.first().copied()
    }

    /// Whether the front end found no error in some text.
    pub fn is_valid(&self, span: Span) -> bool {
        self.context.is_valid(span)
    }

    /// Whether it is a kernel, or one leads to it.
    pub fn is_reachable(&self) -> bool {
        self.context.is_reachable(self.function)
    }

    /// Whether a level or a comment silences a finding.
    pub fn allows(&self, found: &Diagnostic) -> bool {
        self.context.options.levels.of(found.code) == Level::Allow || (self.is_allowed)(found)
    }

    /// Adds a finding, at its level.
    pub fn report(&mut self, found: Diagnostic) {
        self.context.options.levels.apply(found).into_iter().for_each(|it| self.report.push(it));
    }

    /// Records that some lints could not look at all of the function.
    pub fn give_up(&mut self, codes: &[Code], reason: &str) {
        let levels = &self.context.options.levels;
        let sought = codes.iter().filter(|&&code| levels.of(code) != Level::Allow);
        self.incomplete.extend(sought.map(|&code| Incomplete::new(code, self.function, reason)));
    }
}

impl fmt::Debug for Body<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Body").field(&self.function.name()).finish()
    }
}
