//! Finds and reads input files.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ptxkit::Module;
use ptxkit::limits::MAX_SOURCE_BYTES;

use crate::output;

/// The path as given, for messages.
pub fn name(path: &Path) -> String {
    path.display().to_string()
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads a file, or standard input for `-`. One that is too large is refused before it is read.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let limit = MAX_SOURCE_BYTES as u64;
    let read = || {
        let (reader, size): (Box<dyn Read>, u64) = if is_stdin(path) {
            (Box::new(std::io::stdin()), 0)
        } else {
            let file = std::fs::File::open(path)?;
            let size = file.metadata()?.len();
            (Box::new(file), size)
        };
        let mut bytes = Vec::new();
        if size <= limit {
            bytes.try_reserve_exact(size as usize)?;
            reader.take(limit + 1).read_to_end(&mut bytes)?;
        }
        ensure!(
            size.max(bytes.len() as u64) <= limit,
            "it is larger than the limit of {limit} bytes"
        );
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", name(path)))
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
            Err(error) => Some(Err(error.into())),
        });
        (!is_folder).then(|| Ok(path.clone())).into_iter().chain(found)
    })
}
