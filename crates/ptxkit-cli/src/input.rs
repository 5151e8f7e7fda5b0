//! Finds and reads input files.

mod binary;
mod opened;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use ptxkit::Module;
use serde_json::Value;

pub use self::binary::{Binary, Found};
use self::opened::Opened;
use crate::{Status, output};

/// Where a module comes from.
#[derive(Clone)]
pub struct Origin {
    /// The path as given.
    pub file: String,
    /// In a binary, the number that `extract --list` gives it.
    pub entry: Option<usize>,
}

impl Origin {
    /// Adds `file` and, for a module in a binary, `entry`.
    pub fn add_to(&self, object: &mut Value) {
        object["file"] = self.file.as_str().into();
        if let Some(entry) = self.entry {
            object["entry"] = entry.into();
        }
    }
}

/// `kernel.ptx`, or `libfoo.so(3)`, fit for a terminal.
impl std::fmt::Display for Origin {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&output::printable(&self.file))?;
        self.entry.map_or(Ok(()), |entry| write!(f, "({entry})"))
    }
}

/// The text of one module. It is not read or decompressed yet, so that any thread can do that.
pub struct Text {
    pub origin: Origin,
    content: Content,
}

enum Content {
    File(Opened),
    Entry(Found),
}

impl Text {
    pub fn read(self) -> Result<Vec<u8>> {
        match self.content {
            Content::File(file) => file.read_to_end(),
            Content::Entry(found) => found.read_ptx(),
        }
    }
}

/// The one module of a PTX file, or those of a binary.
pub fn texts(path: &Path) -> Box<dyn Iterator<Item = Result<Text>> + Send> {
    let origin = Origin { file: name(path), entry: None };
    match Opened::new(path) {
        Ok(file) if file.is_container() => match Binary::new(file) {
            Ok(binary) => Box::new(entry_texts(binary, origin)),
            Err(error) => Box::new(std::iter::once(Err(error))),
        },
        file => Box::new(std::iter::once(
            file.map(|file| Text { origin, content: Content::File(file) }),
        )),
    }
}

fn entry_texts(binary: Binary, origin: Origin) -> impl Iterator<Item = Result<Text>> {
    let mut entries = binary.filter(|found| found.as_ref().map_or(true, Found::is_ptx)).peekable();
    if entries.peek().is_none() {
        output::status(format_args!("warning: {origin} holds no PTX"));
    }
    entries.map(move |found| {
        found.map(|found| Text {
            origin: Origin { entry: Some(found.number), ..origin.clone() },
            content: Content::Entry(found),
        })
    })
}

/// Gives `visit` each module of a file in turn. One that is damaged or has syntax errors is
/// reported and passed over.
pub fn for_each_module(
    path: &Path,
    mut visit: impl FnMut(&Origin, &Module) -> Result<()>,
) -> Result<Status> {
    let mut status = Status::Fine;
    for text in texts(path) {
        match text.and_then(|text| Ok((text.origin.clone(), ptxkit::parse(text.read()?)))) {
            Ok((origin, Ok(module))) => visit(&origin, &module)?,
            Ok((origin, Err(error))) => {
                output::diagnostics(&origin.to_string(), error.module(), error.diagnostics());
                status = status.max(Status::InputHasErrors);
            }
            Err(error) => status = status.max(report(&error)),
        }
    }
    Ok(status)
}

/// Shows why some input could not be read. A damaged binary counts as input with errors.
pub fn report(error: &anyhow::Error) -> Status {
    output::error(error);
    match error.downcast_ref::<ptxkit_fatbin::Error>().map(ptxkit_fatbin::Error::kind) {
        Some(ptxkit_fatbin::ErrorKind::Malformed) => Status::InputHasErrors,
        _ => Status::CouldNotRun,
    }
}

/// The path as given, for messages.
pub fn name(path: &Path) -> String {
    path.display().to_string()
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads a PTX file, or standard input for `-`.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let file = Opened::new(path)?;
    ensure!(
        !file.is_container(),
        "{} is a binary, not PTX text; `ptxkit extract` gets the PTX out of it",
        name(path)
    );
    file.read_to_end()
}

/// Parses a file for a command that only syntax errors stop. It shows those, and then returns `None`.
pub fn parse(path: &Path) -> Result<Option<Module>> {
    Ok(ptxkit::parse(read(path)?)
        .inspect_err(|error| output::diagnostics(&name(path), error.module(), error.diagnostics()))
        .ok())
}

/// Each path that is not a folder, and the `.ptx` files below each that is, sorted by name.
pub fn files(paths: &[PathBuf]) -> impl Iterator<Item = Result<PathBuf>> + Send {
    paths.iter().flat_map(|path| {
        let is_folder = !is_stdin(path) && path.is_dir();
        let below = is_folder
            .then(|| walkdir::WalkDir::new(path).sort_by_file_name())
            .into_iter()
            .flatten();
        let found = below.filter_map(|entry| match entry {
            Ok(entry) => (entry.path().extension() == Some("ptx".as_ref())
                && entry.path().is_file())
            .then(|| Ok(entry.into_path())),
            Err(error) => {
                let place = name(error.path().unwrap_or(path));
                let cause =
                    error.into_io_error().map_or_else(|| anyhow!("a loop of links"), Into::into);
                Some(Err(cause.context(format!("cannot read {place}"))))
            }
        });
        (!is_folder).then(|| Ok(path.clone())).into_iter().chain(found)
    })
}
