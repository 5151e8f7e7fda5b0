//! Finds the configuration file that each input falls under.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};

use super::effective::{Config, absolute};
use super::file::{FILE_NAMES, read};
use super::settings::Settings;
use crate::input;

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
