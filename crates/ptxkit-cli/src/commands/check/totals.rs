//! What a run has found so far, and the exit status that follows from it.

use ptxkit_driver::text::plural;

use crate::{Status, input};

#[derive(Default)]
pub struct Totals {
    modules: usize,
    errors: usize,
    warnings: usize,
    unreadable: usize,
    /// The worst status among the unreadable.
    failure: Status,
}

impl Totals {
    pub fn add_module(&mut self, errors: usize, warnings: usize) {
        self.modules += 1;
        self.errors += errors;
        self.warnings += warnings;
    }

    /// Also shows the error.
    pub fn add_unreadable(&mut self, error: &anyhow::Error) {
        self.unreadable += 1;
        self.failure = self.failure.max(input::report(error));
    }

    pub fn summary(&self) -> String {
        let found = format!(
            "checked {}: {}, {}",
            plural(self.modules, "module"),
            plural(self.errors, "error"),
            plural(self.warnings, "warning")
        );
        match self.unreadable {
            0 => found,
            count => format!("{found}; {count} could not be read"),
        }
    }

    pub fn status(&self, deny_warnings: bool) -> Status {
        let has_faults = self.errors > 0 || (deny_warnings && self.warnings > 0);
        self.failure.max(if has_faults { Status::InputHasErrors } else { Status::Fine })
    }
}
