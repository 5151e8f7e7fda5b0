//! `ptxkit extract`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ptxkit_driver::display::printable;
use ptxkit_driver::input::{self, Found, Input};
use ptxkit_fatbin::Entry;

use crate::input::report;
use crate::output::phrases::plural;
use crate::output::{json, save};
use crate::{Status, output, parallel};

const HEADINGS: &str = "entry  kind     target   version        size  compression  from";

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("action").required(true).args(["output", "list"]))]
pub struct Extract {
    /// A fatbin, object file, library, executable or wheel, or - for standard input
    file: PathBuf,
    /// Write each PTX module to DIR/NAME.ENTRY.TARGET.ptx, and print its path
    #[arg(long, short, value_name = "DIR")]
    output: Option<PathBuf>,
    /// Replace a file in DIR that has the same name and other contents
    #[arg(long, requires = "output")]
    force: bool,
    /// List the entries, machine code too, and write nothing
    #[arg(long, short)]
    list: bool,
    /// Leave out the fatbins among a program's ordinary data, as cuobjdump does
    #[arg(long)]
    skip_data: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// How to print the entries
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// For people
    Text,
    /// One object a line
    Json,
}

#[derive(Default)]
struct Totals {
    status: Status,
    modules: usize,
    entries: usize,
}

impl Extract {
    pub fn run(self) -> Result<Status> {
        let binary = match Input::open(&self.file).and_then(Input::entries) {
            Ok(binary) => binary,
            Err(error) => return Ok(report(&error)),
        };
        if let Some(folder) = &self.output {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot create {}", input::name(folder)))?;
        }
        let is_skipped = |found: &Found| self.skip_data && found.entry.in_data;
        let entries = binary.filter(|found| !found.as_ref().is_ok_and(is_skipped));
        let (mut totals, mut printed) = (Totals::default(), Ok(()));
        let work = |found: Result<Found>, _| found.map(|found| (self.save(&found), found));
        parallel::for_each(parallel::jobs(self.jobs), entries, work, |outcome| {
            let step = outcome.and_then(|(saved, found)| {
                totals.entries += 1;
                let path = saved?;
                totals.modules += usize::from(found.is_ptx());
                // The files are the result, so a reader that has gone must not cut them short.
                if printed.is_ok() {
                    printed = self.print(&found, path.as_deref(), totals.entries == 1);
                }
                Ok(())
            });
            if let Err(error) = step {
                totals.status = totals.status.max(report(&error));
            }
            ControlFlow::Continue(())
        });
        if let Err(error) = printed
            && error.kind() != io::ErrorKind::BrokenPipe
        {
            return Err(error.into());
        }
        let verb = if self.list { "found" } else { "extracted" };
        let (modules, entries) =
            (plural(totals.modules, "PTX module"), plural(totals.entries, "entry"));
        output::status(format_args!("{verb} {modules} among {entries}"));
        Ok(totals.status)
    }

    /// Returns the path, if there is something to write.
    fn save(&self, found: &Found) -> Result<Option<PathBuf>> {
        let Some(folder) = self.output.as_ref().filter(|_| found.is_ptx()) else { return Ok(None) };
        let path = folder.join(self.file_name(found));
        save::as_new(&path, &found.read_ptx()?, self.force)?;
        Ok(Some(path))
    }

    /// Of what the input says, only the target is used, which is digits and letters.
    fn file_name(&self, Found { number, entry, .. }: &Found) -> OsString {
        let stem = self.file.file_stem().filter(|_| !input::is_stdin(&self.file));
        let mut name = stem.unwrap_or("stdin".as_ref()).to_owned();
        name.push(format!(".{number}.{}.ptx", entry.target));
        name
    }

    fn print(&self, found: &Found, path: Option<&Path>, is_first: bool) -> io::Result<()> {
        let mut out = io::stdout().lock();
        match (self.format, path) {
            (_, None) if !self.list => Ok(()),
            (Format::Json, _) => json::write_line(out, &json::entry(found, path)),
            (Format::Text, Some(path)) => writeln!(out, "{}", printable(&input::name(path))),
            (Format::Text, None) if is_first => writeln!(out, "{HEADINGS}\n{}", row(found)),
            (Format::Text, None) => writeln!(out, "{}", row(found)),
        }
    }
}

fn row(found: &Found) -> String {
    let Found { number, entry, .. } = found;
    let Entry { kind, target, size, compression, member, source, in_data, .. } = entry;
    let inner_file = found.origin().inner_file;
    let from = [
        inner_file.as_deref(),
        member.as_deref(),
        source.as_deref(),
        in_data.then_some("(in data)"),
    ];
    let from = printable(&from.into_iter().flatten().collect::<Vec<_>>().join(" "));
    let version = found.version();
    let row = format!(
        "{number:5}  {kind:7}  {target:7}  {version:7}  {size:10}  {compression:11}  {from}"
    );
    row.trim_end().to_owned()
}
