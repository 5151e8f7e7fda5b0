//! Runs a CUDA program, a `.cu` file or a Python script against our libraries.

mod nvcc;
mod python;
mod watcher;

use std::ffi::OsString;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use anyhow::{Context, Result, bail};
use ptxkit::Target;
use ptxkit_cuda::{Host, Observer};
use ptxkit_machine::Gpu;

use self::watcher::Watcher;
use super::options::Options;
use super::report::Reporter;
use crate::Status;

/// For a `.cu` file, and a program that has no PTX in itself.
const DEFAULT_GPU: &str = "sm_80";

pub fn run(
    file: &Path,
    arguments: &[OsString],
    options: &Options,
    reporter: &mut Reporter,
) -> Result<Status> {
    let is_source = file.extension().is_some_and(|it| it == "cu");
    let interpreter = python::interpreter(file)?;
    let path = if is_source || interpreter.is_some() { file.to_owned() } else { find(file)? };
    let own_target = || ptxkit_cuda::newest_target(&path).map(Target::default_arch);
    let gpu = Gpu::new(options.gpu.or_else(own_target).map_or(DEFAULT_GPU.parse(), Ok)?)?;

    let mut host = Host::new().context("cannot set up the CUDA libraries")?;
    let watcher = Watcher::new(file, host.folder(), options, reporter);
    let executable = match is_source.then(|| nvcc::compile(file, gpu, &mut host, &watcher)) {
        None => path,
        Some(compiled) => match compiled? {
            Ok(executable) => executable,
            Err(status) => return Ok(status),
        },
    };
    if let Some(problem) = ptxkit_cuda::obstacle(&executable) {
        watcher.problem(&problem);
        return watcher.finish();
    }

    let mut command = Command::new(interpreter.as_ref().unwrap_or(&executable));
    match interpreter {
        Some(_) => command.arg(file),
        None => command.arg0(file),
    };
    let relay = python::prepare(&mut command, host.folder(), gpu, options)?;
    let ending = host.run(command.args(arguments), gpu, &watcher);
    let ending = ending.with_context(|| format!("cannot run {}", file.display()))?;
    let events = relay.events().context("cannot read the findings of Triton's kernels")?;
    events.into_iter().for_each(|event| watcher.relayed(event));
    let found = watcher.finish()?;
    Ok(match (signalled(file, ending), ending.code()) {
        (Some(status), _) => status,
        (None, Some(code @ 1..)) if found == Status::Fine => Status::Program(code as u8),
        _ => found,
    })
}

/// As a shell does, but a file in the current folder comes first.
fn find(file: &Path) -> Result<PathBuf> {
    let is_bare = file.parent() == Some(Path::new(""));
    let here = if is_bare { Path::new(".").join(file) } else { file.to_owned() };
    match which::which(&here).map(|_| here).or_else(|_| which::which(file)) {
        Ok(path) => Ok(path),
        Err(_) if file.exists() => bail!(
            "{} is not an executable, a .cu, a .py or a .ptx file; put its interpreter before a script",
            file.display()
        ),
        Err(_) => bail!("cannot find {}", file.display()),
    }
}

/// The status that a shell gives to a process that a signal has ended.
fn signalled(program: &Path, ending: ExitStatus) -> Option<Status> {
    let signal = ending.signal()?;
    // A shell is silent about these too.
    if ![libc::SIGINT, libc::SIGPIPE].contains(&signal) {
        crate::output::error(&anyhow::anyhow!("{} ended with {ending}", program.display()));
    }
    Some(Status::Program(128 + signal as u8))
}
