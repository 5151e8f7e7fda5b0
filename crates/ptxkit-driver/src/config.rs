//! Finds and reads `ptxkit.toml`, or `[tool.ptxkit]` in `pyproject.toml`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, anyhow};
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use path_clean::PathClean;
use ptxkit::{CheckOptions, Code, Group, Level, Source};
use ptxkit_inline::Language;
use serde::Deserialize;

use crate::input::{self, Text};
use crate::settings::{Extension, FileKind, Settings};

const OWN_FILE: &str = "ptxkit.toml";
const PYTHON_FILE: &str = "pyproject.toml";
/// The configuration files that a folder can have. The first wins.
pub const FILE_NAMES: [&str; 2] = [OWN_FILE, PYTHON_FILE];

// Where the settings that no flag gives come from. A doc comment would become the help of each command.
#[derive(Debug, Clone, Default, clap::Args)]
pub struct Discovery {
    /// Read this configuration file, instead of the nearest to each input
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Read no configuration file
    #[arg(long, conflicts_with = "config")]
    pub isolated: bool,
}

/// The settings for the files of one folder: a configuration file's, with the flags laid over them.
#[derive(Debug, Default)]
pub struct Config {
    pub options: CheckOptions,
    pub deny_warnings: bool,
    excluded: Vec<Gitignore>,
    pub(crate) ptx_only: bool,
    extensions: Vec<Extension>,
}

/// Gives each file its [`Config`], and reads each configuration file once.
pub struct Configs {
    flags: Settings,
    /// For all files, if no search is needed.
    fixed: Option<Arc<Config>>,
    by_folder: Mutex<HashMap<PathBuf, Arc<Config>>>,
}

impl Configs {
    pub fn new(flags: Settings, discovery: &Discovery) -> Result<Self> {
        let mut configs = Self { flags, fixed: None, by_folder: Mutex::default() };
        if let Some(path) = &discovery.config {
            let settings = read(path)?
                .with_context(|| format!("{} has no [tool.ptxkit]", input::name(path)))?;
            configs.fixed = Some(configs.combine(Some((&absolute(path)?, settings)))?);
        } else if discovery.isolated {
            configs.fixed = Some(configs.combine(None)?);
        }
        Ok(configs)
    }

    /// That of the nearest configuration file at or above the folder of `path`.
    pub fn of(&self, path: &Path) -> Result<Arc<Config>> {
        if let Some(fixed) = &self.fixed {
            return Ok(fixed.clone());
        }
        let path = absolute(path)?;
        let mut by_folder = self.by_folder.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut passed, mut found) = (Vec::new(), None);
        for folder in path.ancestors().skip(1) {
            found = by_folder
                .get(folder)
                .cloned()
                .map_or_else(|| self.in_folder(folder), |it| Ok(Some(it)))?;
            passed.push(folder.to_owned());
            if found.is_some() {
                break;
            }
        }
        let config = found.map_or_else(|| self.combine(None), Ok)?;
        by_folder.extend(passed.into_iter().map(|folder| (folder, config.clone())));
        Ok(config)
    }

    fn in_folder(&self, folder: &Path) -> Result<Option<Arc<Config>>> {
        for path in FILE_NAMES.map(|name| folder.join(name)) {
            if path.is_file()
                && let Some(settings) = read(&path)?
            {
                return self.combine(Some((&path, settings))).map(Some);
            }
        }
        Ok(None)
    }

    fn combine(&self, file: Option<(&Path, Settings)>) -> Result<Arc<Config>> {
        let mut config = Config::default();
        if let Some((path, settings)) = file {
            config
                .add(&settings, path.parent().unwrap_or(path))
                .with_context(|| input::name(path))?;
        }
        config.add(&self.flags, &absolute(Path::new("."))?).context("--exclude")?;
        Ok(config.into())
    }
}

impl Config {
    /// Its patterns count from `root`.
    fn add(&mut self, settings: &Settings, root: &Path) -> Result<()> {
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
    pub fn excludes_within(&self, path: &Path) -> bool {
        let Ok(path) = absolute(path) else { return false };
        self.excluded.iter().any(|patterns| {
            path.starts_with(patterns.path())
                && patterns.matched_path_or_any_parents(&path, false).is_ignore()
        })
    }

    pub(crate) fn excludes(&self, path: &Path, is_folder: bool) -> bool {
        let mut lists = self.excluded.iter().filter(|patterns| !patterns.is_empty());
        lists.any(|patterns| {
            absolute(path).is_ok_and(|path| patterns.matched(path, is_folder).is_ignore())
        })
    }
}

/// With `..` resolved, so that the search goes up from where the file is.
fn absolute(path: &Path) -> Result<PathBuf> {
    Ok(std::path::absolute(path).with_context(|| input::cannot_read(path))?.clean())
}

#[derive(Deserialize)]
struct PyProject {
    tool: Option<Tools>,
}

#[derive(Deserialize)]
struct Tools {
    ptxkit: Option<Settings>,
}

/// `None` for a `pyproject.toml` that does not configure ptxkit.
fn read(path: &Path) -> Result<Option<Settings>> {
    let source = Source::from(Text::new(path).read()?);
    let text = source.text().trim_end_matches('\0');
    let parsed = match path.ends_with(PYTHON_FILE) {
        // Another tool's mistakes are no reason to stop.
        true if !text.contains("ptxkit") => Ok(None),
        true => toml::from_str(text).map(|project: PyProject| project.tool?.ptxkit),
        false => toml::from_str(text).map(Some),
    };
    parsed.map_err(|error| {
        let place = source.location(error.span().map_or(0, |span| span.start));
        anyhow!("{}:{place}: {}", input::name(path), with_nearest_key(error.message()))
    })
}

/// Rewords serde's "unknown field `x`, expected one of `a`, `b`".
pub fn with_nearest_key(message: &str) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let Some(key) = quoted.next().filter(|_| message.starts_with("unknown field")) else {
        return message.trim_end().to_owned();
    };
    let nearest = quoted.min_by_key(|known| strsim::osa_distance(key, known)).unwrap_or_default();
    format!("unknown key `{key}`; did you mean `{nearest}`?")
}
