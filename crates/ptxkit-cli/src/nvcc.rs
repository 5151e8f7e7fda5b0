//! Finds nvcc, and hands it a source file.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use ptxkit_driver::input::cannot_read;

pub struct Nvcc(PathBuf);

impl Nvcc {
    /// `user` is what needs it, for the error.
    pub fn find(user: &str) -> Result<Self> {
        which::which("nvcc").ok().map(Self).with_context(|| {
            format!(
                "{user} needs nvcc on the PATH; the CUDA 13 toolkit has it, and so does \
                 `pip install 'cuda-toolkit[nvcc,cccl]'`, under nvidia/cu13/bin"
            )
        })
    }

    /// A command that compiles `source`, and keeps its temporary files in `folder`.
    pub fn command(&self, source: &Path, folder: &Path) -> Result<Command> {
        // nvcc puts both paths into shell commands, where these would be expanded.
        let is_special = |it| it != MAIN_SEPARATOR && ['$', '`', '"', '\\'].contains(&it);
        let real = source.canonicalize().with_context(|| cannot_read(source))?;
        for path in [source, &real] {
            ensure!(
                !path.to_string_lossy().contains(is_special),
                "nvcc cannot take a path with `$`, `\"`, `\\` or a backquote in it: {}",
                path.display()
            );
        }
        let mut command = Command::new(&self.0);
        // The one would be a flag, and the other a file of flags for the host's compiler.
        match source.to_string_lossy().starts_with(['-', '@']) {
            true => command.arg(Path::new(".").join(source)),
            false => command.arg(source),
        };
        command.env(if cfg!(windows) { "TEMP" } else { "TMPDIR" }, folder).stdin(Stdio::null());
        Ok(command)
    }
}
