//! Passes what the checks find to the observer, and keeps it from the program.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ptxkit::Module;
use ptxkit_machine::{Failure, FailureKind};

use crate::Observer;

/// The file of each module that was launched. A finding can come after its module is unloaded.
#[derive(Default)]
pub struct Files(HashMap<usize, PathBuf>);

impl Files {
    pub fn note(&mut self, module: &Arc<Module>, file: &Path) {
        file.clone_into(self.0.entry(Arc::as_ptr(module).addr()).or_default());
    }

    /// Gives the outcome without its findings.
    pub fn pass_on(
        &self,
        outcome: Result<(), Failure>,
        observer: &dyn Observer,
    ) -> Result<(), Failure> {
        let Err(failure) = outcome else { return Ok(()) };
        for finding in failure.findings() {
            observer.found(&self.0[&Arc::as_ptr(&finding.module).addr()], finding);
        }
        if failure.kind() == FailureKind::Findings { Ok(()) } else { Err(failure) }
    }
}
