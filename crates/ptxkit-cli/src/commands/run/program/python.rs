//! Python scripts, and the Triton kernels of any Python that a program starts.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, iter};

use anyhow::{Context, Result};
use ptxkit_driver::report::relay::{self, Relay};
use ptxkit_machine::Gpu;

use crate::commands::run::options::Options;

/// The command of the Python package sets it to its own interpreter.
const INTERPRETER_VARIABLE: &str = "PTXKIT_PYTHON";

/// The Python for a `.py` file, unless that is executable and names its own.
pub fn interpreter(file: &Path) -> Result<Option<PathBuf>> {
    if file.extension().is_none_or(|it| it != "py") || !file.is_file() {
        return Ok(None);
    }
    let mut start = Vec::new();
    let read = File::open(file).and_then(|file| file.take(2).read_to_end(&mut start));
    read.with_context(|| format!("cannot read {}", file.display()))?;
    if start == b"#!" && which::which(Path::new(".").join(file)).is_ok() {
        return Ok(None);
    }
    let name = env::var_os(INTERPRETER_VARIABLE).unwrap_or("python3".into());
    let missing = || format!("{} needs {}, which cannot be found", file.display(), name.display());
    which::which(&name).ok().with_context(missing).map(Some)
}

/// Has each Python under the command run Triton's kernels, and tell of them in a new part of `folder`.
pub fn prepare(command: &mut Command, folder: &Path, gpu: Gpu, options: &Options) -> Result<Relay> {
    let relay = Relay(folder.join("python"));
    fs::create_dir(&relay.0)?;
    fs::write(relay.0.join("sitecustomize.py"), include_str!("sitecustomize.py"))?;
    relay.write_settings(gpu.target().as_str(), &options.launch_settings())?;
    let before = env::var_os("PYTHONPATH").filter(|it| !it.is_empty());
    let paths = iter::once(relay.0.clone()).chain(before.iter().flat_map(env::split_paths));
    command.env("PYTHONPATH", env::join_paths(paths)?).env(relay::VARIABLE, &relay.0);
    Ok(relay)
}
