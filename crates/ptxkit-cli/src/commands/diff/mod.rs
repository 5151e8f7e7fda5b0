//! `ptxkit diff`.

mod pairing;
mod text;

use std::cell::LazyCell;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use ptxkit::Module;
use ptxkit::transform::{self, Change};
use ptxkit_driver::input::{Origin, is_stdin};

use self::pairing::pair_modules;
use crate::analysis::function_stats::Analyses;
use crate::input::{self, selection};
use crate::output::json;
use crate::{Status, output};

/// As with the `diff` of the system, 1 means that the inputs differ.
const DIFFERENT: Status = Status::InputHasErrors;

#[derive(clap::Args)]
#[command(
    after_help = "Exit status: 0 no difference, 1 some difference, 2 wrong usage, a syntax error or a file that cannot be read."
)]
pub struct Diff {
    /// A PTX file, a binary that holds PTX, or - for standard input
    old: PathBuf,
    /// What to compare it with
    new: PathBuf,
    /// Only the kernel or function of this name or, if there is none, the kernels whose mangled or
    /// demangled name contains it, with all that they reach; * stands for any text
    #[arg(long, short, value_name = "PATTERN")]
    kernel: Option<String>,
    /// How many unchanged lines to show around a change
    #[arg(long, short = 'U', value_name = "LINES", default_value_t = 2)]
    context: usize,
    /// How to print it
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// The changed lines, for people
    Text,
    /// One object on one line for each function or variable that changed
    Json,
}

impl Diff {
    pub fn run(self) -> Result<Status> {
        ensure!(!(is_stdin(&self.old) && is_stdin(&self.new)), "only one input can be `-`");
        let (Some(old), Some(new)) = (self.read(&self.old)?, self.read(&self.new)?) else {
            return Ok(Status::CouldNotRun);
        };
        if old.is_empty() && new.is_empty() {
            let nothing = || anyhow::anyhow!("neither input holds PTX");
            return Err(self.kernel.as_deref().map_or_else(nothing, selection::no_match));
        }
        let modules = [&old, &new].map(|side| Vec::from_iter(side.iter().map(|(_, it)| it)));
        let absent =
            [&self.old, &self.new].map(|path| (Origin::of(path), ptxkit::Parser::new().parse("")));
        let (mut out, mut status) = (output::stdout(), Status::Fine);
        for [a, b] in pair_modules(&modules[0], &modules[1]) {
            let sides = [a.map_or(&absent[0], |it| &old[it]), b.map_or(&absent[1], |it| &new[it])];
            let changes = self.changes(&sides[0].1, &sides[1].1);
            if changes.is_empty() {
                continue;
            }
            status = DIFFERENT;
            match self.write(&mut out, sides, &changes) {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
                written => written?,
            }
        }
        Ok(status)
    }

    /// The modules that have something to compare; `None` if one cannot be read.
    fn read(&self, path: &Path) -> Result<Option<Vec<(Origin, Module)>>> {
        let mut modules = Vec::new();
        let status = input::for_each_module(path, |origin, module| {
            if self.kernel.as_ref().is_none_or(|it| !selection::roots(&module, it).is_empty()) {
                modules.push((origin, module));
            }
            Ok(())
        })?;
        Ok((status == Status::Fine).then_some(modules))
    }

    fn changes(&self, old: &Module, new: &Module) -> Vec<Change> {
        let Some(pattern) = &self.kernel else { return transform::diff(old, new, self.context) };
        let names = [old, new].map(|module| selection::roots(module, pattern));
        transform::diff_reached((old, &names[0]), (new, &names[1]), self.context)
    }

    fn write(
        &self,
        out: &mut impl Write,
        sides: [&(Origin, Module); 2],
        changes: &[Change],
    ) -> io::Result<()> {
        let origins = sides.map(|(origin, _)| origin);
        let analyses = sides.map(|(_, module)| LazyCell::new(|| Analyses::new(module, None)));
        let printer = text::Printer::new(output::stdout_has_color());
        if self.format == Format::Text {
            printer.files(out, origins)?;
        }
        for change in changes {
            let facts = [(0, &change.old_name), (1, &change.new_name)].map(|(side, name)| {
                let function = sides[side].1.function(name.as_ref()?)?;
                Some(analyses[side].facts(function))
            });
            match self.format {
                Format::Text => printer.change(out, change, &facts)?,
                Format::Json => {
                    json::write_line(&mut *out, &json::change(change, origins, &facts))?
                }
            }
        }
        out.flush()
    }
}
