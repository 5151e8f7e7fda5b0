//! Finds the files that a command works on, and those that it leaves out.

use std::collections::{HashSet, VecDeque};
use std::fs::FileType;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ptxkit_driver::check::Skip;
use ptxkit_driver::config::Configs;
use ptxkit_driver::input::{cannot_read, is_stdin};

use super::git::Ignores;

#[derive(Default)]
pub struct Search {
    /// Those of a folder are sorted by name, with what its links lead to at the end.
    pub files: Vec<Result<File>>,
    /// The files and folders that were not taken.
    pub skipped: Vec<(PathBuf, Skip)>,
}

pub struct File {
    pub path: PathBuf,
    /// Whether it is itself one of the paths that were given.
    pub is_named: bool,
    /// Whether it has no extension, and lies below a folder `include`, as the headers of a standard library do.
    pub is_bare_header: bool,
    /// Whether only a link to a folder outside those paths leads to it. No command changes such a file.
    pub is_outside: bool,
}

struct Walk<'c> {
    configs: &'c Configs,
    search: Search,
    /// The real paths of the folders that were searched.
    visited: HashSet<PathBuf>,
    /// The links to folders. They wait, so that a folder is reported under its own name if it can be.
    links: VecDeque<PathBuf>,
}

/// Each path that is not a folder, and the files of a known language below each that is, unless the
/// configuration excludes them or git ignores them.
pub fn find(paths: &[PathBuf], configs: &Configs) -> Result<Search> {
    let mut walk = Walk {
        configs,
        search: Search::default(),
        visited: HashSet::new(),
        links: VecDeque::new(),
    };
    for path in paths {
        if is_stdin(path) || !path.is_dir() {
            walk.search.files.push(Ok(File {
                path: path.clone(),
                is_named: true,
                is_bare_header: false,
                is_outside: false,
            }));
            continue;
        }
        let real = path.canonicalize().with_context(|| cannot_read(path))?;
        walk.folder(path.clone(), real, false)?;
    }
    while let Some(link) = walk.links.pop_front() {
        let real = link.canonicalize().with_context(|| cannot_read(&link))?;
        let parent = link.parent().and_then(|it| it.canonicalize().ok());
        if parent.is_some_and(|it| it.starts_with(&real)) {
            walk.search.skipped.push((link, Skip::LinkUpwards));
        } else {
            walk.folder(link, real, true)?;
        }
    }
    let Search { files, skipped } = &walk.search;
    let example = skipped.first().map(|(path, skip)| {
        format!("; {} skipped, such as {}, since {}", skipped.len(), path.display(), skip.reason())
    });
    ensure!(
        !files.is_empty(),
        "found no .ptx file, nor any other to read{}",
        example.unwrap_or_default()
    );
    Ok(walk.search)
}

/// An entry of a folder, with its real path and the rules of git that hold for it.
type Entry = (PathBuf, PathBuf, FileType, Ignores);

impl Walk<'_> {
    fn folder(&mut self, path: PathBuf, real: PathBuf, is_outside: bool) -> Result<()> {
        let (mut stack, ignores) = (Vec::new(), Ignores::above(&real));
        self.enter(&path, real, &ignores, &mut stack);
        while let Some((path, real, kind, ignores)) = stack.pop() {
            let target = if kind.is_symlink() {
                path.metadata().map(|it| it.file_type()).ok()
            } else {
                Some(kind)
            };
            let (is_folder, config) =
                (target.is_some_and(|it| it.is_dir()), self.configs.of(&path)?);
            let (is_ignored, ignores) = ignores.judge(&real, kind.is_dir());
            let is_bare_header = path.extension().is_none()
                && real.iter().any(|it| it == "include")
                && !config.ptx_only;
            let skip = match () {
                () if config.excludes(&path, is_folder) => Some(Skip::Excluded),
                () if is_ignored => Some(Skip::Ignored),
                () if is_folder => None,
                () if !is_bare_header && config.kind(&path).is_none() => Some(Skip::OtherKind),
                () if !is_bare_header && !config.takes(&path) => Some(Skip::Excluded),
                // A dangling link is kept, so that it is reported.
                () => target.filter(|it| !it.is_file()).map(|_| Skip::NotRegular),
            };
            match skip {
                Some(skip) => self.search.skipped.push((path, skip)),
                None if kind.is_dir() => self.enter(&path, real, &ignores, &mut stack),
                None if is_folder => self.links.push_back(path),
                None => self.search.files.push(Ok(File {
                    path,
                    is_named: false,
                    is_bare_header,
                    is_outside,
                })),
            }
        }
        Ok(())
    }

    fn enter(&mut self, path: &Path, real: PathBuf, ignores: &Ignores, stack: &mut Vec<Entry>) {
        if !self.visited.insert(real.clone()) {
            return;
        }
        let entries = path.read_dir().and_then(|entries| {
            entries
                .map(|entry| entry.and_then(|it| Ok((it.file_name(), it.file_type()?))))
                .collect()
        });
        let mut entries: Vec<_> =
            entries.with_context(|| cannot_read(path)).unwrap_or_else(|error| {
                self.search.files.push(Err(error));
                Vec::new()
            });
        entries.sort_by(|a, b| b.0.cmp(&a.0));
        let ignores = ignores.inside(&real);
        let entries = entries.into_iter().filter(|(name, _)| name != ".git");
        stack.extend(
            entries.map(|(name, kind)| (path.join(&name), real.join(name), kind, ignores.clone())),
        );
    }
}
