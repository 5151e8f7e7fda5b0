//! `check --compile`: checks the PTX that nvcc makes of `.cu` files.
//!
//! It comes after all the source code is checked, so it compiles what `--fix` has left, and knows
//! what has been reported.

mod compiler;
mod findings;
mod scratch;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use ptxkit::{CheckOptions, Code, Module, Parser, Target};
use ptxkit_driver::check::{Checker, Job, Planned};
use ptxkit_driver::config::Config;
use ptxkit_driver::display::printable;
use ptxkit_driver::input::Origin;
use ptxkit_driver::report::Finding;
use ptxkit_inline::Language;

use self::compiler::{Compiled, Compiler};
pub use self::findings::Reported;
use super::Check;
use super::work::Done;
use crate::output;

/// A source file whose inline asm has been checked.
pub struct CheckedSource {
    path: PathBuf,
    pub real: PathBuf,
    config: Arc<Config>,
    /// The code of each finding, and whether it is an error.
    found: Vec<(Code, bool)>,
    /// Whether it has GPU code that the bug lints are wanted on.
    needs_lints: bool,
}

impl CheckedSource {
    pub fn new(path: PathBuf, config: Arc<Config>, found: &[Finding], needs_lints: bool) -> Self {
        let real = path.canonicalize().unwrap_or_else(|_| path.clone());
        let found = found.iter().map(|it| (it.diagnostic.code, it.diagnostic.is_error())).collect();
        Self { path, real, config, found, needs_lints }
    }

    /// Whether the bug lints have missed it, given the real paths of all that was compiled.
    pub fn is_unlinted(&self, compiled: &HashSet<PathBuf>) -> bool {
        self.needs_lints && !compiled.contains(&self.real)
    }
}

pub struct Compilation<'c> {
    check: &'c Check,
    compiler: Compiler<'c>,
    /// The `.cu` files that were asked for. One that is only included is a header.
    paths: HashSet<PathBuf>,
}

impl<'c> Compilation<'c> {
    /// `None`, and a warning, if there is nothing to compile: a hook may be given only headers.
    pub fn plan(check: &'c Check, files: &[Result<Planned>]) -> Result<Option<Self>> {
        let is_unit = |file: &&Planned| {
            file.path.extension().is_some_and(|it| it == "cu")
                && file.kind.is_some_and(|it| it.0 == Some(Language::Cuda))
        };
        let paths: HashSet<_> =
            files.iter().flatten().filter(is_unit).map(|it| it.path.clone()).collect();
        if paths.is_empty() {
            output::warning("--compile found no .cu file to compile");
            return Ok(None);
        }
        Ok(Some(Self { check, compiler: Compiler::new(&check.after_dashes)?, paths }))
    }

    pub fn takes(&self, source: &CheckedSource) -> bool {
        self.paths.contains(&source.path)
    }

    /// Compiles a file for each of its targets, up to the first that fails.
    pub fn work(
        &self,
        checker: &Checker,
        source: &CheckedSource,
        reported: &Reported,
        threads: usize,
    ) -> Vec<Result<Done>> {
        let CheckedSource { path, config, .. } = source;
        let (mut all, mut seen) = (Vec::new(), HashSet::new());
        for target in self.compiler.targets(&config.options.architectures) {
            let (ptx, said) = match self.compiler.compile(path, target) {
                Ok(Compiled { ptx: Some(ptx), said }) => (ptx, said),
                failed => {
                    all.push(failed.map(|it| refused(path, target, it.said)));
                    break;
                }
            };
            let module = Parser::new().jobs(threads).parse(ptx);
            let options = &options(&config.options, &module, target);
            let job = Job { language: None, path: Some(path), options, threads };
            let mut outcome = checker.check(module.source().clone(), job);
            outcome.findings = findings::for_source(outcome.findings, &module, path, reported);
            outcome.findings.retain(|it| !seen.contains(&findings::identity(it)));
            seen.extend(outcome.findings.iter().map(findings::identity));

            let mut done = Done { compiled: files(&module), ..Done::default() };
            done.counts.modules = 1;
            done.remarks.extend(said.into_iter().filter(|_| self.check.verbose));
            all.push(self.check.report(&origin(path, &module), outcome, config, done));
        }
        all
    }
}

fn refused(path: &Path, target: Option<Target>, said: Vec<String>) -> Done {
    let target = target.map(|target| format!(" for {target}")).unwrap_or_default();
    let mut done = Done { remarks: said, ..Done::default() };
    done.remarks.push(format!(
        "error: nvcc cannot compile {}{target}; its flags, such as -I, go after `--`",
        printable(&path.display().to_string())
    ));
    (done.counts.uncompiled, done.counts.errors, done.counts.failures) = (1, 1, 1);
    done
}

/// A module is held only to the GPUs that it was made for, and its version says only which nvcc made it.
fn options(given: &CheckOptions, module: &Module, target: Option<Target>) -> CheckOptions {
    let mut own = given.clone();
    own.architectures.retain(|&arch| {
        target.is_none_or(|it| it == arch)
            && module.target().is_some_and(|it| it.compiles_for(arch))
    });
    own.cuda = None;
    own
}

/// The module has no file, so it is named as a part of its source, as in `kernel.cu/sm_80.ptx`.
fn origin(path: &Path, module: &Module) -> Origin {
    let name = module.target().map_or("module", |target| target.as_str());
    Origin { inner_file: Some(format!("{name}.ptx")), ..Origin::of(path) }
}

/// The real paths of the files that have code in the module.
fn files(module: &Module) -> Vec<PathBuf> {
    module.files().filter_map(|file| Path::new(&*file.path()).canonicalize().ok()).collect()
}
