//! `ptxkit run FILE.ptx`: one launch, described by flags.

mod argument;
mod array;
mod element;
mod npy;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use ptxkit::Module;
use ptxkit::analysis::LaunchBounds;
use ptxkit::syntax::Function;
use ptxkit_driver::input::Origin;
use ptxkit_machine::{Device, Failure, FailureKind, Gpu, Launch};

pub use self::argument::HELP as ARGUMENT_HELP;
use self::argument::{Argument, position};
use super::console::Console;
use super::options::Options;
use super::report::Reporter;
use crate::input::{self, selection};
use crate::output::phrases::{list, plural};
use crate::output::save;
use crate::{Status, output};

const MAX_LISTED_KERNELS: usize = 20;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "The launch of a .ptx file")]
pub struct Flags {
    /// The kernel of this name or, if there is none, the one whose mangled or demangled name
    /// contains it; * stands for any text [default: the only one]
    #[arg(long, short, value_name = "PATTERN")]
    kernel: Option<String>,
    /// How many blocks [default: 1]
    #[arg(long, value_name = "X[,Y[,Z]]", value_parser = extent)]
    grid: Option<[u32; 3]>,
    /// How many threads in a block [default: the kernel's .reqntid]
    #[arg(long, value_name = "X[,Y[,Z]]", value_parser = extent)]
    block: Option<[u32; 3]>,
    /// How many blocks in a cluster [default: the kernel's .reqnctapercluster, or none]
    #[arg(long, value_name = "X[,Y[,Z]]", value_parser = extent)]
    cluster: Option<[u32; 3]>,
    /// The dynamic shared memory of a block [default: 0]
    #[arg(long, value_name = "N")]
    shared_bytes: Option<u64>,
    /// Launch cooperatively, so that the grid can synchronise
    #[arg(long)]
    cooperative: bool,
    /// After the launch, write the array of a parameter, given by its name or its position from 0,
    /// to a .npy file; may be repeated
    #[arg(long, value_name = "PARAMETER=FILE", value_parser = saved)]
    save: Vec<(String, PathBuf)>,
}

fn extent(text: &str) -> Result<[u32; 3]> {
    let sizes = text.split(',').map(str::parse).collect::<Result<Vec<u32>, _>>()?;
    ensure!(sizes.len() <= 3, "there are only three dimensions");
    Ok(std::array::from_fn(|axis| sizes.get(axis).copied().unwrap_or(1)))
}

fn saved(text: &str) -> Result<(String, PathBuf)> {
    let parts = text.split_once('=').filter(|(_, file)| !matches!(*file, "" | "-"));
    parts
        .map(|(parameter, file)| (parameter.into(), file.into()))
        .context("expected PARAMETER=FILE")
}

pub fn run(
    file: &Path,
    texts: &[OsString],
    inputs: &[PathBuf],
    flags: &Flags,
    options: &Options,
    reporter: &mut Reporter<'_>,
) -> Result<Status> {
    let origin = Origin::of(file);
    let module = match ptxkit::parse(input::read(file)?) {
        Ok(module) => Arc::new(module),
        Err(error) => {
            reporter.findings(&origin, error.module(), error.diagnostics())?;
            return Ok(Status::InputHasErrors);
        }
    };
    let function = choose(&module, flags.kernel.as_deref())?;
    let launch = options.apply(flags.launch(function)?);
    let mut arguments = argument::read_all(function, texts)?;
    let saves = flags.saves(function, &arguments, inputs, options)?;
    let before: Vec<_> = arguments.iter().map(|it| it.array().map(|it| it.digest())).collect();

    let mut console = Console::new(function.name());
    let gpu = options.gpu.map_or_else(|| Gpu::for_module(&module), Gpu::new);
    let outcome = gpu.map(Device::new).and_then(|mut device| {
        let program = device.load(module.clone())?;
        let kernel = device.kernel(program, function.name())?;
        let mut lent: Vec<_> = arguments.iter_mut().map(Argument::lend).collect();
        device.launch(kernel, &launch, &mut lent, &mut console)
    });
    let printed = console.finish();
    let failure = outcome.err();
    for finding in failure.iter().flat_map(Failure::findings) {
        reporter.bugs.add(finding, || origin.clone());
    }
    let status = reporter.bugs()?;
    if let Some(failure) = failure.filter(|it| it.kind() != FailureKind::Findings) {
        return reporter.failure(&origin, &failure);
    }

    let mut shown = Vec::new();
    for (index, argument) in arguments.iter().enumerate() {
        let Some(array) = argument.array() else { continue };
        let mut paths = saves.iter().filter(|it| it.0 == index).map(|it| it.1).peekable();
        if paths.peek().is_none() && before[index] != Some(array.digest()) {
            shown.push((&function.params()[index].name, array));
        }
        paths
            .try_for_each(|path| save::output(path, &npy::encode(array)?, inputs, options.force))?;
    }
    printed?;
    if shown.is_empty() && saves.is_empty() && before.iter().any(Option::is_some) {
        output::status("no array was changed");
    }
    let mut out = output::stdout();
    shown.iter().try_for_each(|(name, array)| writeln!(out, "{name} = {array}"))?;
    out.flush()?;
    Ok(status)
}

fn choose<'a>(module: &'a Module, pattern: Option<&str>) -> Result<Function<'a>> {
    let mut kernels =
        pattern.map_or_else(|| module.kernels().collect(), |it| selection::matching(module, it));
    kernels.retain(|it| it.is_kernel() && it.has_body());
    match (&kernels[..], pattern) {
        ([kernel], _) => Ok(*kernel),
        ([], None) => bail!("the module has no kernel"),
        ([], Some(pattern)) => bail!("no kernel matches `{pattern}`; `ptxkit info` lists them"),
        _ => {
            let more = if kernels.len() > MAX_LISTED_KERNELS { ", …" } else { "" };
            let names = list(kernels.iter().take(MAX_LISTED_KERNELS).map(|it| it.name()));
            bail!("choose one of {} with --kernel: {names}{more}", plural(kernels.len(), "kernel"))
        }
    }
}

impl Flags {
    fn launch(&self, kernel: Function<'_>) -> Result<Launch> {
        let required = LaunchBounds::of(kernel).block;
        let required = required.map(|it| it.map(|size| size.try_into().unwrap_or(u32::MAX)));
        let block = self.block.or(required).with_context(|| {
            format!("--block is needed, since `{}` has no .reqntid", kernel.name())
        })?;
        let launch = Launch::new(self.grid.unwrap_or([1; 3]), block)
            .shared_bytes(self.shared_bytes.unwrap_or(0))
            .cooperative(self.cooperative);
        Ok(self.cluster.into_iter().fold(launch, Launch::cluster))
    }

    /// The position of each array to save, and its file. All are refused or none, before the launch.
    fn saves(
        &self,
        kernel: Function<'_>,
        arguments: &[Argument],
        inputs: &[PathBuf],
        options: &Options,
    ) -> Result<Vec<(usize, &Path)>> {
        let mut taken = Vec::from_iter(options.output.as_deref().map(save::place).transpose()?);
        let mut saves = Vec::new();
        for (parameter, path) in &self.save {
            let index = argument::array_at(arguments, position(kernel, parameter)?)
                .with_context(|| format!("cannot save `{parameter}`: its argument is no array"))?;
            save::can_output(path, inputs, options.force)?;
            let place = save::place(path)?;
            ensure!(!taken.contains(&place), "two outputs would go to {}", path.display());
            taken.push(place);
            saves.push((index, path.as_path()));
        }
        Ok(saves)
    }
}
