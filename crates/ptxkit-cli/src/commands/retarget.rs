//! `ptxkit retarget`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use ptxkit::{Diagnostic, Module, Target, Version};
use ptxkit_driver::input::{Origin, is_stdin};
use ptxkit_driver::save;
use ptxkit_driver::text::plural;

use crate::{Status, input, output};

/// `ptxas -c` refuses older versions, so `min` never lowers a module past this one.
const LINKABLE: Version = Version::new(3, 1);

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("header").required(true).multiple(true)))]
pub struct Retarget {
    /// A PTX file, or - for standard input
    file: PathBuf,
    /// The new .version, or min for the oldest that the module is valid under
    #[arg(long, group = "header", value_name = "X.Y|min", value_parser = wanted_version)]
    ptx_version: Option<Wanted>,
    /// The new architecture, such as sm_80
    #[arg(long, group = "header", value_name = "sm_XX")]
    target: Option<Target>,
    /// Replace the file, instead of printing
    #[arg(long)]
    write: bool,
}

#[derive(Clone, Copy)]
enum Wanted {
    Exactly(Version),
    Oldest,
}

fn wanted_version(text: &str) -> Result<Wanted> {
    if text == "min" {
        return Ok(Wanted::Oldest);
    }
    let version: Version = text.parse()?;
    ensure!(version.is_known(), "there is no PTX {version}; the newest is {}", Version::latest());
    Ok(Wanted::Exactly(version))
}

impl Retarget {
    pub fn run(self) -> Result<Status> {
        ensure!(!(self.write && is_stdin(&self.file)), "--write needs a file, not standard input");
        let Some(module) = input::parse(&self.file)? else { return Ok(Status::InputHasErrors) };
        let Some((version, target)) = self.new_header(&module) else {
            return Ok(self.refuse(
                &module,
                module.check(),
                "without a known `.version` and `.target`",
            ));
        };
        let diagnostics = module.check_for(version, target);
        if diagnostics.iter().any(Diagnostic::is_error) {
            return Ok(self.refuse(
                &module,
                diagnostics,
                &format!("to PTX {version} for {target}"),
            ));
        }
        let mut edit = module.edit();
        if self.ptx_version.is_some() {
            edit.set_version(version);
        }
        if self.target.is_some() {
            edit.set_target(target);
        }
        let Ok(edited) =
            edit.finish().inspect_err(|error| output::status(format_args!("error: {error}")))
        else {
            return Ok(Status::InputHasErrors);
        };
        if !self.write {
            let mut out = output::stdout();
            out.write_all(edited.source().bytes()).and_then(|()| out.flush())?;
        } else if edited.source().bytes() != module.source().bytes() {
            save::in_place(&self.file, edited.source().bytes())?;
        }
        output::status(format_args!("{}: PTX {version} for {target}", self.name()));
        Ok(Status::Fine)
    }

    fn name(&self) -> Origin {
        Origin::of(&self.file)
    }

    fn new_header(&self, module: &Module) -> Option<(Version, Target)> {
        let (old_version, target) = (module.version()?, self.target.or(module.target())?);
        let version = match self.ptx_version {
            None => old_version,
            Some(Wanted::Exactly(version)) => version,
            Some(Wanted::Oldest) => module.min_version_for(target).max(old_version.min(LINKABLE)),
        };
        Some((version, target))
    }

    /// Lists what stands in the way.
    fn refuse(&self, module: &Module, mut errors: Vec<Diagnostic>, goal: &str) -> Status {
        errors.retain(Diagnostic::is_error);
        output::diagnostics(&self.name(), module, &errors);
        output::status(format_args!(
            "cannot retarget {} {goal}: {}",
            self.name(),
            plural(errors.len(), "error")
        ));
        Status::InputHasErrors
    }
}
