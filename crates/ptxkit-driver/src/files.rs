//! Finds the files that a command works on.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use crate::input::is_stdin;

/// Each path that is not a folder, and the `.ptx` files below each that is, sorted by name.
pub fn find(paths: &[PathBuf]) -> Result<Vec<Result<PathBuf>>> {
    let mut files = Vec::new();
    for path in paths {
        if is_stdin(path) || !path.is_dir() {
            files.push(Ok(path.clone()));
            continue;
        }
        let mut walk = ignore::WalkBuilder::new(path);
        for entry in walk.standard_filters(false).sort_by_file_name(Ord::cmp).build() {
            match entry {
                Ok(entry) if is_ptx(entry.path()) => files.push(Ok(entry.into_path())),
                Ok(_) => {}
                Err(error) => files.push(Err(anyhow!("cannot read {error}"))),
            }
        }
    }
    anyhow::ensure!(!files.is_empty(), "found no .ptx file");
    Ok(files)
}

fn is_ptx(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ptx"))
        && path.metadata().map_or(true, |it| it.is_file())
}
