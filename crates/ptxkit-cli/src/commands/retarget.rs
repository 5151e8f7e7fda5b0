//! `ptxkit retarget`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use ptxkit::{Code, Diagnostic, Module, Target, Version};
use ptxkit_driver::input::{Origin, is_stdin};

use crate::output::phrases::plural;
use crate::output::save;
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
        let (version, target) = match self.new_header(&module) {
            Ok(header) => header,
            Err((errors, goal)) => return Ok(self.refuse(&module, &errors, goal)),
        };
        let goal = format!("to PTX {version} for {target}");
        let errors = errors(&module, version, target);
        if !errors.is_empty() {
            let status = self.refuse(&module, &errors, &goal);
            suggest_version(&module, version, target);
            return Ok(status);
        }
        let mut edit = module.edit();
        if self.ptx_version.is_some() {
            edit.set_version(version);
        }
        if self.target.is_some() {
            edit.set_target(target);
        }
        let edited = match edit.finish() {
            Ok(edited) => edited,
            Err(error) => match error.module() {
                Some(result) => return Ok(self.refuse(result, error.diagnostics(), &goal)),
                None => return Err(error.into()),
            },
        };
        if !self.write {
            output::print_input(edited.source().bytes())?;
        } else if edited.source().bytes() != module.source().bytes() {
            save::in_place(&self.file, module.source().bytes(), edited.source().bytes())?;
        }
        output::status(format_args!("{}: PTX {version} for {target}", self.name()));
        Ok(Status::Fine)
    }

    fn name(&self) -> Origin {
        Origin::of(&self.file)
    }

    /// Fails with the errors that show why, and the goal that cannot be met.
    fn new_header(
        &self,
        module: &Module,
    ) -> Result<(Version, Target), (Vec<Diagnostic>, &'static str)> {
        let Some((old_version, target)) = module.version().zip(self.target.or(module.target()))
        else {
            let errors = module.check().into_iter().filter(Diagnostic::is_error).collect();
            return Err((errors, "without a known `.version` and `.target`"));
        };
        let version = match self.ptx_version {
            None => old_version,
            Some(Wanted::Exactly(version)) => version,
            Some(Wanted::Oldest) => match module.try_min_version(Some(target)) {
                Ok(oldest) => oldest.max(old_version.min(LINKABLE)),
                Err(unknown) => {
                    return Err((
                        vec![unknown.cause().clone()],
                        "to its oldest version, which is unknown",
                    ));
                }
            },
        };
        Ok((version, target))
    }

    /// Lists what stands in the way.
    fn refuse(&self, module: &Module, errors: &[Diagnostic], goal: &str) -> Status {
        output::diagnostics(&self.name(), module, errors);
        output::status(format_args!(
            "cannot retarget {} {goal}: {}",
            self.name(),
            plural(errors.len(), "error")
        ));
        Status::InputHasErrors
    }
}

/// A BOM, a final NUL or an accent in a comment is no matter of the header. It stays as it is.
fn errors(module: &Module, version: Version, target: Target) -> Vec<Diagnostic> {
    let mut errors = module.check_for(version, target);
    errors.retain(|error| error.is_error() && error.code != Code::InvalidCharacter);
    errors
}

/// Says so if a later `.version` is all that it takes.
fn suggest_version(module: &Module, tried: Version, target: Target) {
    let later = module.try_min_version(Some(target)).ok().filter(|&oldest| oldest > tried);
    if let Some(version) = later.filter(|&version| errors(module, version, target).is_empty()) {
        output::status(format_args!(
            "it is valid for {target} from PTX {version} on: use `--ptx-version {version}`"
        ));
    }
}
