//! Compiles a `.cu` file.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ptxkit_cuda::{Host, Observer};
use ptxkit_machine::Gpu;

use crate::nvcc::Nvcc;
use crate::{Status, output};

/// The executable, in the host's folder, or else the status to end with.
pub fn compile(
    source: &Path,
    gpu: Gpu,
    host: &mut Host,
    observer: &dyn Observer,
) -> Result<Result<PathBuf, Status>> {
    File::open(source).with_context(|| format!("cannot read {}", source.display()))?;
    let nvcc = Nvcc::find("a .cu file")?;

    let build = host.folder().join("build");
    fs::create_dir(&build).context("cannot make a folder to compile in")?;
    let (executable, arch) =
        (build.join("program"), gpu.target().as_str().replace("sm", "compute"));
    let mut libraries = OsString::from("-L");
    libraries.push(host.folder());

    let mut command = nvcc.command(source, &build)?;
    command.arg("-o").arg(&executable);
    command.args([&format!("-gencode=arch={arch},code={arch}"), "-lineinfo"]);
    // Linking with our libraries works the same with a toolkit and with pip's, which has no stubs.
    command.arg(libraries).args(["-cudart=none", "-lcudart", "-lcuda"]);
    // Standard output is the program's.
    command.stdout(io::stderr());
    let ending = host.run(&mut command, gpu, observer).context("cannot run nvcc")?;
    if ending.success() {
        return Ok(Ok(executable));
    }
    Ok(Err(super::signalled(Path::new("nvcc"), ending).unwrap_or_else(|| {
        output::error(&anyhow::anyhow!(
            "nvcc cannot compile {} for {}; --gpu picks another GPU, and NVCC_APPEND_FLAGS adds flags",
            source.display(),
            gpu.target()
        ));
        Status::InputHasErrors
    })))
}
