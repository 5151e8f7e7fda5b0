//! Finds the files that a command works on.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};

use crate::config::Configs;
use crate::input::is_stdin;

/// Each path that is not a folder, and the files below each that is, sorted by name.
///
/// In a folder it takes the files of a known language that nothing excludes: neither the configuration,
/// nor a `.gitignore` inside a repository.
pub fn find(paths: &[PathBuf], configs: &Arc<Configs>) -> Result<Vec<Result<PathBuf>>> {
    let mut files = Vec::new();
    for path in paths {
        if is_stdin(path) || !path.is_dir() {
            files.push(Ok(path.clone()));
            continue;
        }
        let (mut walk, filters) = (ignore::WalkBuilder::new(path), configs.clone());
        walk.hidden(false).ignore(false).git_global(false).sort_by_file_name(Ord::cmp);
        walk.filter_entry(move |entry| {
            let (path, is_folder) = (entry.path(), entry.file_type().is_some_and(|it| it.is_dir()));
            // A bad configuration is reported for the files that it is for.
            let is_taken = filters
                .of(path)
                .map_or(true, |it| (is_folder || it.takes(path)) && !it.excludes(path, is_folder));
            entry.file_name() != ".git" && is_taken
        });
        for entry in walk.build() {
            match entry {
                // A dangling link is kept, so that it is reported.
                Ok(entry) if entry.path().metadata().map_or(true, |it| it.is_file()) => {
                    files.push(Ok(configs.of(entry.path()).map(|_| entry.into_path())?))
                }
                Ok(_) => {}
                Err(error) => files.push(Err(anyhow!("cannot read {error}"))),
            }
        }
    }
    ensure!(!files.is_empty(), "found no .ptx file, nor any other to read");
    Ok(files)
}
