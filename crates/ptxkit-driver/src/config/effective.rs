//! The settings that are in effect for a file, and what they say of it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use path_clean::PathClean;
use ptxkit::{CheckOptions, Code, Group, Level};
use ptxkit_inline::Language;

use super::settings::{Extension, FileKind, Settings};
use crate::input;

/// The settings for the files of one folder: a configuration file's, with the flags laid over them.
#[derive(Debug, Default)]
pub struct Config {
    pub options: CheckOptions,
    pub deny_warnings: bool,
    excluded: Vec<Gitignore>,
    pub ptx_only: bool,
    extensions: Vec<Extension>,
}

impl Config {
    /// Its patterns count from `root`.
    pub(super) fn add(&mut self, settings: &Settings, root: &Path) -> Result<()> {
        settings.apply(&mut self.options);
        self.deny_warnings |= settings.deny_warnings;
        self.ptx_only |= settings.ptx_only;
        self.extensions.extend_from_slice(&settings.extension);
        let mut patterns = GitignoreBuilder::new(root);
        for pattern in &settings.exclude {
            patterns.add_line(None, pattern)?;
        }
        self.excluded.push(patterns.build()?);
        Ok(())
    }

    /// What the extension of a file says that it is written in.
    pub fn kind(&self, path: &Path) -> Option<FileKind> {
        let is = |name: &str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(name));
        let configured = self.extensions.iter().rfind(|Extension(name, _)| is(name)).map(|it| it.1);
        configured
            .or(is("ptx").then_some(FileKind(None)))
            .or(Language::of(path).map(|it| FileKind(Some(it))))
    }

    pub fn wants_bug_lints(&self) -> bool {
        Code::all().any(|code| {
            code.group() == Some(Group::Bug) && self.options.levels.of(code) != Level::Allow
        })
    }

    /// Whether a search of a folder takes this file.
    pub fn takes(&self, path: &Path) -> bool {
        self.kind(path).is_some_and(|FileKind(language)| language.is_none() || !self.ptx_only)
    }

    /// Whether it excludes a file, or a folder that holds it.
    pub(crate) fn excludes_within(&self, path: &Path) -> bool {
        let Ok(path) = absolute(path) else { return false };
        self.excluded.iter().any(|patterns| {
            path.starts_with(patterns.path())
                && patterns.matched_path_or_any_parents(&path, false).is_ignore()
        })
    }

    /// Whether it excludes this very file or folder.
    pub fn excludes(&self, path: &Path, is_folder: bool) -> bool {
        let mut lists = self.excluded.iter().filter(|patterns| !patterns.is_empty());
        lists.any(|patterns| {
            absolute(path).is_ok_and(|path| patterns.matched(path, is_folder).is_ignore())
        })
    }
}

/// With `..` resolved, so that the search goes up from where the file is.
pub(super) fn absolute(path: &Path) -> Result<PathBuf> {
    Ok(std::path::absolute(path).with_context(|| input::cannot_read(path))?.clean())
}
