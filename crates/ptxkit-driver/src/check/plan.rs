//! Which files a run reads: those that were asked for, and then those that they include.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::skip::Skip;
use crate::config::{Config, Configs, FileKind};
use crate::input::Include;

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
    /// For a run on the files `asked`. A search of `folders` may have found them, and passed over `skipped`.
    pub fn new(
        configs: Configs,
        asked: Vec<PathBuf>,
        folders: &[&Path],
        skipped: Vec<(PathBuf, Skip)>,
    ) -> Self {
        let folders = folders.iter().filter_map(|it| it.canonicalize().ok()).collect();
        let (read, excluded) = Default::default();
        Self { configs, folders, asked, read, excluded, skipped }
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
        Ok(Some(Planned { path, config, kind: Some(FileKind::CUDA), is_own }))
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
