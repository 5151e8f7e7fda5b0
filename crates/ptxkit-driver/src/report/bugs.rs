//! Gathers what the checks of a run find, so that each bug is told once.

use std::path::Path;
use std::sync::Arc;

use ptxkit::Module;
use ptxkit_machine::{FailureKind, Finding, Findings};

use super::Sources;
use crate::input::{Origin, SourceFiles};

#[derive(Default)]
pub struct Bugs {
    findings: Findings,
    modules: Vec<(Arc<Module>, Origin)>,
}

impl Bugs {
    /// `origin` is asked once for each module.
    pub fn add(&mut self, finding: &Finding, origin: impl FnOnce() -> Origin) {
        if self.origin(&finding.module).is_none() {
            self.modules.push((Arc::clone(&finding.module), origin()));
        }
        self.findings.add(finding.clone());
    }

    fn origin(&self, module: &Arc<Module>) -> Option<&Origin> {
        self.modules.iter().rfind(|it| Arc::ptr_eq(&it.0, module)).map(|it| &it.1)
    }

    /// Comments in the source come first, so that what they allow hides nothing else.
    pub fn finish(mut self, files: &SourceFiles) -> Vec<(Origin, Finding)> {
        for (module, origin) in &self.modules {
            let sources = Sources::new(module, Some(Path::new(&origin.file)), files);
            self.findings
                .retain(|it| !Arc::ptr_eq(&it.module, module) || !sources.allows(&it.diagnostic));
        }
        let bugs = std::mem::take(&mut self.findings).into_bugs().into_iter();
        bugs.filter_map(|bug| Some((self.origin(&bug.module)?.clone(), bug))).collect()
    }
}

/// Whether a launch that ends so has a bug, or else could not be run.
pub fn is_bug(kind: FailureKind) -> bool {
    !matches!(
        kind,
        FailureKind::NotFound
            | FailureKind::InvalidLaunch
            | FailureKind::InvalidAddress
            | FailureKind::OutOfMemory
            | FailureKind::Unsupported
            | FailureKind::Exhausted
            | FailureKind::Interrupted
    )
}
