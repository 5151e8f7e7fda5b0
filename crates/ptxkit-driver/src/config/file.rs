//! Reads `ptxkit.toml`, or `[tool.ptxkit]` in `pyproject.toml`.

use std::path::Path;

use anyhow::{Result, anyhow};
use ptxkit::Source;
use serde::Deserialize;

use super::settings::Settings;
use crate::input::{self, Text};

const OWN_FILE: &str = "ptxkit.toml";
const PYTHON_FILE: &str = "pyproject.toml";
/// The configuration files that a folder can have. The first wins.
pub const FILE_NAMES: [&str; 2] = [OWN_FILE, PYTHON_FILE];

#[derive(Deserialize)]
struct PyProject {
    tool: Option<Tools>,
}

#[derive(Deserialize)]
struct Tools {
    ptxkit: Option<Settings>,
}

/// `None` for a `pyproject.toml` that does not configure ptxkit.
pub(super) fn read(path: &Path) -> Result<Option<Settings>> {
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
fn with_nearest_key(message: &str) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let Some(key) = quoted.next().filter(|_| message.starts_with("unknown field")) else {
        return message.trim_end().to_owned();
    };
    let nearest = quoted.min_by_key(|known| strsim::osa_distance(key, known)).unwrap_or_default();
    format!("unknown key `{key}`; did you mean `{nearest}`?")
}
