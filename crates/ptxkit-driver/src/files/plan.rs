//! Which files a run reads: those that were asked for, and then those that they include.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use ptxkit_inline::Language;

use super::{Search, Skip};
use crate::config::{Config, Configs};
use crate::headers::Include;
use crate::settings::FileKind;

const CUDA: FileKind = FileKind(Some(Language::Cuda));

/// A file of the run.
pub struct Planned {
    pub path: PathBuf,
    pub config: Arc<Config>,
    /// What it is written in, unless its first bytes must tell.
    pub kind: Option<FileKind>,
    /// Whether `--fix` may change it.
    pub is_own: bool,
}

pub struct Plan {
    configs: Configs,
    /// The real paths of the folders that were named.
    folders: Vec<PathBuf>,
    /// The files that were asked for. Their real paths are looked up only if some file includes another.
    asked: Vec<PathBuf>,
    /// The real paths of the files that are read, and of those that are included but excluded.
    read: HashSet<PathBuf>,
    excluded: HashSet<PathBuf>,
    skipped: Vec<(PathBuf, Skip)>,
}

impl Plan {
    /// All configuration is read here, so that a mistake in it stops the run before any file changes.
    pub fn new(
        paths: &[PathBuf],
        language: Option<FileKind>,
        configs: Configs,
    ) -> Result<(Self, Vec<Result<Planned>>)> {
        let Search { files, skipped } = super::find(paths, &configs)?;
        let (mut planned, mut asked) = (Vec::new(), Vec::new());
        for file in files {
            let config =
                file.as_ref().ok().map(|it| configs.of(&it.path)).transpose()?.unwrap_or_default();
            planned.push(file.map(|super::File { path, is_named, is_bare_header, is_outside }| {
                asked.push(path.clone());
                let kind = language
                    .filter(|_| is_named)
                    .or(config.kind(&path))
                    .or(is_bare_header.then_some(CUDA));
                Planned { path, config, kind, is_own: !is_outside }
            }));
        }
        let folders =
            paths.iter().filter(|it| it.is_dir()).filter_map(|it| it.canonicalize().ok()).collect();
        let (read, excluded) = Default::default();
        Ok((Self { configs, folders, asked, read, excluded, skipped }, planned))
    }

    /// For a run on one text that is already read, and that stands for the file at `path`.
    pub fn of_text(path: PathBuf, configs: Configs) -> Self {
        let (folders, read, excluded, skipped) = Default::default();
        Self { configs, folders, asked: vec![path], read, excluded, skipped }
    }

    /// Those of the included files that are new to the run.
    pub fn follow(&mut self, included: Vec<Include>) -> Vec<Result<Planned>> {
        if !included.is_empty() {
            self.read.extend(self.asked.drain(..).filter_map(|path| path.canonicalize().ok()));
        }
        included.into_iter().filter_map(|file| self.add(file).transpose()).collect()
    }

    fn add(&mut self, Include { path, real }: Include) -> Result<Option<Planned>> {
        let real = real.to_path_buf();
        if self.read.contains(&real) || self.excluded.contains(&real) {
            return Ok(None);
        }
        let config = self.configs.of(&path)?;
        if config.excludes_within(&path) {
            // The search of a folder has counted it, or the folder that holds it.
            self.skipped.extend((!self.is_inside(&real)).then_some((path, Skip::Excluded)));
            self.excluded.insert(real);
            return Ok(None);
        }
        let is_own = self.is_inside(&real);
        self.read.insert(real);
        Ok(Some(Planned { path, config, kind: Some(CUDA), is_own }))
    }

    fn is_inside(&self, real: &Path) -> bool {
        self.folders.iter().any(|folder| real.starts_with(folder))
    }

    /// What was left out, less what an `#include` has brought in after all.
    pub fn skipped(self) -> impl Iterator<Item = (PathBuf, Skip)> {
        let Self { read, skipped, .. } = self;
        skipped.into_iter().filter(move |(path, _)| {
            read.is_empty() || !path.canonicalize().is_ok_and(|it| read.contains(&it))
        })
    }
}
