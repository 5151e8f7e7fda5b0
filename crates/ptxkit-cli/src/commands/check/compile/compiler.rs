//! Has nvcc turn a `.cu` file into PTX.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ptxkit::Target;
use ptxkit_driver::display::printable;
use ptxkit_driver::input::Text;

use super::scratch::Scratch;
use crate::nvcc::Nvcc;

const ARCHITECTURE_FLAGS: [&str; 4] =
    ["-arch", "--gpu-architecture", "-gencode", "--generate-code"];

pub struct Compiler<'f> {
    nvcc: Nvcc,
    flags: &'f [OsString],
    scratch: Scratch,
}

pub struct Compiled {
    /// `None` if the file does not compile.
    pub ptx: Option<Vec<u8>>,
    /// The lines that nvcc printed, fit for a terminal.
    pub said: Vec<String>,
}

impl<'f> Compiler<'f> {
    pub fn new(flags: &'f [OsString]) -> Result<Self> {
        let nvcc = Nvcc::find("--compile")?;
        Ok(Self { nvcc, flags, scratch: Scratch::new().context("cannot watch for signals")? })
    }

    /// What to compile for, once each. `None` leaves it to the flags, or to nvcc.
    pub fn targets(&self, wanted: &[Target]) -> Vec<Option<Target>> {
        let is_chosen = self.flags.iter().any(|flag| {
            let name = flag.to_str().and_then(|it| it.split('=').next());
            name.is_some_and(|it| ARCHITECTURE_FLAGS.contains(&it))
        });
        if is_chosen || wanted.is_empty() {
            return vec![None];
        }
        wanted.iter().copied().map(Some).collect()
    }

    pub fn compile(&self, source: &Path, target: Option<Target>) -> Result<Compiled> {
        let compiled = self.scratch.with_folder(|folder| self.compile_in(folder, source, target));
        compiled.context("cannot make a folder to compile in")?
    }

    fn compile_in(&self, folder: &Path, source: &Path, target: Option<Target>) -> Result<Compiled> {
        let (mut command, file) = (self.nvcc.command(source, folder)?, folder.join("module.ptx"));
        command.args(target.map(|target| format!("-arch={target}"))).args(self.flags);
        // The last `-o` counts, so flags that are copied from a build overwrite nothing.
        command.args(["-ptx", "-lineinfo", "-o"]).arg(&file);
        let output = command.output().context("cannot run nvcc")?;
        let (ending, name) = (output.status, source.display());
        ensure!(ending.code().is_some(), "nvcc ended with {ending}, on {name}");
        ensure!(
            !ending.success() || file.exists(),
            "nvcc wrote no PTX for {name}; see the flags after `--`"
        );
        let said = [output.stdout, output.stderr].concat();
        let said = String::from_utf8_lossy(&said).replace('\t', " ");
        Ok(Compiled {
            ptx: ending.success().then(|| Text::new(&file).read()).transpose()?,
            said: said.lines().map(printable).collect(),
        })
    }
}
