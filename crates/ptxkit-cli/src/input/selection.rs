//! The flag `--kernel`.

use std::path::Path;

use anyhow::{Result, anyhow};
use ptxkit::Module;
use ptxkit::syntax::Function;
use ptxkit_driver::display::demangle;
use ptxkit_driver::input::Origin;

use super::modules;
use crate::Status;

#[derive(clap::Args)]
pub struct Selection {
    /// Only the kernel or function of this name or, if there is none, those whose mangled or
    /// demangled name contains it; * stands for any text
    #[arg(long, short, value_name = "PATTERN")]
    kernel: Option<String>,
}

impl Selection {
    pub fn is_everything(&self) -> bool {
        self.kernel.is_none()
    }

    /// Gives `visit` the selected functions of each module of a file. A pattern passes over the modules
    /// where it selects nothing, and is wrong usage if that is all of them.
    pub fn for_each_module(
        &self,
        path: &Path,
        mut visit: impl for<'a> FnMut(&Origin, &'a Module, &[Function<'a>]) -> Result<()>,
    ) -> Result<Status> {
        let mut has_matched = false;
        let status = modules::for_each_module(path, |origin, module| {
            let functions = self.of(&module);
            if functions.is_empty() && !self.is_everything() {
                return Ok(());
            }
            has_matched = true;
            visit(&origin, &module, &functions)
        })?;
        match &self.kernel {
            Some(pattern) if !has_matched && status == Status::Fine => Err(no_match(pattern)),
            _ => Ok(status),
        }
    }

    fn of<'a>(&self, module: &'a Module) -> Vec<Function<'a>> {
        self.kernel
            .as_ref()
            .map_or_else(|| module.definitions().collect(), |it| matching(module, it))
    }
}

/// The function of this name or, if there is none, those whose name contains the pattern.
pub fn matching<'a>(module: &'a Module, pattern: &str) -> Vec<Function<'a>> {
    if let Some(function) = module.function(pattern) {
        return vec![function];
    }
    let matches = |function: &Function<'_>| {
        contains(function.name(), pattern)
            || demangle(function.name()).is_some_and(|name| contains(&name, pattern))
    };
    module.definitions().filter(matches).collect()
}

/// The names of the kernels that match, or of the functions if no kernel does.
pub fn roots<'a>(module: &'a Module, pattern: &str) -> Vec<&'a str> {
    let found = matching(module, pattern);
    let has_kernel = found.iter().any(|function| function.is_kernel());
    found.into_iter().filter(|it| it.is_kernel() == has_kernel).map(Function::name).collect()
}

pub fn no_match(pattern: &str) -> anyhow::Error {
    anyhow!("no kernel or function matches `{pattern}`; `ptxkit info --all` lists them")
}

fn contains(name: &str, pattern: &str) -> bool {
    pattern.split('*').try_fold(name, |rest, part| Some(rest.split_once(part)?.1)).is_some()
}
